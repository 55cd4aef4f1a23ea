package search

import (
	"context"
	"testing"
	"testing/synctest"
	"time"
)

func TestRetimeLeavesOutTheNoise(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const usual = 20 * time.Microsecond
		runs := 0
		got := Retime(t.Context(), 3*time.Millisecond, 36, func() {
			runs++
			time.Sleep(usual)
			if runs == 7 || runs == 500 {
				time.Sleep(4 * time.Millisecond)
			}
		})
		if got != usual {
			t.Errorf("%v after %d runs, want %v", got, runs, usual)
		}
	})
}

func TestRetimeIsBounded(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		for _, c := range []struct {
			first time.Duration
			work  int64
			runs  int
		}{{0, 1, mostPerRound}, {0, workPerRound, 1}, {0, mostRetimed + 1, 0}, {time.Second, 1, 0}} {
			runs := 0
			if got := Retime(t.Context(), c.first, c.work, func() { runs++ }); got != c.first || runs != c.runs {
				t.Errorf("%+v on a clock that stands still: %v after %d runs", c, got, runs)
			}
		}
		ctx, cancel := context.WithCancel(t.Context())
		cutShort := func() {
			cancel()
			time.Sleep(time.Nanosecond)
		}
		if got := Retime(ctx, time.Millisecond, 1, cutShort); got != time.Millisecond {
			t.Errorf("runs that were stopped gave %v", got)
		}
	})
}
