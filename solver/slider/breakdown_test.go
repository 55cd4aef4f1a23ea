package slider

import (
	"slices"
	"strings"
	"testing"

	"boardwalk/solver/search"
)

func TestABreakdownAddsUpToTheSearchsOwnEstimate(t *testing.T) {
	random := search.NewRandom(13)
	for _, shape := range []Shape{{2, 2}, {2, 7}, {3, 3}, {4, 4}, {9, 2}} {
		for range 300 {
			board, goal := Random(shape, random), Random(shape, random)
			for _, h := range Heuristics {
				if got, want := h.Breakdown(board, goal).H, h.StandIn().estimate(board, goal); got != want {
					t.Fatalf("%s from %s to %s: %d, want %d", h, board, goal, got, want)
				}
			}
		}
	}
}

func TestABreakdownBlamesTheTileThatIsInTheWay(t *testing.T) {
	problem := problemOf(t, "312/450")
	got := LinearConflict.Breakdown(problem.Start, problem.Goal).Shares
	want := []Share{{Right: 2, Detour: 2, Moves: 4}, {Right: -1, Moves: 1}, {Right: -1, Moves: 1}, {}, {}, {}}
	if !slices.Equal(got, want) {
		t.Errorf("%v, want %v", got, want)
	}
}

func TestAPresetForAnotherGoalIsAsFarFromIt(t *testing.T) {
	for goal, distances := range map[string]map[string]int{
		"012345678": {"easy": 5, "medium": 14, "hard": 31},
		"123804765": {"easy": 5, "hard": 30}, // no board is further from the spiral
	} {
		for name, want := range distances {
			problem := Problem{Goal: mustParse(t, goal)}
			problem.Start = PresetFor(t.Context(), name, problem.Goal)
			if got := len(AStar.Solve(t.Context(), problem, nil).Moves); got != want {
				t.Errorf("%s for %s is %d moves away, want %d", name, goal, got, want)
			}
		}
	}
}

func TestParityNamesTheGoalsOrderWhereItIsNotTheUsualOne(t *testing.T) {
	for goal, want := range map[string]string{
		"123456780": "1 pair of tiles out of order", "231456780": "3 pairs of tiles out of the goal's order",
	} {
		if got := ParityOf(mustParse(t, "123456870"), mustParse(t, goal)).Explain(); !strings.Contains(got, want) {
			t.Errorf("%s: %s", goal, got)
		}
	}
}
