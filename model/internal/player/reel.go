package player

import (
	"context"

	"boardwalk/model/internal/runner"
	"boardwalk/solver/search"
)

// Reel is a player over a sequence that is too long to hold. It keeps a window
// round the position, and refills it in the background before the edge is met.
type Reel[T any] struct {
	*Player
	Load   Loader[T]
	Margin int64 // it refills when fewer items than this are left on a side
	Window search.Window[T]
	Item   T     // the one on the screen
	Passed int64 // how far the background work has come

	state  ReelState
	job    runner.Job
	target int64 // the position that the job was started for
}

// ReelState says what a reel's background work is doing.
type ReelState uint8

// The states.
const (
	Idle      ReelState = iota
	Loading             // it fetches a window, and the screen stays as it is
	Following           // it is on a long way forward, and the screen shows what it passes
	Stopping            // it was stopped on that way, and the position will be where it got to
	Finding             // it looks for a position, and the screen waits for it
)

// Loader fetches a window round a position. On a long way it reports what it passes.
type Loader[T any] func(ctx context.Context, position int64, passing func(int64, T)) search.Window[T]

// Finder looks for a position, and returns it with a window.
type Finder[T any] func(ctx context.Context, passing func(int64, T)) (search.Window[T], int64, bool)

// fetched is a window, or a single item that was passed on the way to one.
type fetched[T any] struct {
	window   search.Window[T]
	passing  bool
	position int64 // that a Finder found
	found    bool
}

// State says what the background work is doing.
func (r *Reel[T]) State() ReelState { return r.state }

// Busy reports whether the screen waits for the reel.
func (r *Reel[T]) Busy() bool { return r.Seeking() || r.state == Finding }

// Sync shows the position if the window holds it, and starts or stops the work that it needs.
func (r *Reel[T]) Sync() {
	item, held := r.Window.At(r.At)
	if held {
		r.Item = item
		r.show(r.At)
	}
	if r.At != r.target {
		r.StopFinding()
	}
	comingSoon := distance(r.At, r.target) <= r.Margin
	switch {
	case r.state == Finding, r.state == Stopping:
	case r.state == Following && !r.Seeking():
		r.state = Stopping
		r.job.Stop()
	case r.state == Following && comingSoon:
	case r.state == Loading && (held || comingSoon):
	case !r.Window.Surrounds(r.At, r.Margin, r.First):
		r.refill()
	}
}

func (r *Reel[T]) refill() {
	at := r.At
	load := func(ctx context.Context, passing func(int64, T)) (search.Window[T], int64, bool) {
		return r.Load(ctx, at, passing), at, true
	}
	r.fetch(Loading, load, nil)
}

// Find goes to a position that must first be looked for. It calls missed if there is none.
func (r *Reel[T]) Find(find Finder[T], missed func()) {
	r.Halt()
	r.fetch(Finding, find, missed)
}

// StopFinding gives up a Find. A seek is the player's to give up.
func (r *Reel[T]) StopFinding() {
	if r.state == Finding {
		r.Drop()
	}
}

// Drop forgets the background work.
func (r *Reel[T]) Drop() {
	r.state = Idle
	r.job.Drop()
}

func (r *Reel[T]) fetch(state ReelState, find Finder[T], missed func()) {
	r.state = state
	r.target = r.At
	r.Passed = 0
	work := func(ctx context.Context, report func(fetched[T])) (got fetched[T]) {
		got.window, got.position, got.found = find(ctx, func(position int64, item T) {
			report(fetched[T]{window: search.Window[T]{First: position, Items: []T{item}}, passing: true})
		})
		return got
	}
	runner.Start(r.scope, &r.job, work, func(got fetched[T]) {
		if got.passing {
			r.pass(got.window.First, got.window.Items[0])
		} else {
			r.receive(got, missed)
		}
	})
}

func (r *Reel[T]) pass(position int64, item T) {
	r.Passed = position
	if r.state != Stopping && position > r.Shown && position < r.At {
		r.state = Following
		r.Item = item
		r.show(position)
		r.Last = max(r.Last, position)
	}
}

func (r *Reel[T]) receive(got fetched[T], missed func()) {
	r.Window = got.window
	if r.Open {
		r.Bound(max(r.Last, r.Window.Last), !r.Window.Ended)
	}
	switch {
	case r.state == Stopping:
		// Far enough on that the window behind it needs no replay.
		r.GoTo(r.Window.First + int64(len(r.Window.Items)) + search.Reach)
	case r.state == Finding && got.found:
		r.GoTo(got.position)
	case r.state == Finding:
		missed()
	}
	r.state = Idle
}
