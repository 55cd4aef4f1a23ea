// Package graph searches for a path in any problem that gives a start, a goal test and successors with costs.
//
// It has two loops. The one in frontier_search.go is BFS, DFS, uniform cost, greedy search and A*, and the
// one in deepening.go is iterative deepening and IDA*. The pseudocode, the sentences, the questions and
// the recording of a tree come with them, so a problem has only to name and draw its states.
package graph

// State is a problem's own number for one of its states, counted from 0. With numbers, a search
// can keep what it knows in plain arrays, and a problem can pack its states as tightly as it likes.
type State int32

// Cost is a whole number of a problem's units, so that sums and ties are exact.
type Cost int64

// Move is a problem's own label for an edge, such as the way that the gap goes. It need not have one.
type Move uint8

// Edge leads from a state to one of its successors.
type Edge struct {
	To   State
	Move Move
	Cost Cost
}

// Problem is what a search is given.
type Problem interface {
	Start() State
	IsGoal(State) bool
	// Successors appends the edges that leave a state, in the order in which they are to be tried.
	Successors(of State, edges []Edge) []Edge
	// H guesses the cost from a state to the nearest goal.
	H(State) Cost
	// Compare puts two states in alphabetical order, for the tie rule of that name.
	Compare(a, b State) int
	// Bytes is the memory that the states may hold after one more call of Successors.
	Bytes() int64
}

// Setup is a problem with all that one search of it is told.
type Setup struct {
	Problem Problem
	Unit    Unit
	Rules   Rules
	Memory  int64 // bytes
	// KeepsHistory puts every expansion, and the whole frontier, into each snapshot.
	KeepsHistory bool
	// StopsEndless ends a tree search as Stuck once it is sure to go round a cycle for ever.
	StopsEndless bool
	// Solvable says that a goal is known to be in reach. The proof that a search is endless then
	// looks at only a few states, so the problem may have far too many to list.
	Solvable bool
	// Dictated, if it is not nil, chooses the nodes that leave the frontier. The search
	// stops at one that is not waiting.
	Dictated *Dictation
	// PackMove, if it is not nil, makes a recorded tree keep only these moves, from which the problem
	// rebuilds its states. Such a tree also has one node for a waiting state, under its best parent.
	PackMove func(Branch) TreeMove
}
