package statespace_test

import (
	"slices"
	"strings"
	"testing"

	"boardwalk/solver/search"
	"boardwalk/solver/statespace"
)

func logOf(states []statespace.State) (log []statespace.Logged) {
	for i, state := range states {
		log = append(log, statespace.Logged{Line: i + 1, State: state})
	}
	return log
}

// The judge is told neither the oracle's rules nor the order of its neighbours.
func TestTheLogOfAnyRightProgramHasNoMistake(t *testing.T) {
	random := search.NewRandom(5)
	eachSearch(60, func(algorithm statespace.Algorithm, problem statespace.Problem) {
		if algorithm.Deepening {
			return
		}
		theirs := problem.Space.(table)
		theirs.edges = slices.Clone(theirs.edges)
		for from, edges := range theirs.edges {
			theirs.edges[from] = slices.Clone(edges)
			search.Shuffle(random, theirs.edges[from])
		}
		rules := problem.Rules
		program := &oracle{
			table:  theirs,
			name:   algorithm.Name,
			skip:   rules.Skip.String(),
			ties:   rules.Ties.String(),
			weight: 1,
		}
		program.searchFrontier()
		if len(program.expanded) == 0 || program.gaveUp() {
			return
		}
		review, _ := algorithm.Review(t.Context(), statespace.Problem{Space: problem.Space}, logOf(program.expanded))
		if review.Mistaken {
			t.Fatalf("%s, skip %s, ties %s, on %+v, expands %v: %s",
				algorithm, rules.Skip, rules.Ties, theirs, program.expanded, review.Sentence)
		}
	})
}

func TestTheFirstImpossibleStepOfALogIsExplained(t *testing.T) {
	const s, a, b, c, g = 0, 1, 2, 3, 4
	fork := table{
		edges: [][]statespace.Edge{
			{{To: a, Cost: 2}, {To: b, Cost: 1}},
			{{To: c, Cost: 1}},
			{{To: g, Cost: 9}},
			{{To: g, Cost: 1}},
			{},
		},
		h:     []statespace.Cost{0, 2, 9, 1, 0},
		goals: []statespace.State{g},
		names: []string{"S", "A", "B", "C", "G"},
	}
	for want, states := range map[string][]statespace.State{
		"Line 2: you took B with f = 10 while A with f = 4 was waiting.": {s, b, a, c},
		"Line 1: you took A first":                                       {a, c},
		"Line 2: you took C, which is not waiting":                       {s, c},
		"Line 3: you took A again":                                       {s, a, a},
		"The log ends before the goal is due.":                           {s, a},
		"No mistake: A* with skip reached could make these 3 expansions": {s, a, c, s, a, c, g},
	} {
		review, replay := statespace.AStar.Review(t.Context(), statespace.Problem{Space: fork}, logOf(states))
		if !strings.Contains(review.Sentence, want) || review.Mistaken != strings.HasPrefix(want, "Line") {
			t.Errorf("%v: %q, want %q", states, review.Sentence, want)
		}
		var atStep statespace.Snapshot
		steps, _ := statespace.AStar.For(replay).Trace(replay, 1, func(f search.Frame[statespace.Snapshot]) bool {
			if f.Step == review.Step {
				atStep = f.State
			}
			return true
		})
		tookB := strings.Contains(want, "took B")
		if tookB && atStep.Current.State != b || !tookB && review.Step != steps {
			t.Errorf("%v: step %d of %d is marked, at %v", states, review.Step, steps, atStep.Current)
		}
	}
}
