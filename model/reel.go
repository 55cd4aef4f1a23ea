package model

import (
	"context"

	"boardwalk/solver/search"
)

// reel is a player over a sequence that is too long to hold. It keeps a window
// round the position, and refills it in the background before the edge is met.
type reel[T any] struct {
	*player
	load    loader[T]
	margin  int64 // it refills when fewer items than this are left on a side
	window  search.Window[T]
	item    T // the one on the screen
	job     job
	loading int64 // the position that the job was started for
	passed  int64 // how far the job has come
	live    bool  // the screen follows the job on its way
	landing bool  // the job was stopped, and the position will be where it got to
	hunting bool  // the job looks for a position, and the one on the screen waits for it
}

// loader fetches a window round a position. On a long way it reports what it passes.
type loader[T any] func(ctx context.Context, position int64, passing func(int64, T)) search.Window[T]

// stretch is a window, or a single item that was passed on the way to one.
type stretch[T any] struct {
	search.Window[T]
	passing bool
}

func (r *reel[T]) sync() {
	item, held := r.window.At(r.at)
	if held {
		r.item, r.shown = item, r.at
	}
	near := max(r.at-r.loading, r.loading-r.at) <= r.margin
	switch {
	case r.hunting && r.at == r.loading:
	case r.hunting:
		r.stop()
		r.sync()
	case r.job.running && r.live && !r.seeking():
		r.landing = true
		r.job.stop()
	case r.job.running && (held && !r.live || near || r.landing):
	case !r.window.Surrounds(r.at, r.margin, r.first):
		at := r.at
		r.fetch(func(ctx context.Context, passing func(int64, T)) search.Window[T] { return r.load(ctx, at, passing) }, nil)
	}
}

// fetch runs work that ends in a window. Then, if given, follows a fetch that was not stopped.
func (r *reel[T]) fetch(work func(context.Context, func(int64, T)) search.Window[T], then func()) {
	r.loading, r.passed, r.live, r.landing, r.hunting = r.at, 0, false, false, then != nil
	start(r.scope, &r.job, func(ctx context.Context, report func(stretch[T])) stretch[T] {
		return stretch[T]{Window: work(ctx, func(position int64, item T) {
			report(stretch[T]{search.Window[T]{First: position, Items: []T{item}}, true})
		})}
	}, func(got stretch[T]) {
		if got.passing {
			r.pass(got.First, got.Items[0])
			return
		}
		r.window = got.Window
		if r.open {
			r.bound(max(r.last, got.Last), !got.Ended)
		}
		if r.landing {
			// Far enough on that the window behind it needs no replay.
			r.seek(got.First + int64(len(got.Items)) + search.Reach)
		} else if then != nil {
			then()
		}
		r.live, r.landing, r.hunting = false, false, false
	})
}

func (r *reel[T]) pass(position int64, item T) {
	if r.passed = position; position > r.shown && position < r.at && !r.landing {
		r.item, r.shown, r.live = item, position, true
		r.last = max(r.last, position)
	}
}

// hunt goes to a position that must first be looked for, or says that there is none.
func (r *reel[T]) hunt(look func(context.Context, func(int64, T)) (search.Window[T], int64, bool), none string) {
	var position int64
	var found bool
	r.at = r.shown
	r.fetch(func(ctx context.Context, passing func(int64, T)) (window search.Window[T]) {
		window, position, found = look(ctx, passing)
		return window
	}, func() {
		if found {
			r.seek(position)
		} else {
			r.notice = none
		}
	})
}

func (r *reel[T]) busy() bool { return r.seeking() || r.hunting }

// stop gives up a hunt. A seek is the player's to give up.
func (r *reel[T]) stop() {
	if r.hunting {
		r.hunting = false
		r.job.drop()
	}
}
