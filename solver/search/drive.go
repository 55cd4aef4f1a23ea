package search

import (
	"cmp"
	"context"
)

// Watch says what the caller of Drive wants to hear. Any field may be zero.
type Watch[S State] struct {
	Progress func(S)
	Solution func(S) bool // false stops the search
	Steps    int64        // after which it is stopped; 0 for no limit
	Again    func()       // the search gave up its memory, and starts again
}

// Drive runs the algorithm until it ends or ctx is done, and returns its last state. It waits
// while the context's gate is shut. If its memory is taken meanwhile, it then starts again.
func (a Algorithm[P, S]) Drive(ctx context.Context, problem P, watch Watch[S]) (S, Outcome) {
	for {
		claim := NewClaim(ctx)
		last, outcome := a.driveOnce(claim, problem, watch)
		claim.Release()
		if outcome != Stopped || !claim.isRevoked() || !Proceed(ctx) {
			return last, outcome
		}
		if watch.Again != nil {
			watch.Again()
		}
	}
}

// leastAside is how many steps an aside may take under any limit, so that a small limit still lets a quick one end.
const leastAside = 1 << 20

func (a Algorithm[P, S]) driveOnce(claim *Claim, problem P, watch Watch[S]) (S, Outcome) {
	ctx := claim.Context()
	run := a.New(problem)
	var solutions actionSet
	if watch.Solution != nil {
		solutions = actionsOf(a.Steps, Solution)
	}
	pace := NewPace()
	most := cmp.Or(watch.Steps, End)
	poll := func() bool {
		if watch.Progress != nil && pace.Due() {
			watch.Progress(run.Snapshot())
		}
		if watch.Solution == nil { // starting again would repeat the solutions
			track(claim, run)
		}
		return Proceed(ctx)
	}
	probe := &Probe{}
	probe.look = func() bool {
		if solutions.has(probe.last) && !watch.Solution(run.Snapshot()) {
			return false
		}
		probe.sleep(min(probe.steps+pollEvery, most), solutions)
		return poll() && probe.steps < most
	}
	probe.aside = func(steps int64) bool { return poll() && steps < max(most, leastAside) }
	outcome := run.Search(probe)
	return run.Snapshot(), outcome
}

// Trace shows visit every step from the given one on, and a few of those before
// it. Visit returns false to stop. Trace returns the number of steps taken.
func (a Algorithm[P, S]) Trace(problem P, from int64, visit func(Frame[S]) bool) (int64, Outcome) {
	run := a.New(problem)
	probe := &Probe{}
	probe.look = func() bool {
		probe.sleep(min(from, probe.steps+16*pollEvery), 0)
		return visit(Frame[S]{probe.steps, probe.last, run.Snapshot()})
	}
	outcome := run.Search(probe)
	return probe.steps, outcome
}
