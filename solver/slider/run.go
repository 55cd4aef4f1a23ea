package slider

import (
	"boardwalk/solver/internal/graph"
	"boardwalk/solver/search"
)

// run is a search of package graph, with boards in its snapshots.
type run struct {
	graph.Run
	problem   Problem
	states    states
	goal      graph.State // noBoard for a search that keeps no frontier
	heuristic estimator   // nil for a blind search
}

func newRun(strategy graph.Strategy, p Problem) *run {
	r := &run{problem: p}
	if strategy.Basis.Informed() {
		r.heuristic = p.estimator()
	}
	rules := p.rulesFor(strategy)
	var dictated *graph.Dictation
	if rules.Skip == graph.SkipParent {
		r.states = newPathStates(p, r.heuristic)
		rules.Skip = graph.SkipNothing // these states leave the parent out themselves
	} else {
		stored := newStoredStates(p, r.heuristic)
		r.states = stored
		r.goal = stored.goal
		dictated = stored.dictation(p.replay)
	}
	setup := r.setup(rules)
	setup.Dictated = dictated
	setup.StopsEndless = p.StopsEndless && p.Skip == graph.SkipNothing
	r.Run = strategy.New(setup)
	return r
}

func newBidirectionalRun(p Problem) search.Run[Snapshot] {
	stored := newStoredStates(p, nil)
	r := &run{problem: p, states: stored}
	undo := func(move graph.Move) graph.Move { return graph.Move(Move(move).Opposite()) }
	r.Run = graph.NewBidirectional(r.setup(graph.Rules{}), stored.goal, undo)
	return r
}

func (r *run) setup(rules graph.Rules) graph.Setup {
	return graph.Setup{
		Problem:  r.states,
		Unit:     graph.Moves,
		Rules:    rules,
		Memory:   r.problem.memory(),
		Solvable: ParityOf(r.problem.Start, r.problem.Goal).Solvable(),
		PackMove: movePacker(r.problem.Start.Shape, r.states),
	}
}

// rulesFor has a deepening search skip only the move that undoes the last one, in place of the states
// that it would have to remember.
func (p Problem) rulesFor(strategy graph.Strategy) graph.Rules {
	rules := graph.Rules{Skip: p.Skip, Ties: p.Ties, GoalTest: p.GoalTest, Weight: p.Weight, DepthLimit: p.DepthLimit}
	if strategy.Deepening && !p.Forgets() {
		rules.Skip = graph.SkipParent
	}
	return rules
}

// Snapshot copies what a screen shows of the search.
func (r *run) Snapshot() Snapshot {
	numbered := r.Run.Snapshot()
	s := snapshotOf(graph.WithValues(numbered, r.states.board))
	for _, state := range numbered.Cycle {
		s.cycle = append(s.cycle, r.states.board(state))
	}
	s.Goal = r.problem.Goal
	s.GoalWaits = s.Moves == nil && r.HasReached(r.goal)
	s.DepthLimit = r.problem.DepthLimit
	return s
}
