package machine

import (
	"fmt"
	"math"
	"os"
	"syscall"
)

// processLimit is what ulimit -d and ulimit -v leave for the heap. The second also counts addresses
// that are only reserved, of which a Go program has about a gigabyte from its start.
func processLimit() uint64 {
	addresses := softLimit(syscall.RLIMIT_AS)
	unused := addresses - min(addresses, addressesInUse())
	return min(softLimit(syscall.RLIMIT_DATA), unused)
}

func softLimit(resource int) uint64 {
	var limit syscall.Rlimit
	if syscall.Getrlimit(resource, &limit) != nil {
		return math.MaxUint64
	}
	return limit.Cur
}

// addressesInUse is 0 if the system does not say.
func addressesInUse() uint64 {
	sizes, _ := os.ReadFile("/proc/self/statm")
	var pages uint64
	_, _ = fmt.Sscan(string(sizes), &pages)
	return pages * uint64(os.Getpagesize())
}
