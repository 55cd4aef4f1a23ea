package queensui

import (
	"context"
	"time"

	"boardwalk/model/internal/screen"
	"boardwalk/solver/queens"
	"boardwalk/solver/search"
	"boardwalk/views"
)

// SolutionsAhead is how many solutions a large search finds beyond the viewer before it pauses.
const SolutionsAhead = 20_000

// listProgress is a listing search at one moment.
type listProgress struct {
	catalog queens.Catalog
	search  queens.Snapshot
	status  views.Status
}

// lister is the work of finding and keeping solutions. It stays within
// reach of the latest demand, so its memory is bounded by how far the viewer goes.
type lister struct {
	setup   Setup
	demands <-chan screen.ListPosition

	now    listProgress
	wanted screen.ListPosition
	since  func() time.Duration // the time that is not yet counted
}

func (l *lister) run(ctx context.Context, report func(listProgress)) listProgress {
	l.since = search.Stopwatch(ctx)
	last, outcome := l.setup.Algorithm.Stream(ctx, l.setup.Problem, queens.Receiver{
		Keeps:    queens.CatalogBytes(l.setup.Problem.Size),
		Progress: func(s queens.Snapshot) { report(l.update(ctx, s)) },
		Found: func(found queens.Streamed) bool {
			l.now.catalog.Add(found.Solution, found.Unique)
			if l.now.catalog.Len(false) == 1 {
				report(l.update(ctx, found.Search()))
			}
			for l.tooFarAhead() && ctx.Err() == nil {
				paused := l.update(ctx, found.Search())
				paused.status.Paused = len(l.demands) == 0
				report(paused)
				l.awaitDemand(ctx)
			}
			return ctx.Err() == nil
		},
	})
	l.now.status.Outcome = outcome
	return l.update(ctx, last)
}

func (l *lister) update(ctx context.Context, s queens.Snapshot) listProgress {
	l.now.search = s
	l.now.status.Elapsed += l.since()
	l.since = search.Stopwatch(ctx)
	return l.now
}

func (l *lister) tooFarAhead() bool {
	return l.setup.Problem.Size > WholeUpTo && l.now.catalog.Len(l.wanted.Unique)-SolutionsAhead >= l.wanted.At
}

func (l *lister) awaitDemand(ctx context.Context) {
	select {
	case l.wanted = <-l.demands:
	case <-ctx.Done():
	}
	l.since = search.Stopwatch(ctx)
}
