package runner

import (
	"context"
	"runtime/debug"
	"sync/atomic"

	"boardwalk/solver/search"
)

// LimitProcess tells the collector to keep the whole process near a budget, until restore is called.
func LimitProcess(budget int64) (restore func()) {
	const program = 64 << 20
	budget = min(budget, 1<<60)
	before := debug.SetMemoryLimit(budget + budget/8 + program)
	return func() { debug.SetMemoryLimit(before) }
}

// Kept holds something large that a screen could make again. If the screen is
// hidden when another needs the room, the value is let go.
type Kept[T any] struct {
	claim *search.Claim
	value *atomic.Pointer[T]
}

// Keep holds a value of so many bytes, in place of any before it.
func (k *Kept[T]) Keep(s Scope, value *T, bytes int64) {
	if k.claim != nil {
		k.claim.Release()
	}
	claim := search.NewClaim(s.ctx)
	held := new(atomic.Pointer[T])
	held.Store(value)
	k.claim = claim
	k.value = held
	claim.Hold(bytes)
	context.AfterFunc(claim.Context(), func() {
		held.Store(nil)
		claim.Release()
	})
}

// Get returns the value, or nil if there is none or it was let go.
func (k *Kept[T]) Get() *T {
	if k.claim == nil || k.claim.Context().Err() != nil {
		return nil
	}
	return k.value.Load()
}
