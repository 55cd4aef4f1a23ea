package statespace

import (
	"context"

	"boardwalk/solver/internal/graph"
	"boardwalk/solver/search"
	"boardwalk/solver/tree"
)

// Algorithm is a way to search any space.
type Algorithm struct {
	Name, Title, About string
	Informed           bool // it uses h
	Weighs             bool // it follows Rules.Weight
	HasTies            bool // it follows Rules.Ties
	Deepening          bool // it keeps only a path, and no frontier

	strategy graph.Strategy
}

func (a Algorithm) String() string { return a.Name }

// The searches.
var (
	BFS         = algorithmOf(graph.BFS)
	DFS         = algorithmOf(graph.DFS)
	IDDFS       = algorithmOf(graph.IDDFS)
	UniformCost = algorithmOf(graph.UniformCost)
	Greedy      = algorithmOf(graph.Greedy)
	AStar       = algorithmOf(graph.AStar)
	IDAStar     = algorithmOf(graph.IDAStar)
)

// Algorithms is the table that the app, the commands and the help all read.
var Algorithms = []Algorithm{BFS, DFS, IDDFS, UniformCost, Greedy, AStar, IDAStar}

func algorithmOf(s graph.Strategy) Algorithm {
	return Algorithm{
		Name:      s.Name,
		Title:     s.Title,
		About:     s.About,
		Informed:  s.Basis.Informed(),
		Weighs:    s.Basis == graph.ByF,
		HasTies:   s.HasTies(),
		Deepening: s.Deepening,
		strategy:  s,
	}
}

// Follows returns the rules as the algorithm applies them, with the usual one for each that it has no use for.
func (a Algorithm) Follows(rules Rules) Rules { return a.strategy.Follows(rules) }

// TitleUnder names the algorithm with its weight.
func (a Algorithm) TitleUnder(rules Rules) string {
	if weight := a.Follows(rules).Weight; weight.IsSet() {
		return a.Title + " w=" + weight.String()
	}
	return a.Title
}

// For returns the search to trace on a problem, with the pseudocode of the problem's rules.
func (a Algorithm) For(p Problem) search.Algorithm[Problem, Snapshot] {
	number := func(state State) []int { return []int{int(state)} }
	words := graph.Words[State]{Name: p.Space.Name, Spelled: p.Space.Name, Numbers: number}
	script := graph.ScriptOf(a.strategy, p.Rules, words)
	return search.Algorithm[Problem, Snapshot]{
		Name:   a.Name,
		Title:  a.TitleUnder(p.Rules),
		About:  a.About,
		Code:   script.Code,
		Steps:  script.Steps,
		New:    func(p Problem) search.Run[Snapshot] { return a.strategy.New(p.setup()) },
		Ask:    script.Ask,
		Askers: script.Askers,
	}
}

// Tree records the search.
func (a Algorithm) Tree(ctx context.Context, p Problem, options tree.Options) *Tree {
	return a.strategy.Record(ctx, p.setup(), options)
}

// WithFrontier is the algorithm itself, or for a deepening one its like that has a frontier to pick from.
func (a Algorithm) WithFrontier() Algorithm {
	switch {
	case a.Deepening && a.Informed:
		return AStar
	case a.Deepening:
		return BFS
	}
	return a
}
