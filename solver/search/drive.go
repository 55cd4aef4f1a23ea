package search

import (
	"cmp"
	"context"
	"time"
)

// ReportEvery is the least time between two reports of progress.
const ReportEvery = time.Second / 30

// Watch says what the caller of Drive wants to hear. Any field may be zero.
type Watch[S State] struct {
	Progress func(S)
	Solution func(S) bool // false stops the search
	Steps    int64        // after which it is stopped; 0 for no limit
}

// Drive runs the algorithm until it ends or ctx is done, and returns its last state.
func (a Algorithm[P, S]) Drive(ctx context.Context, problem P, watch Watch[S]) (S, Outcome) {
	run := a.New(problem)
	var solutions actionSet
	if watch.Solution != nil {
		solutions = actionsOf(a.Steps, Solution)
	}
	pace, most := NewPace(), cmp.Or(watch.Steps, End)
	probe := &Probe{}
	probe.look = func() bool {
		if solutions.has(probe.last) && !watch.Solution(run.Snapshot()) {
			return false
		}
		if watch.Progress != nil && pace.Due() {
			watch.Progress(run.Snapshot())
		}
		probe.sleep(min(probe.steps+pollEvery, most), solutions)
		return ctx.Err() == nil && probe.steps < most
	}
	outcome := run.Search(probe)
	return run.Snapshot(), outcome
}

// Pace spaces out reports of progress.
type Pace struct{ last time.Time }

// NewPace returns a Pace whose first report is due after ReportEvery.
func NewPace() *Pace { return &Pace{last: time.Now()} }

// Due reports whether it is time for another report, and if so starts a new wait.
func (p *Pace) Due() bool {
	if time.Since(p.last) < ReportEvery {
		return false
	}
	p.last = time.Now()
	return true
}
