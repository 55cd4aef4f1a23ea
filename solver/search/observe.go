package search

import "context"

// Observe runs a search and shows visit its steps, until visit returns false or ctx is done. Most steps
// of the unwatched action are not shown, though a search's last step always is; Start leaves none out.
// It takes no snapshot, so it suits a visitor that reads the run's own state. A run
// that waits behind a gate is stopped if other work needs its memory.
func Observe[S State](
	ctx context.Context, run Run[S], unwatched Action, visit func(step int64, action Action) bool,
) Outcome {
	claim := NewClaim(ctx)
	defer claim.Release()
	poll := func() bool {
		track(claim, run)
		return Proceed(claim.Context())
	}
	probe := &Probe{aside: func(int64) bool { return poll() }}
	var shown int64
	nextPoll := int64(pollEvery)
	probe.look = func() bool {
		shown = probe.steps
		if !visit(probe.steps, probe.last) {
			return false
		}
		if probe.steps < nextPoll {
			return true
		}
		nextPoll += pollEvery
		probe.wake[unwatched] = nextPoll
		return poll()
	}
	probe.wake[unwatched] = nextPoll
	outcome := run.Search(probe)
	if shown < probe.steps {
		visit(probe.steps, probe.last)
	}
	return outcome
}
