package sliderui

import (
	"slices"
	"testing"

	"boardwalk/solver/slider"
)

func TestTheSuiteKeepsItsDepthsUnderAnyGoal(t *testing.T) {
	for home := range 9 {
		tiles := slices.Insert([]byte("52718364"), home, '0')
		goal, _ := slider.Parse(string(tiles), slider.Classic)
		census := slider.TakeCensus(t.Context(), goal)
		boards := suiteFor(goal)
		if len(boards) < 20 {
			t.Fatalf("%s has %d boards", goal, len(boards))
		}
		for _, b := range boards {
			start, err := slider.Parse(b.tiles, slider.Classic)
			if err != nil {
				t.Fatal(err)
			}
			depth, solvable := census.Distance(start)
			switch {
			case solvable == (b.tag == unsolvable), solvable && depth != b.depth:
				t.Errorf("%s to %s: %+v, but its depth is %d", start, goal, b, depth)
			case b.tag == deepest && depth != len(census.States)-1:
				t.Errorf("%s is not among the deepest for %s", start, goal)
			}
		}
	}
}

func TestTheTrapsCatchGreedyAndWeightedSearchInEveryOrder(t *testing.T) {
	double, _ := slider.ParseWeight("2")
	for _, boards := range suites {
		goal, _ := slider.Parse(boards[0].tiles, slider.Classic)
		for _, b := range boards {
			if b.tag != greedyTrap && b.tag != weightTrap {
				continue
			}
			start, _ := slider.Parse(b.tiles, slider.Classic)
			for _, order := range slider.Orders() {
				problem := slider.Problem{Start: start, Goal: goal, Rules: slider.Rules{Order: order}, Weight: double}
				greedy := len(slider.Greedy.Solve(t.Context(), problem, nil).Moves)
				weighted := len(slider.AStar.Solve(t.Context(), problem, nil).Moves)
				if greedy == b.depth || (weighted > b.depth) != (b.tag == weightTrap) {
					t.Errorf("%+v in the order %s: greedy %d, weighted %d", b, order, greedy, weighted)
				}
			}
		}
	}
}

func TestASearchGetsOnlyBoardsWithinItsReach(t *testing.T) {
	none, far := suiteBoard{tag: unsolvable}, suiteBoard{depth: 31, tag: deepest}
	for _, each := range []struct {
		algorithm            slider.Algorithm
		remembers, none, far bool
	}{
		{slider.BFS, true, true, true}, {slider.BFS, false, false, false},
		{slider.IDDFS, true, false, false}, {slider.IDAStar, true, false, true},
	} {
		a := &each.algorithm
		if none.suits(a, each.remembers) != each.none || far.suits(a, each.remembers) != each.far {
			t.Errorf("%s, remembering: %v", a.Name, each.remembers)
		}
	}
}
