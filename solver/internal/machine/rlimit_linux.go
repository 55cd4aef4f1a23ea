package machine

import (
	"math"
	"syscall"
)

func dataLimit() uint64 {
	var limit syscall.Rlimit
	if syscall.Getrlimit(syscall.RLIMIT_DATA, &limit) != nil {
		return math.MaxUint64
	}
	return limit.Cur
}
