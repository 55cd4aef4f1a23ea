// Package machine asks the system how much memory this process may use.
package machine

import (
	"math"
	"sync"

	"github.com/KimMachineGun/automemlimit/memlimit"
)

// Spare is how many bytes searches can safely hold.
var Spare = sync.OnceValue(func() int64 {
	allowed := processLimit()
	for _, provider := range []memlimit.Provider{memlimit.FromCgroup, memlimit.FromSystem} {
		if limit, err := provider(); err == nil && limit > 0 {
			allowed = min(allowed, limit)
		}
	}
	return spareOf(int64(min(allowed, math.MaxInt64)))
})

// spareOf leaves room for the program itself, and for the gaps that growing tables leave behind.
func spareOf(allowed int64) int64 {
	const program, least, mebibyte = 160 << 20, 8 << 20, 1 << 20
	return max(least, (allowed-program)/2/mebibyte*mebibyte)
}
