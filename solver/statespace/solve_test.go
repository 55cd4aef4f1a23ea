package statespace_test

import (
	"fmt"
	"slices"
	"testing"

	"boardwalk/solver/internal/graph"
	"boardwalk/solver/search"
	"boardwalk/solver/statespace"
	"boardwalk/solver/tree"
)

// eachSearch visits every algorithm under every rule that it follows, on some random graphs.
func eachSearch(graphs int, visit func(statespace.Algorithm, statespace.Problem)) {
	random := search.NewRandom(23)
	for i := range graphs {
		problem := statespace.Problem{Space: randomTable(random), Memory: 1 << 17}
		problem.Rules.Weight, _ = graph.ParseWeight([]string{"1", "1.5"}[i%2])
		for _, algorithm := range statespace.Algorithms {
			for _, problem.Rules.Skip = range statespace.Skips {
				for _, problem.Rules.Ties = range statespace.TieRules {
					if algorithm.Follows(problem.Rules).Ties == problem.Rules.Ties {
						visit(algorithm, problem)
					}
				}
			}
		}
	}
}

func TestEverySearchAndRuleAgainstTheOracle(t *testing.T) {
	outcomes := map[search.Outcome]int{}
	eachSearch(150, func(algorithm statespace.Algorithm, problem statespace.Problem) {
		rules := problem.Rules
		want := consult(algorithm, problem)
		got := algorithm.Solve(t.Context(), problem, nil)
		outcomes[got.Outcome]++
		shared := min(len(got.History.States), len(want.expanded))
		right := slices.Equal(got.History.States[:shared], want.expanded[:shared])
		switch {
		case want.gaveUp():
			right = right && (got.Outcome == search.Stuck || got.Expanded >= patience)
		case want.found != nil:
			right = right && slices.Equal(got.Path(), want.found.states) &&
				float64(got.Solution.Cost) == want.found.g &&
				got.Expanded == int64(len(want.expanded))
		default:
			right = right && got.Outcome == search.Exhausted && got.Expanded == int64(len(want.expanded))
		}
		if !right {
			t.Fatalf("%s, skip %s, ties %s, on %+v:\nended as %d after %v, want %v and %v", got.Name(), rules.Skip,
				rules.Ties, problem.Space, got.Outcome, got.History.States, want.expanded, want.found)
		}
	})
	if outcomes[search.Found] == 0 || outcomes[search.Exhausted] == 0 ||
		outcomes[search.Stuck] < 10*outcomes[search.Limit] {
		t.Errorf("the outcomes are %v: want some of each, and nearly every endless search proved so", outcomes)
	}
}

func TestEveryStepHasALineASentenceAndATrueQuestion(t *testing.T) {
	eachSearch(25, func(algorithm statespace.Algorithm, problem statespace.Problem) {
		traced := algorithm.For(problem)
		frames := []search.Frame[statespace.Snapshot]{{State: traced.New(problem).Snapshot()}}
		traced.Trace(problem, 1, func(frame search.Frame[statespace.Snapshot]) bool {
			frames = append(frames, frame)
			return len(frames) < 40
		})
		for i, frame := range frames[1:] {
			if line := traced.Steps[frame.Action].Line; line < 1 || line > len(traced.Code) || traced.Say(frame) == "" {
				t.Fatalf("%s lights line %d of %q at step %d", algorithm, line, traced.Code, frame.Step)
			}
			question, asked := traced.Ask(frames[i], frames[i+1:])
			if !asked || algorithm.Deepening {
				continue
			}
			answer := frames[i].State.Frontier[question.Choices[question.Answer].Mark]
			if answer != frame.State.Current {
				t.Fatalf("%s answers %v, but takes %v", algorithm, answer, frame.State.Current)
			}
		}
	})
}

func TestATreeHasTheSearchsOwnNodes(t *testing.T) {
	eachSearch(25, func(algorithm statespace.Algorithm, problem statespace.Problem) {
		result := algorithm.Solve(t.Context(), problem, nil)
		if result.Outcome != search.Found {
			return
		}
		recorded := algorithm.Tree(t.Context(), problem, tree.Options{})
		whole := recorded.Whole()
		goal := whole.Solutions(tree.None)[0]
		if !slices.Equal(recorded.Way(goal), result.Path()) || recorded.Node(goal).G != result.Solution.Cost {
			t.Fatalf("%s has the way %v in its tree, want %v", algorithm, recorded.Way(goal), result.Path())
		}
		if !algorithm.Deepening && int64(whole.Frontier()) != result.Waiting {
			t.Fatalf("%s has a frontier of %d in its tree, want %d", algorithm, whole.Frontier(), result.Waiting)
		}
	})
}

func TestADictatedSearchIsJudgedByItsOwnRule(t *testing.T) {
	edge := func(to statespace.State, cost statespace.Cost) statespace.Edge {
		return statespace.Edge{To: to, Cost: cost}
	}
	fork := table{
		edges: [][]statespace.Edge{{edge(1, 1), edge(2, 1), edge(3, 2)}, {}, {}, {edge(4, 1)}, {}},
		h:     make([]statespace.Cost, 5), goals: []statespace.State{4}, names: []string{"S", "A", "B", "C", "G"},
	}
	picks := &statespace.Dictation{States: []statespace.State{0, 2, 3, 4}}
	result := statespace.UniformCost.Solve(t.Context(), statespace.Problem{Space: fork, Dictated: picks}, nil)
	var fair []bool
	for _, verdict := range result.Verdicts {
		fair = append(fair, verdict.Fair)
	}
	if got := fmt.Sprint(fair, result.Path()); got != "[true true false false] [0 3 4]" {
		t.Errorf("got %s: B ties with A, but C and G cost more than A", got)
	}
}
