package search

import (
	"context"
	"slices"
	"testing"
	"testing/synctest"
	"time"
)

func TestEntrantsGetEqualTurns(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ctx, cancel := context.WithTimeout(t.Context(), 5*time.Second)
		defer cancel()
		work := func(ctx context.Context, clock func() time.Duration, progress func(time.Duration)) time.Duration {
			for pace := NewPace(); ctx.Err() == nil; {
				time.Sleep(100 * time.Microsecond)
				if pace.Due() {
					progress(clock())
				}
			}
			return clock()
		}
		var entrants []Entrant[time.Duration]
		for lane := range 5 {
			entrants = append(entrants, Entrant[time.Duration]{Lane: lane, Run: work})
		}
		times := Race(ctx, entrants, func([]time.Duration) {})
		if slices.Max(times)-slices.Min(times) > 2*ReportEvery {
			t.Errorf("they ran for %v", times)
		}
	})
}
