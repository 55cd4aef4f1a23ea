package model

import (
	"strings"
	"testing"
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
		predicting,
	).shows("Where does row 1's next queen go?")
	d.keys("d").shows("Not quite. The row is not used up: no", "queen attacks column 2.")
	d.keys("enter").shows("row 2's next queen").keys("d").shows("Right. Row 2 has no safe square", "2 of 8, score 1")
	d.keys("p").shows("Your score is 1 of 2.")
}

func TestPredictWorksForEachSearch(t *testing.T) {
	for line, question := range map[string]string{
		"slider --algorithm bfs":   "leaves the queue",
		"slider --algorithm dfs":   "leaves the stack",
		"slider --algorithm astar": "leaves the heap",
		"permute":                  "What does walk(0) do next?",
		"cube":                     "What does walk(0) do next?",
	} {
		drive(t, small, atLine(t, line+" --mode trace --predict")).shows(question).keys("a").shows("✓ right")
	}
}
