package search

import (
	"context"
	"slices"
)

const (
	notFound    = -1 // in place of a step
	nearWindows = 16 // how many are recorded before the search for an event stops keeping frames
)

// Find returns the nearest step after or before the given one that is an event.
func (t *Tape[P, S]) Find(
	ctx context.Context, from int64, event Event, forward bool, passing func(Frame[S]),
) (Window[Frame[S]], int64, bool) {
	var window Window[Frame[S]]
	var found int64
	events := actionsOf(t.algorithm.Steps, event)
	t.attempt(ctx, func() (interrupted bool) {
		t.load(ctx, from, passing)
		if forward {
			found = t.findAfter(ctx, from, events, passing)
		} else {
			found, interrupted = t.findBefore(ctx, from, events, passing)
		}
		window = t.window
		return interrupted
	})
	return window, found, found != notFound && ctx.Err() == nil
}

func (t *Tape[P, S]) findAfter(ctx context.Context, from int64, events actionSet, passing func(Frame[S])) int64 {
	found := t.firstInWindow(from, events)
	// A near event is reached with its frames, which spares a replay to get them.
	for tries := 0; found == notFound && t.run != nil && tries < nearWindows; tries++ {
		t.record(ctx, t.run.step()+Reach)
		found = t.firstInWindow(from, events)
	}
	if found != notFound || !t.hasRun(ctx) || t.run.ended() {
		return found
	}
	t.skip(ctx, End, events, passing)
	if events.has(t.run.probe.last) && t.run.step() > from {
		return t.run.step()
	}
	return notFound
}

func (t *Tape[P, S]) findBefore(
	ctx context.Context, from int64, events actionSet, passing func(Frame[S]),
) (found int64, interrupted bool) {
	found = t.lastInWindow(from, events)
	if found != notFound || !t.hasRun(ctx) {
		return found, false
	}
	return t.lastBefore(ctx, t.window.First, events, passing)
}

func (t *Tape[P, S]) firstInWindow(after int64, events actionSet) int64 {
	for _, frame := range t.window.Items {
		if frame.Step > after && events.has(frame.Action) {
			return frame.Step
		}
	}
	return notFound
}

func (t *Tape[P, S]) lastInWindow(before int64, events actionSet) int64 {
	for _, frame := range slices.Backward(t.window.Items) {
		if frame.Step < before && events.has(frame.Action) {
			return frame.Step
		}
	}
	return notFound
}

// lastBefore replays the search up to a step, and returns its last event there.
func (t *Tape[P, S]) lastBefore(
	ctx context.Context, step int64, events actionSet, passing func(Frame[S]),
) (found int64, interrupted bool) {
	t.discard() // so that only one run holds memory
	run := t.newRun()
	defer run.close()
	found = notFound
	for run.step() < step && !run.ended() && run.wanted(ctx) {
		run.advance(ctx, step, events, passing)
		if events.has(run.probe.last) {
			found = run.step()
		}
	}
	return found, run.claim.isRevoked()
}
