package search

import (
	"cmp"
	"context"
	"time"
)

// The bounds on timing a short search. Those on work also hold where the clock is coarse or stands still.
const (
	longEnough   = 200 * time.Millisecond // a time that needs no more runs
	roundTime    = 2 * time.Millisecond   // short, so that some round has the core to itself
	mostRetimed  = 1_000_000              // work
	workPerRound = 50_000
	mostPerRound = 200 // runs
	timingRounds = 10
)

// Retime returns a steady time for a deterministic search whose first run took so long, and did so much work.
// A short one is run again in a few rounds. The fastest round's mean counts, since noise only ever adds time.
func Retime(ctx context.Context, first time.Duration, work int64, again func()) time.Duration {
	if first >= longEnough || work > mostRetimed {
		return first
	}
	runs := min(max(1, workPerRound/max(1, work)), mostPerRound)
	total := Stopwatch(ctx)
	var best time.Duration
	for range timingRounds {
		round := Stopwatch(ctx)
		done := int64(0)
		for done < runs && round() < roundTime {
			again()
			done++
		}
		if ctx.Err() != nil || round() == 0 { // the runs were cut short, or the clock cannot time them
			break
		}
		mean := round() / time.Duration(max(1, done))
		best = min(cmp.Or(best, mean), mean)
		if total() >= longEnough {
			break
		}
	}
	return cmp.Or(best, first)
}
