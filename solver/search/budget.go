package search

import (
	"context"
	"runtime"
	"sync"

	"boardwalk/solver/internal/machine"
)

// DefaultMemory is how many bytes a search may hold unless it is told otherwise.
const DefaultMemory = 1 << 30

// Memory is how many bytes a search may hold: those asked for, or else
// DefaultMemory, shrunk to what the system allows.
func Memory(asked int64) int64 {
	if asked != 0 {
		return asked
	}
	return min(DefaultMemory, machine.Spare())
}

// budget is the memory that all the work under one context shares.
type budget struct {
	mu      sync.Mutex
	limit   int64
	held    int64
	garbage int64 // released since the last collection
	claims  map[*Claim]bool
}

type budgetKey struct{}

// WithBudget returns a context whose claims share so many bytes.
func WithBudget(ctx context.Context, bytes int64) context.Context {
	return context.WithValue(ctx, budgetKey{}, &budget{limit: bytes, claims: map[*Claim]bool{}})
}

// Budget is how many bytes the claims of a context share, or else the default memory.
func Budget(ctx context.Context) int64 {
	if shared, ok := ctx.Value(budgetKey{}).(*budget); ok {
		return shared.limit
	}
	return Memory(0)
}

// Claim is one holder's part of a budget. While the holder's gate is shut, the
// claim may be revoked for the sake of work that is running.
type Claim struct {
	ctx     context.Context
	cancel  context.CancelFunc
	gate    *Gate
	budget  *budget
	bytes   int64
	revoked bool
}

// NewClaim returns a claim that holds nothing yet. It must be released.
func NewClaim(ctx context.Context) *Claim {
	shared, ok := ctx.Value(budgetKey{}).(*budget)
	if !ok {
		shared = &budget{limit: End, claims: map[*Claim]bool{}}
	}
	claim := &Claim{gate: gateOf(ctx), budget: shared}
	claim.ctx, claim.cancel = context.WithCancel(ctx)
	shared.mu.Lock()
	defer shared.mu.Unlock()
	shared.claims[claim] = true
	return claim
}

// Context is done once the claim is revoked or released, or its own context is done.
func (c *Claim) Context() context.Context { return c.ctx }

// isRevoked reports whether the holder has been told to give up its memory.
func (c *Claim) isRevoked() bool {
	c.budget.mu.Lock()
	defer c.budget.mu.Unlock()
	return c.revoked
}

// Hold says how much the holder has now. If the budget is then overdrawn, the claims
// of waiting holders are revoked, the largest first.
func (c *Claim) Hold(bytes int64) {
	b := c.budget
	b.mu.Lock()
	defer b.mu.Unlock()
	if !b.claims[c] {
		return
	}
	b.held += bytes - c.bytes
	c.bytes = bytes
	for b.held > b.limit {
		largest := b.largestWaiting()
		if largest == nil {
			break
		}
		largest.revoked = true
		b.remove(largest)
	}
}

// Release says that the holder has let go of its memory.
func (c *Claim) Release() {
	b := c.budget
	b.mu.Lock()
	defer b.mu.Unlock()
	b.remove(c)
	b.garbage += c.bytes
	c.bytes = 0
}

func (b *budget) remove(claim *Claim) {
	if b.claims[claim] {
		delete(b.claims, claim)
		b.held -= claim.bytes
		claim.cancel()
	}
}

func (b *budget) largestWaiting() *Claim {
	var largest *Claim
	for claim := range b.claims {
		waiting := claim.bytes > 0 && claim.gate.shut.Load()
		if waiting && (largest == nil || claim.bytes > largest.bytes) {
			largest = claim
		}
	}
	return largest
}

// holder is a Run whose memory grows as it searches.
type holder interface{ Bytes() int64 }

// track holds what a run has now. The collector is slow to notice a large search
// that was let go, so it is called as soon as the room is needed.
func track[S State](c *Claim, run Run[S]) {
	growing, ok := run.(holder)
	if !ok {
		return
	}
	c.Hold(growing.Bytes())
	if c.budget.takeGarbage() {
		runtime.GC()
	}
}

func (b *budget) takeGarbage() bool {
	const worthCollecting = 16 << 20
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.garbage < worthCollecting || b.held+b.garbage <= b.limit {
		return false
	}
	b.garbage = 0
	return true
}
