package cube

import (
	"slices"
	"testing"
)

func TestTurnsJoinExactlyTheArrangementsOfAClass(t *testing.T) {
	found := Solve(t.Context(), Corners{1, 2, 3, 4, 5, 6, 7, 8})
	mirrored := 0
	for _, goal := range found.All {
		for _, first := range found.Unique {
			turns, joined := first.Corners.TurnsTo(goal.Corners)
			if joined != (first.Class == goal.Class) {
				t.Fatalf("%v to %v: joined is %v", first, goal, joined)
			}
			cube := first.Corners
			for _, turn := range turns {
				cube = cube.Turned(turn)
			}
			if joined && cube != goal.Corners {
				t.Fatalf("%v make %v of %v, not %v", turns, cube, first, goal)
			}
			if slices.Contains(turns, Mirror) {
				mirrored++
			}
		}
	}
	if mirrored != 72 {
		t.Errorf("%d of the 144 need a mirror, want half", mirrored)
	}
}

func TestTurnsTakeTheFrontWhereTheirNamesSay(t *testing.T) {
	for turn, want := range map[Turn][4]int{
		Mirror: {1, 0, 3, 2}, TurnRight: {1, 5, 3, 7}, TurnLeft: {4, 0, 6, 2}, TurnUp: {4, 5, 0, 1},
		TurnDown: {2, 3, 6, 7}, TurnClockwise: {1, 3, 0, 2}, TurnAnticlockwise: {2, 0, 3, 1},
	} {
		if got := [4]int{turn.Of(0), turn.Of(1), turn.Of(2), turn.Of(3)}; got != want {
			t.Errorf("turn %d takes the front to %v, want %v", turn, got, want)
		}
	}
}
