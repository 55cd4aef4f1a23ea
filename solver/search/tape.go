package search

import (
	"context"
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

	turn   chan struct{} // a lock, as a channel because its holder may wait long at a gate
	life   context.Context
	run    *playback[S]
	window Window[Frame[S]]
}

// NewTape returns a tape that holds its parked run until life is done, or the memory is needed.
func NewTape[P any, S State](life context.Context, algorithm Algorithm[P, S], problem P) *Tape[P, S] {
	return &Tape[P, S]{algorithm: algorithm, problem: problem, life: life, turn: make(chan struct{}, 1)}
}

// attempt does some work under the lock. If the run has to give up its memory
// on the way, the work is done again once the gate opens.
func (t *Tape[P, S]) attempt(ctx context.Context, work func() (interrupted bool)) {
	locked := func() bool {
		t.lock()
		defer t.unlock()
		if t.revoked() {
			t.discard()
		}
		return work() || t.revoked()
	}
	for again := true; again; {
		again = locked() && Proceed(ctx) && Proceed(t.life)
	}
}

func (t *Tape[P, S]) revoked() bool { return t.run != nil && t.run.claim.isRevoked() }

// Load returns a window around the step, or the last frame if the search ends
// sooner. On a long way it reports the frames that it passes.
func (t *Tape[P, S]) Load(ctx context.Context, step int64, passing func(Frame[S])) Window[Frame[S]] {
	var window Window[Frame[S]]
	t.attempt(ctx, func() bool {
		t.load(ctx, step, passing)
		window = t.window
		return false
	})
	return window
}

func (t *Tape[P, S]) load(ctx context.Context, step int64, passing func(Frame[S])) {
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
}

// Find returns the nearest step after or before the given one that is an event.
func (t *Tape[P, S]) Find(
	ctx context.Context, from int64, event Event, forward bool, passing func(Frame[S]),
) (Window[Frame[S]], int64, bool) {
	var window Window[Frame[S]]
	var found int64
	t.attempt(ctx, func() (interrupted bool) {
		t.load(ctx, from, passing)
		found, interrupted = t.find(ctx, from, actionsOf(t.algorithm.Steps, event), forward, passing)
		window = t.window
		return interrupted
	})
	return window, found, found >= 0 && ctx.Err() == nil
}

func (t *Tape[P, S]) find(
	ctx context.Context, from int64, events actionSet, forward bool, passing func(Frame[S]),
) (found int64, interrupted bool) {
	found = t.nearest(from, events, forward)
	// A near event is reached with its frames, which spares a replay to get them.
	for tries := 0; forward && found < 0 && t.run != nil && tries < nearWindows; tries++ {
		t.record(ctx, t.run.step()+Reach)
		found = t.nearest(from, events, forward)
	}
	switch {
	case found >= 0 || t.run == nil || !t.run.wanted(ctx):
	case forward && !t.run.ended():
		t.skip(ctx, End, events, passing)
		if events.has(t.run.probe.last) && t.run.step() > from {
			found = t.run.step()
		}
	case !forward:
		return t.lastBefore(ctx, t.window.First, events, passing)
	}
	return found, false
}

const nearWindows = 16

// nearest looks for an event in the window, and returns -1 if it has none.
func (t *Tape[P, S]) nearest(from int64, events actionSet, forward bool) int64 {
	found := int64(-1)
	for _, frame := range t.window.Items {
		switch {
		case !events.has(frame.Action):
		case forward && frame.Step > from:
			return frame.Step
		case !forward && frame.Step < from:
			found = frame.Step
		}
	}
	return found
}

// Measure finds the number of steps, if there are at most limit, on a run of its own.
func (t *Tape[P, S]) Measure(ctx context.Context, limit int64) (int64, Outcome) {
	for {
		run := newPlayback(t.life, t.algorithm.New(t.problem))
		run.advance(ctx, limit, 0, nil)
		steps := run.step()
		outcome := run.outcome // closing the run would make it Stopped
		claim := run.claim
		run.close()
		if !claim.isRevoked() || !Proceed(ctx) || !Proceed(t.life) {
			return steps, outcome
		}
	}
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
	t.run = newPlayback(t.life, t.algorithm.New(t.problem))
	claim := t.run.claim // naming the run below would keep its memory while the lock is awaited
	context.AfterFunc(claim.Context(), func() {
		t.lock()
		defer t.unlock()
		if t.run != nil && t.run.claim == claim {
			t.discard()
		}
	})
	t.keepOnlyCurrent()
}

func (t *Tape[P, S]) keepOnlyCurrent() {
	t.window.First = t.run.step()
	t.window.Items = []Frame[S]{t.run.frame()}
	t.noteProgress()
}

func (t *Tape[P, S]) noteProgress() {
	t.window.Last = max(t.window.Last, t.run.step())
	if t.run.ended() {
		t.window.Ended = true
		t.window.Outcome = t.run.outcome
	}
}

// skip runs on without keeping frames.
func (t *Tape[P, S]) skip(ctx context.Context, until int64, events actionSet, passing func(Frame[S])) {
	before := t.run.step()
	t.run.advance(ctx, until, events, passing)
	if t.run.step() > before {
		t.keepOnlyCurrent()
	}
	t.noteProgress()
}

// record runs on and keeps every frame. It only appends, so windows that were
// handed out stay as they are.
func (t *Tape[P, S]) record(ctx context.Context, until int64) {
	for t.run != nil && t.run.step() < until && !t.run.ended() && t.run.wanted(ctx) {
		t.run.advance(ctx, t.run.step()+1, 0, nil)
		if t.run.step() >= t.window.First+int64(len(t.window.Items)) {
			t.window.Items = append(t.window.Items, t.run.frame())
		}
		t.noteProgress()
	}
	if extra := len(t.window.Items) - (2*Reach + 1); extra > 0 {
		t.window.First += int64(extra)
		t.window.Items = t.window.Items[extra:]
	}
}

// lastBefore replays the search up to a step, and returns its last event there, or -1.
func (t *Tape[P, S]) lastBefore(
	ctx context.Context, step int64, events actionSet, passing func(Frame[S]),
) (found int64, interrupted bool) {
	t.discard() // so that only one run holds memory
	run := newPlayback(t.life, t.algorithm.New(t.problem))
	defer run.close()
	found = -1
	for run.step() < step && !run.ended() && run.wanted(ctx) {
		run.advance(ctx, step, events, passing)
		if events.has(run.probe.last) {
			found = run.step()
		}
	}
	return found, run.claim.isRevoked()
}

func (t *Tape[P, S]) lock()   { t.turn <- struct{}{} }
func (t *Tape[P, S]) unlock() { <-t.turn }
