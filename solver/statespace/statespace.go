// Package statespace runs the textbook's searches on any problem whose states have names.
// It is the public face of solver/internal/graph, where the loops are.
//
// A problem implements Space. Each Algorithm then solves it, traces it with its pseudocode, sentences and
// questions, and records its tree.
package statespace

import (
	"boardwalk/solver/internal/graph"
	"boardwalk/solver/search"
)

// Space is a problem's states. A number always means the same state, and searches may share a Space.
type Space interface {
	Start() State
	IsGoal(State) bool
	// Successors appends the edges that leave a state, in the order in which they are to be tried.
	Successors(of State, edges []Edge) []Edge
	// H guesses the cost from a state to the nearest goal.
	H(State) Cost
	// Unit is the Cost that is written as 1.
	Unit() Unit
	Name(State) string
	// Compare puts two states in alphabetical order.
	Compare(a, b State) int
}

// Problem is a space with the rules to search it by.
type Problem struct {
	Space  Space
	Rules  Rules
	Memory int64 // bytes; 0 means search.DefaultMemory
	// StopsEndless ends a tree search as Stuck once it is sure to go round a cycle for ever.
	StopsEndless bool
	// Dictated, if it is not nil, chooses the nodes that leave the frontier, as a player does.
	Dictated *Dictation
}

// The words of a problem.
type (
	// State is a space's number for one of its states, counted from 0.
	State = graph.State
	// Cost is a whole number of a space's units, so that sums and ties are exact.
	Cost = graph.Cost
	// Unit is the Cost that is written as 1. With a Unit of 100, a Cost of 250 is written 2.5.
	Unit = graph.Unit
	// Edge leads from a state to one of its successors.
	Edge = graph.Edge
	// Rules are the choices in which courses differ. The zero value is the textbook's.
	Rules = graph.Rules
	// Skip is which states a search does not look at again.
	Skip = graph.Skip
	// Ties is which of two nodes leaves a heap first when their priorities are equal.
	Ties = graph.Ties
	// Dictation lists the states that a search is to take, in order.
	Dictation = graph.Dictation
)

// The rules for skipping.
const (
	SkipReached  = graph.SkipReached
	SkipExpanded = graph.SkipExpanded
	SkipCycles   = graph.SkipCycles
	SkipNothing  = graph.SkipNothing
)

// The rules for ties.
const (
	LowerH       = graph.LowerH
	Oldest       = graph.Oldest
	Newest       = graph.Newest
	Alphabetical = graph.Alphabetical
)

// Weight is the W of f = g + W·h. The zero value is 1, which is no weight.
type Weight = graph.Weight

// ParseWeight reads a number from 1 to 100, with up to three decimals.
func ParseWeight(typed string) (Weight, error) { return graph.ParseWeight(typed) }

// The tables of the rules, each with its default first.
var (
	Skips    = []Skip{SkipReached, SkipExpanded, SkipCycles, SkipNothing}
	TieRules = []Ties{LowerH, Oldest, Newest, Alphabetical}
)

// The words of a search.
type (
	// Snapshot is a search at one step.
	Snapshot = graph.Snapshot[State]
	// Node is a state with the way that it was reached.
	Node = graph.Node[State]
	// Measure says what a search orders its nodes by, and writes its numbers.
	Measure = graph.Measure
	// Verdict is how one dictated choice stands to the search's own rule.
	Verdict = graph.Verdict
	// Tree is the tree of a search, with a state at each node.
	Tree = graph.Tree
)

// What a search may order or bound its nodes by.
const (
	ByDepth = graph.ByDepth
	ByG     = graph.ByG
	ByH     = graph.ByH
	ByF     = graph.ByF
)

// The fates of a child that a picture tells apart.
const (
	Added   = graph.Added
	Cheaper = graph.Cheaper
)

// fixed is a space as a problem of package graph. It holds no more as a search goes on.
type fixed struct{ Space }

func (fixed) Bytes() int64 { return 0 }

func (p Problem) setup() graph.Setup {
	return graph.Setup{
		Problem:      fixed{p.Space},
		Unit:         p.Space.Unit(),
		Rules:        p.Rules,
		Memory:       search.Memory(p.Memory),
		KeepsHistory: true,
		StopsEndless: p.StopsEndless,
		Dictated:     p.Dictated,
	}
}
