package search

import (
	"context"
	"sync"
	"sync/atomic"
	"time"
)

// Gate makes work wait. It travels in a context, and every long loop passes it by calling Proceed.
type Gate struct {
	shut atomic.Bool

	mu       sync.Mutex
	reopened chan struct{}
	closing  chan struct{} // closed while the gate is shut
	shutAt   time.Time
	waited   time.Duration // before shutAt
}

type gateKey struct{}

// WithGate returns a context whose work waits while the gate is shut. It starts open.
func WithGate(ctx context.Context) (context.Context, *Gate) {
	gate := &Gate{closing: make(chan struct{})}
	return context.WithValue(ctx, gateKey{}, gate), gate
}

var alwaysOpen Gate

func gateOf(ctx context.Context) *Gate {
	if gate, ok := ctx.Value(gateKey{}).(*Gate); ok {
		return gate
	}
	return &alwaysOpen
}

// Shut makes the work wait at its next call of Proceed.
func (g *Gate) Shut() {
	g.mu.Lock()
	defer g.mu.Unlock()
	if !g.shut.Load() {
		g.reopened = make(chan struct{})
		g.shutAt = time.Now()
		g.shut.Store(true)
		close(g.closing)
	}
}

// Open lets the work go on.
func (g *Gate) Open() {
	g.mu.Lock()
	defer g.mu.Unlock()
	if g.shut.Load() {
		g.waited += time.Since(g.shutAt)
		g.shut.Store(false)
		g.closing = make(chan struct{})
		close(g.reopened)
	}
}

func (g *Gate) whenShut() <-chan struct{} {
	g.mu.Lock()
	defer g.mu.Unlock()
	return g.closing
}

// now reads a clock that stands still while the gate is shut.
func (g *Gate) now() time.Time {
	g.mu.Lock()
	defer g.mu.Unlock()
	if g.shut.Load() {
		return g.shutAt.Add(-g.waited)
	}
	return time.Now().Add(-g.waited)
}

// Proceed waits while the context's gate is shut, and reports whether the work is still wanted.
// It must not be called under a lock that work behind another gate may need.
func Proceed(ctx context.Context) bool {
	gate := gateOf(ctx)
	for gate.shut.Load() && ctx.Err() == nil {
		gate.mu.Lock()
		reopened := gate.reopened
		gate.mu.Unlock()
		select {
		case <-reopened:
		case <-ctx.Done():
		}
	}
	return ctx.Err() == nil
}

// Stopwatch returns a clock that starts now, and leaves out the time that the context's gate is shut.
func Stopwatch(ctx context.Context) func() time.Duration {
	gate := gateOf(ctx)
	started := gate.now()
	return func() time.Duration { return gate.now().Sub(started) }
}
