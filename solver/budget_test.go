package solver_test

import (
	"context"
	"runtime"
	"testing"
	"testing/synctest"
	"time"
	"weak"

	"boardwalk/solver/search"
)

// hoard holds a byte for each step, and calls a hook half way.
type hoard struct {
	steps   int64
	halfWay func()
}

type hoarded int64

func (hoarded) Counters() []search.Counter { return nil }

const hoardSteps = 100_000

func (h *hoard) Bytes() int64      { return h.steps }
func (h *hoard) Snapshot() hoarded { return hoarded(h.steps) }

func (h *hoard) Search(probe *search.Probe) search.Outcome {
	for h.steps < hoardSteps {
		h.steps++
		if h.steps == hoardSteps/2 {
			h.halfWay()
		}
		if !probe.Step(1) {
			return search.Stopped
		}
	}
	return search.Exhausted
}

type hoarding = search.Algorithm[int, hoarded]

func TestWaitingWorkGivesUpItsMemoryAndEndsTheSame(t *testing.T) {
	drive := func(ctx context.Context, a hoarding) hoarded {
		last, _ := a.Drive(ctx, 0, search.Watch[hoarded]{})
		return last
	}
	for name, work := range map[string]func(context.Context, hoarding) hoarded{
		"drive": drive,
		"tape": func(ctx context.Context, a hoarding) hoarded {
			frame, _ := search.NewTape(ctx, a, 0).Load(ctx, hoardSteps, nil).At(hoardSteps)
			return frame.State
		},
		"race": func(ctx context.Context, a hoarding) hoarded {
			run := func(ctx context.Context, _ func() time.Duration, _ func(hoarded)) hoarded { return drive(ctx, a) }
			return search.Race(ctx, []search.Entrant[hoarded]{{Run: run}}, func([]hoarded) {})[0]
		},
	} {
		synctest.Test(t, func(t *testing.T) {
			shared := search.WithBudget(t.Context(), hoardSteps)
			ctx, gate := search.WithGate(shared)
			clock := search.Stopwatch(ctx)
			runs := 0
			algorithm := hoarding{New: func(int) search.Run[hoarded] {
				runs++
				if runs == 1 {
					return &hoard{halfWay: gate.Shut}
				}
				return &hoard{halfWay: func() {}}
			}}
			result := make(chan hoarded, 1)
			go func() { result <- work(ctx, algorithm) }()
			time.Sleep(time.Hour)
			search.NewClaim(shared).Hold(hoardSteps)
			synctest.Wait()
			if len(result) > 0 || runs != 1 {
				t.Fatalf("%s worked behind a shut gate", name)
			}
			gate.Open()
			if last := <-result; last != hoardSteps || runs != 2 || clock() != 0 {
				t.Errorf("%s ended at %d, after %d runs and %v", name, last, runs, clock())
			}
		})
	}
}

func TestATapeLetsGoOfItsRunBeforeItReplays(t *testing.T) {
	var previous weak.Pointer[hoard]
	replays := 0
	algorithm := hoarding{New: func(int) search.Run[hoarded] {
		earlier := previous
		run := &hoard{halfWay: func() {
			runtime.GC()
			if earlier.Value() != nil {
				t.Error("two runs are held at once")
			}
			replays++
		}}
		previous = weak.Make(run)
		return run
	}}
	tape := search.NewTape(t.Context(), algorithm, 0)
	tape.Load(t.Context(), hoardSteps, nil)
	tape.Load(t.Context(), hoardSteps*2/3, nil)
	if replays != 2 {
		t.Errorf("%d runs came half way", replays)
	}
}
