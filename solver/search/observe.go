package search

import "context"

// Observe runs a search and shows visit every step, until visit returns false or ctx is done.
// It takes no snapshot, so it suits a visitor that reads the run's own state. A run
// that waits behind a gate is stopped if other work needs its memory.
func Observe[S State](ctx context.Context, run Run[S], visit func(step int64, action Action) bool) Outcome {
	claim := NewClaim(ctx)
	defer claim.Release()
	poll := func() bool {
		track(claim, run)
		return Proceed(claim.Context())
	}
	probe := &Probe{aside: func(int64) bool { return poll() }}
	probe.look = func() bool { return visit(probe.steps, probe.last) && (probe.steps%pollEvery != 0 || poll()) }
	return run.Search(probe)
}
