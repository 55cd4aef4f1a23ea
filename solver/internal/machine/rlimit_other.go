//go:build !linux

package machine

import "math"

// dataLimit is none, since only Linux applies it to a Go program's heap.
func dataLimit() uint64 { return math.MaxUint64 }
