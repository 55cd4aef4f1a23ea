package model

import (
	"testing"

	"boardwalk/model/internal/place"
	"boardwalk/model/internal/player"
	"boardwalk/solver/search"
)

func tracing(puzzle string, at int64) func(*place.Place) {
	return func(s *place.Place) {
		*s = screenOf(puzzle, place.Trace)
		s.At = at
	}
}

func predicting(p *place.Place) { p.Predict.On = true }

func TestTraceOpensOnAnExactStep(t *testing.T) {
	d := drive(t, small, tracing("queens", 21))
	d.shows(
		"Row 5, column 5 is attacked by the queen in row 0, along a diagonal.",
		"step 21 of 17,776",
		"Tried 21",
		"row 4 col 3",
	)
	d.keys("left").shows("Row 5, column 4 is attacked", "Tried 20")
}

func TestSkippingToEvents(t *testing.T) {
	d := drive(t, small, tracing("queens", 0))
	d.keys("N").shows("There is no earlier solution.")
	d.keys("n").shows("solution 1 is 04752613", "Tried 876", "Placed 113", "Backtracks 105")
	d.keys("b").shows("The solution is reported")
	d.keys("end").shows("step 17,776 of 17,776", "Tried 15,720", "Nothing is left")
	d.keys("N").shows("solution 92 is 73025164").keys("n").shows("There is no later solution.")
}

func TestEscStopsASeekWhereItHasCome(t *testing.T) {
	d := drive(t, small, tracing("queens", 0), queensOfSize(20)).keys("end")
	d.await("the seek to be under way", func() bool { return d.player().Shown > 10*search.Reach })
	reached := d.player().Shown
	trace := d.keys("esc").front.(interface{ State() player.ReelState })
	d.await("it to settle", func() bool { return trace.State() == player.Idle })
	if at := d.player().Shown; at < reached || d.front.Busy() {
		t.Errorf("it had reached step %d, and now stands at %d", reached, at)
	}
}

func TestPlayingAtFullSpeedEndsOnTheLastStep(t *testing.T) {
	drive(
		t,
		small,
		tracing("cube", 0),
	).keys("+ + + + + + + + space").
		shows("step 178,880 of 178,880", "Solutions 144", "paused")
}

func TestSliderTraceFollowsTheChosenSearch(t *testing.T) {
	d := drive(t, small, tracing("slider", 0)).keys("b end").shows("a path of 14 moves", "Expanded 5,960", "Queue")
	d.keys("d end").shows("Expanded 69,188", "Stack")
}

func TestPermuteScreens(t *testing.T) {
	d := drive(t, small).keys("3 g 7 enter").shows(`Permutation 7 is "bbca"`, "12 of the 24 orders would be repeats")
	d.keys("i enter").
		shows("The text is empty").
		paste("a\x1bb").
		shows(`control character \x1b`).
		keys("esc").
		shows("7 of 12")
	d.paste("é猫👩‍🔬").keys("enter end").shows("6 of 6")
	d.keys("i aab enter tab g 9 enter").shows("Skip the")
}

func TestCubeScreens(t *testing.T) {
	d := drive(t, small).keys("4").shows("1 4 6 7 8 5 3 2", "Arrangements 144", "18 = 18").keys("u").shows("1 of 3")
	d.keys("i 1,2,3,4,5,6,7 enter").shows("7 numbers, not 8").keys(",9 enter").shows("There is no solution")
}

func TestCubePlay(t *testing.T) {
	d := drive(t, small).keys("4 shift+tab").shows("front 10 ≠ 26 back")
	d.keys("enter right enter").
		shows("front 14 ≠ 22 back", "Swaps made 1").
		keys("backspace").
		shows("front 10 ≠ 26 back")
	d.keys("t").shows("Hint: swap corners").keys("f").shows("Solved. Every face sums to 18")
}

func BenchmarkTraceStep(b *testing.B) {
	for _, puzzle := range []string{"queens", "slider", "cube"} {
		for _, key := range []string{"right", "left"} {
			b.Run(puzzle+"/"+key, func(b *testing.B) {
				d := drive(b, large, tracing(puzzle, 10_000)).idle()
				for b.Loop() {
					d.keys(key).idle().View()
				}
			})
		}
	}
}

func TestLongInputsAreShownWhole(t *testing.T) {
	d := drive(
		t,
		small,
		tracing("cube", 0),
	).keys("i 1,2,3,4,5,6,7,-1000000000000000 enter").
		shows("a7 -1000000000000000")
	d.keys("3 shift+tab").
		paste("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789+=").
		keys("enter").
		shows("Exactly", "000.")
}
