package search

import (
	"context"
	"sync"
)

// Frame is a search just after one of its steps. Step 0 is the start.
type Frame[S State] struct {
	Step   int64
	Action Action
	State  S
}

// Tape gives any step of a search, forward or back, without storing the search.
// It keeps a window of frames and one parked run. Going forward resumes that
// run; going back past the window replays from the start, which is exact
// because algorithms are deterministic. Its methods block, and take turns.
type Tape[P any, S State] struct {
	algorithm Algorithm[P, S]
	problem   P

	mu     sync.Mutex
	life   context.Context
	run    *playback[S]
	window Window[Frame[S]]
}

// NewTape returns a tape that holds its parked run until life is done.
func NewTape[P any, S State](life context.Context, algorithm Algorithm[P, S], problem P) *Tape[P, S] {
	t := &Tape[P, S]{algorithm: algorithm, problem: problem, life: life}
	context.AfterFunc(life, func() {
		t.mu.Lock()
		defer t.mu.Unlock()
		t.discard()
	})
	return t
}

// Load returns a window around the step, or the last frame if the search ends
// sooner. On a long way it reports the frames that it passes.
func (t *Tape[P, S]) Load(ctx context.Context, step int64, passing func(Frame[S])) Window[Frame[S]] {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.window.Ended {
		step = min(step, t.window.Last)
	}
	from := max(0, step-Reach)
	if t.run == nil || t.window.First > max(0, step-Margin) {
		t.rewind(ctx)
	}
	if t.run != nil && t.run.step() < from {
		t.skip(ctx, from, 0, passing)
	}
	t.record(ctx, from+min(2*Reach, End-from))
	return t.window
}

// Find returns the nearest step after or before the given one that is an event.
func (t *Tape[P, S]) Find(ctx context.Context, from int64, event Event, forward bool, passing func(Frame[S])) (Window[Frame[S]], int64, bool) {
	t.Load(ctx, from, passing)
	t.mu.Lock()
	defer t.mu.Unlock()
	events := actionsOf(t.algorithm.Steps, event)
	found := t.nearest(from, events, forward)
	// A near event is reached with its frames, which spares a replay to get them.
	for tries := 0; forward && found < 0 && t.run != nil && tries < nearWindows; tries++ {
		t.record(ctx, t.run.step()+Reach)
		found = t.nearest(from, events, forward)
	}
	switch {
	case found >= 0 || t.run == nil || ctx.Err() != nil:
	case forward && !t.run.ended():
		if t.skip(ctx, End, events, passing); events.has(t.run.probe.last) && t.run.step() > from {
			found = t.run.step()
		}
	case !forward:
		found = t.lastBefore(ctx, t.window.First, events, passing)
	}
	return t.window, found, found >= 0 && ctx.Err() == nil
}

const nearWindows = 16

// nearest looks for an event in the window, and returns -1 if it has none.
func (t *Tape[P, S]) nearest(from int64, events actionSet, forward bool) int64 {
	found := int64(-1)
	for _, frame := range t.window.Items {
		if events.has(frame.Action) && (forward && frame.Step > from && found < 0 || !forward && frame.Step < from) {
			found = frame.Step
		}
	}
	return found
}

// Measure finds the number of steps, if there are at most limit, on a run of its own.
func (t *Tape[P, S]) Measure(ctx context.Context, limit int64) (int64, Outcome) {
	run := newPlayback(t.algorithm.New(t.problem))
	defer run.close()
	run.advance(ctx, limit, 0, nil)
	return run.step(), run.outcome
}

func (t *Tape[P, S]) discard() {
	if t.run != nil {
		t.run.close()
		t.run = nil
	}
}

func (t *Tape[P, S]) rewind(ctx context.Context) {
	if ctx.Err() != nil || t.life.Err() != nil {
		return
	}
	t.discard()
	t.run = newPlayback(t.algorithm.New(t.problem))
	t.keepOnlyCurrent()
}

func (t *Tape[P, S]) keepOnlyCurrent() {
	t.window.First, t.window.Items = t.run.step(), []Frame[S]{t.run.frame()}
	t.noteProgress()
}

func (t *Tape[P, S]) noteProgress() {
	t.window.Last = max(t.window.Last, t.run.step())
	if t.run.ended() {
		t.window.Ended, t.window.Outcome = true, t.run.outcome
	}
}

// skip runs on without keeping frames.
func (t *Tape[P, S]) skip(ctx context.Context, until int64, events actionSet, passing func(Frame[S])) {
	before := t.run.step()
	if t.run.advance(ctx, until, events, passing); t.run.step() > before {
		t.keepOnlyCurrent()
	}
	t.noteProgress()
}

// record runs on and keeps every frame. It only appends, so windows that were
// handed out stay as they are.
func (t *Tape[P, S]) record(ctx context.Context, until int64) {
	for t.run != nil && t.run.step() < until && !t.run.ended() && ctx.Err() == nil {
		if t.run.advance(ctx, t.run.step()+1, 0, nil); t.run.step() >= t.window.First+int64(len(t.window.Items)) {
			t.window.Items = append(t.window.Items, t.run.frame())
		}
		t.noteProgress()
	}
	if extra := len(t.window.Items) - (2*Reach + 1); extra > 0 {
		t.window.First, t.window.Items = t.window.First+int64(extra), t.window.Items[extra:]
	}
}

// lastBefore replays the search up to a step, and returns its last event there, or -1.
func (t *Tape[P, S]) lastBefore(ctx context.Context, step int64, events actionSet, passing func(Frame[S])) int64 {
	t.discard() // so that only one run holds memory
	run := newPlayback(t.algorithm.New(t.problem))
	defer run.close()
	found := int64(-1)
	for run.step() < step && !run.ended() && ctx.Err() == nil {
		if run.advance(ctx, step, events, passing); events.has(run.probe.last) {
			found = run.step()
		}
	}
	return found
}
