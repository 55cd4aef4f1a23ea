//go:build !linux

package machine

import "math"

// processLimit is none, since only Linux applies ulimit to a Go program's heap.
func processLimit() uint64 { return math.MaxUint64 }
