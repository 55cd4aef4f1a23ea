package model

import (
	"context"
	"time"

	"boardwalk/solver/queens"
	"boardwalk/views"
)

const (
	// wholeUpTo is the largest size whose solutions are all kept without asking.
	wholeUpTo = 14
	// lead is how many solutions a larger search finds beyond the viewer before it pauses.
	lead = 20_000
)

// queensProgress is a listing search at one moment.
type queensProgress struct {
	catalog queens.Catalog
	search  queens.Snapshot
	status  views.Status
}

// demand is how far the viewer has come, in all the solutions or the unique ones.
type demand struct {
	at     int64
	unique bool
}

// listQueens returns the work of finding and keeping solutions. It stays within
// reach of the latest demand, so its memory is bounded by how far the viewer goes.
func listQueens(setup QueensSetup, demands <-chan demand) func(context.Context, func(queensProgress)) queensProgress {
	return func(ctx context.Context, report func(queensProgress)) queensProgress {
		var now queensProgress
		var wanted demand
		since := time.Now()
		update := func(s queens.Snapshot) queensProgress {
			now.search = s
			now.status.Elapsed, since = now.status.Elapsed+time.Since(since), time.Now()
			return now
		}
		tooFarAhead := func() bool {
			return setup.Problem.Size > wholeUpTo && now.catalog.Len(wanted.unique)-lead >= wanted.at && ctx.Err() == nil
		}
		last, outcome := setup.Algorithm.List(ctx, setup.Problem, queens.Listener{
			Keeps:    queens.CatalogBytes(setup.Problem.Size),
			Progress: func(s queens.Snapshot) { report(update(s)) },
			Found: func(found queens.Find) bool {
				if now.catalog.Add(found.Solution, found.Unique); now.catalog.Len(false) == 1 {
					report(update(found.Search))
				}
				for ; tooFarAhead(); since = time.Now() {
					paused := update(found.Search)
					paused.status.Paused = len(demands) == 0
					report(paused)
					select {
					case wanted = <-demands:
					case <-ctx.Done():
					}
				}
				return ctx.Err() == nil
			},
		})
		now.status.Outcome = outcome
		return update(last)
	}
}
