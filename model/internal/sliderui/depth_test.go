package sliderui

import (
	"context"
	"testing"

	"boardwalk/solver/search"
	"boardwalk/solver/slider"
)

func TestGoalsShareACensusAndKeepTheirBoards(t *testing.T) {
	clear(censuses.taken)
	stopped, stop := context.WithCancel(t.Context())
	stop()
	for _, typed := range []string{"123/450", "541/230", "012/345", "053/124", "12/34/50", "123456780", "876543210"} {
		goal, err := slider.Parse(typed, slider.Shape{})
		if err != nil {
			t.Fatal(err)
		}
		censusLike(stopped, goal) // which must not be kept
		want, _ := slider.TakeCensus(t.Context(), goal).Random(20, search.NewRandom(7))
		if got, err := randomAtDepth(t.Context(), goal, 20, search.NewRandom(7)); err != nil || got != want {
			t.Errorf("for %s the board is %s, not %s: %v", typed, got, want, err)
		}
	}
	if len(censuses.taken) != 4 {
		t.Errorf("%d censuses are kept", len(censuses.taken))
	}
}
