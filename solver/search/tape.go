package search

import "context"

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
	for {
		interrupted := t.attemptOnce(work)
		if !interrupted || !t.mayStartAgain(ctx) {
			return
		}
	}
}

func (t *Tape[P, S]) attemptOnce(work func() (interrupted bool)) (interrupted bool) {
	t.lock()
	defer t.unlock()
	if t.revoked() {
		t.discard()
	}
	return work() || t.revoked()
}

// mayStartAgain waits for the gate to open, and reports whether the work and the tape are still wanted.
func (t *Tape[P, S]) mayStartAgain(ctx context.Context) bool { return Proceed(ctx) && Proceed(t.life) }

func (t *Tape[P, S]) newRun() *playback[S] { return newPlayback(t.life, t.algorithm.New(t.problem)) }

func (t *Tape[P, S]) revoked() bool { return t.run != nil && t.run.claim.isRevoked() }

// hasRun reports whether there is a run that is still wanted.
func (t *Tape[P, S]) hasRun(ctx context.Context) bool { return t.run != nil && t.run.wanted(ctx) }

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

// Measure finds the number of steps, if there are at most limit, on a run of its own.
func (t *Tape[P, S]) Measure(ctx context.Context, limit int64) (int64, Outcome) {
	for {
		run := t.newRun()
		run.advance(ctx, limit, 0, nil)
		steps := run.step()
		outcome := run.outcome // closing the run would make it Stopped
		claim := run.claim
		run.close()
		if !claim.isRevoked() || !t.mayStartAgain(ctx) {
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

// rewind begins a new run, which is discarded as soon as its claim ends.
func (t *Tape[P, S]) rewind(ctx context.Context) {
	if ctx.Err() != nil || t.life.Err() != nil {
		return
	}
	t.discard()
	t.run = t.newRun()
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
	for t.hasRun(ctx) && t.run.step() < until && !t.run.ended() {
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

func (t *Tape[P, S]) lock()   { t.turn <- struct{}{} }
func (t *Tape[P, S]) unlock() { <-t.turn }
