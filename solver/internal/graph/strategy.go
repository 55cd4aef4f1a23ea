package graph

import (
	"boardwalk/solver/search"
	"boardwalk/solver/tree"
)

// Strategy is what sets one search apart from the others.
type Strategy struct {
	Name, Title, About string
	Basis              Basis
	Deepening          bool // it keeps only a path, and no frontier
	GoalTests          bool // it follows Rules.GoalTest
	Limits             bool // it follows Rules.DepthLimit

	structure string // what sentences call the frontier
	take, add string // its own lines of pseudocode
	lastFirst bool   // it makes children last to first, so that a stack gives them up in order
	requeues  bool   // it adds a state again when that is reached more cheaply
}

// Run is one search of one problem.
type Run interface {
	search.Run[Snapshot[State]]
	// Bytes is what the search may hold after one more expansion.
	Bytes() int64
	Record(*tree.Recorder) func(search.Action)
	// HasReached reports whether a state has joined the frontier.
	HasReached(State) bool
	// recording is what Record has noted beside the tree.
	recording() *recording
}

// New prepares a search.
func (s Strategy) New(setup Setup) Run {
	setup.Rules = s.Follows(setup.Rules)
	if s.Deepening {
		return newDeepening(s, setup)
	}
	return newFrontierSearch(s, setup)
}

// Follows returns the rules as the strategy applies them, with the usual one for each that it has no use for.
func (s Strategy) Follows(rules Rules) Rules {
	if s.Basis != ByF {
		rules.Weight = Weight{}
	}
	if !s.GoalTests {
		rules.GoalTest = OnExpand
	}
	if !s.Limits {
		rules.DepthLimit = DepthLimit{}
	}
	if !s.HasTies() {
		rules.Ties = LowerH
	}
	if s.Deepening && (rules.Skip == SkipReached || rules.Skip == SkipExpanded) { // it has no such set
		rules.Skip = SkipCycles
	}
	return rules
}

// HasTies reports whether the strategy keeps a heap.
func (s Strategy) HasTies() bool { return !s.Deepening && s.Basis != ByDepth }

// takesCheaperWays is true of any search under a depth limit. An earlier visit
// to a state may have had fewer moves left, and been cut off just short of the goal.
func (s Strategy) takesCheaperWays(rules Rules) bool { return s.requeues || rules.DepthLimit.IsSet() }

func (s Strategy) measure(setup Setup) Measure {
	return Measure{Basis: s.Basis, Unit: setup.Unit, Weight: setup.Rules.Weight}
}
