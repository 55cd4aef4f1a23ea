// Package count counts N-Queens solutions at full speed, without listing them.
// It is the tuned path: tests hold it to the plain search in package queens.
//
// The work is cut into independent jobs (jobs.go). A job is searched many
// boards at a time (rows.go) by a kernel, which is plain Go or generated
// vector code (kernel.go).
package count

import (
	"context"
	"sync/atomic"
	"time"

	"boardwalk/solver/queens"
	"boardwalk/solver/search"
)

// Options say how to count. The zero value uses every core and the best kernel.
type Options struct {
	Threads int
	Kernel  Kernel
}

// Totals is a count, or how far it has come.
type Totals struct {
	All     int64
	Unique  int64 // known only at the end, and only without fixed queens
	Done    bool
	Share   float64 // of the jobs that are finished
	Elapsed time.Duration
}

// Left estimates the time that remains, if enough is done to tell.
func (t Totals) Left() (time.Duration, bool) {
	left := float64(t.Elapsed) * (1 - t.Share) / t.Share
	return time.Duration(left), t.Share > 0 && left < 1<<62
}

// Solutions counts the solutions of a size that keep the fixed queens. Progress may be nil.
func Solutions(ctx context.Context, size int, fixed []queens.Square, options Options, progress func(Totals)) Totals {
	clock := search.Stopwatch(ctx)
	jobs := jobsFor(size, fixed)
	var taken, finished, all atomic.Int64
	totals := func() Totals {
		share := float64(finished.Load()) / float64(max(1, len(jobs)))
		return Totals{All: all.Load(), Share: share, Elapsed: clock()}
	}
	pace := search.NewPace()
	search.Parallel(ctx, min(search.Threads(options.Threads), len(jobs)), func(ctx context.Context, worker int) {
		goOn := func() bool {
			if worker == 0 && progress != nil && pace.Due() {
				progress(totals())
			}
			return search.Proceed(ctx)
		}
		c := newCounter(options.Kernel, goOn)
		defer c.release()
		for {
			at := taken.Add(1) - 1
			if at >= int64(len(jobs)) || !goOn() {
				return
			}
			found := c.count(size, jobs[at].queens)
			if !c.stopped {
				all.Add(jobs[at].weight * found)
				finished.Add(1)
			}
		}
	})
	result := totals()
	if ctx.Err() == nil && len(fixed) == 0 {
		result.Unique = classes(ctx, size, result.All)
	}
	result.Done = ctx.Err() == nil
	result.Elapsed = clock()
	return result
}
