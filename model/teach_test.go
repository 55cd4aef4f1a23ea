package model

import (
	"strings"
	"testing"

	"boardwalk/model/internal/sliderui"
	"boardwalk/solver/slider"
)

func TestAClickerDrivesTheProjectorView(t *testing.T) {
	d := drive(
		t,
		small,
	).idle().
		keys("z pgdown pgdown pgdown pgup").
		shows("m[06357142] = #2 Mirrored + Rotated 270", "solution 3 of 92").
		lacks("Backtracking")
	if got := strings.Join(d.place().Words(), " "); got != "queens 8 --at 3 --projector" {
		t.Errorf("it would reopen with %s", got)
	}
}

func TestPredictTellsWhyAndKeepsScore(t *testing.T) {
	d := drive(
		t,
		small,
		tracing("queens", 1),
		queensOfSize(4),
	).idle().
		keys("p").
		shows("Where does row 1's next queen go?")
	d.keys("d").shows("Not quite. The row is not used up: no queen attacks column 2.", "score 0 of 1")
	d.keys("enter").shows("row 2's next queen").keys("d").shows("Right. Row 2 has no safe square", "score 1 of 2")
	d.keys("p").shows("Your score is 1 of 2.")
}

func TestPredictWorksForEachSearch(t *testing.T) {
	for keys, question := range map[string]string{
		"2 b": "leaves the queue",
		"2 d": "leaves the stack",
		"3":   "What does walk(0) do next?",
		"4":   "What does walk(0) do next?",
	} {
		drive(t, small, tracing("queens", 0)).keys(keys + " p").shows(question).keys("enter").shows("of 1")
	}
	drive(
		t,
		small,
		tracing("slider", 0),
		withPart(func(s *sliderui.Part) { s.Algorithm = &slider.AStar }),
	).keys("p").
		shows("leaves the heap", "g 1, h")
}
