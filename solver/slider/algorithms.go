package slider

import (
	"cmp"

	"boardwalk/solver/internal/graph"
	"boardwalk/solver/search"
	"boardwalk/solver/slider/internal/pattern"
)

// Problem is a board to solve, and the rules to count by.
type Problem struct {
	Start, Goal Board
	Rules
	Heuristic  Heuristic
	Values     *Values    // for the heuristic Yours; their goal must be this one
	Weight     Weight     // on h, for A* and IDA*
	DepthLimit DepthLimit // for DFS
	Skip       Skip       // which states a search does not look at again
	Ties       Ties       // for the searches that keep a heap
	Memory     int64      // bytes; 0 means search.DefaultMemory
	Threads    int        // for the pattern search; 0 means one for each core
	// StopsEndless ends a traced tree search as Stuck once it is sure to go round a cycle for ever. Solve always does.
	StopsEndless bool

	replay *replay // nil unless the search takes the steps of a log
}

func (p Problem) memory() int64 { return search.Memory(p.Memory) }

func (p Problem) estimator() estimator {
	if p.Heuristic == Yours {
		return p.Values
	}
	return cmp.Or(p.Heuristic, Manhattan).toward(p.Goal)
}

// estimate is the heuristic's guess for the start.
func (p Problem) estimate() int { return p.estimator().of([]byte(p.Start.tiles)) }

// Admissible reports whether the problem's heuristic never guesses too many moves.
func (p Problem) Admissible() bool { return p.Heuristic != Yours || p.Values.admissible }

func (p Problem) consistent() bool {
	if p.Heuristic == Yours {
		return p.Values.consistent
	}
	return !p.Heuristic.row().inconsistent
}

// Algorithm is a way to search, with what it can promise.
type Algorithm struct {
	search.Algorithm[Problem, Snapshot]
	Shortest  bool // its path is a shortest one, unless it has a weight
	GoalTests bool // it follows Rules.GoalTest
	Informed  bool // it uses the problem's heuristic
	Deepening bool // it remembers no states, so it cannot prove a board unsolvable
	Weighs    bool // it follows the problem's weight
	Limits    bool // it follows the problem's depth limit
	HasTies   bool // it follows the problem's rule for ties

	strategy graph.Strategy // the zero value for the bidirectional search
	// script, if it is not nil, tells the search under a problem's rules.
	script func(Problem) graph.Script[Board]
}

type (
	traceable = search.Algorithm[Problem, Snapshot]
	step      = search.Step[Snapshot]
)

// The searches. Their loops are in solver/internal/graph, where they serve any problem.
var (
	BFS     = shortest(algorithmOf(graph.BFS))
	DFS     = algorithmOf(graph.DFS)
	IDDFS   = shortest(algorithmOf(graph.IDDFS))
	Greedy  = algorithmOf(graph.Greedy)
	AStar   = shortest(algorithmOf(graph.AStar))
	IDAStar = shortest(algorithmOf(graph.IDAStar))

	// UniformCost takes the steps of BFS unless its ties differ, since every move costs 1.
	UniformCost = shortest(algorithmOf(graph.UniformCost))

	Bidirectional = shortest(Algorithm{Algorithm: toldBy(traceable{
		Name:  "bidirectional",
		Title: "Bidirectional",
		About: "breadth first from both ends until they meet",
		New:   newBidirectionalRun,
	}, graph.BidirectionalScript(words))})
)

func algorithmOf(strategy graph.Strategy) Algorithm {
	script := func(p Problem) graph.Script[Board] { return graph.ScriptOf(strategy, p.rulesFor(strategy), words) }
	untold := traceable{
		Name:  strategy.Name,
		Title: strategy.Title,
		About: strategy.About,
		New:   func(p Problem) search.Run[Snapshot] { return newRun(strategy, p) },
	}
	return Algorithm{
		Algorithm: toldBy(untold, script(Problem{})),
		GoalTests: strategy.GoalTests,
		Informed:  strategy.Basis.Informed(),
		Deepening: strategy.Deepening,
		Weighs:    strategy.Basis == graph.ByF,
		Limits:    strategy.Limits,
		HasTies:   strategy.HasTies(),
		strategy:  strategy,
		script:    script,
	}
}

func shortest(a Algorithm) Algorithm {
	a.Shortest = true
	return a
}

// Algorithms is the table that the app, the commands and the help all read.
var Algorithms = []Algorithm{
	BFS,
	DFS,
	IDDFS,
	Bidirectional,
	UniformCost,
	Greedy,
	AStar,
	IDAStar,
}

// Quickest picks the search that finds a shortest path soonest: IDA*, with the
// strongest heuristic that repays its cost unless the problem names one. A problem with
// a weight gets A* instead, as does one with a rule that IDA* has no use for, or an h that may mislead it.
// One with a depth limit gets DFS.
func Quickest(problem Problem) (Algorithm, Problem) {
	switch {
	case problem.Weight.IsSet():
		problem.Heuristic = cmp.Or(problem.Heuristic, LinearConflict)
		return AStar, problem
	case problem.DepthLimit.IsSet():
		return DFS, problem
	case problem.Heuristic == Yours || problem.Ties != graph.LowerH || problem.Skip == graph.SkipExpanded:
		problem.Heuristic = cmp.Or(problem.Heuristic, LinearConflict)
		return AStar, problem
	}
	if problem.Start.Small() {
		problem.Heuristic = cmp.Or(problem.Heuristic, LinearConflict)
	}
	return IDAStar, problem
}

// leastForTables is the least estimate at which the pattern databases repay the time to build them.
const leastForTables = 16

func (p Problem) worthTables() bool {
	possible := p.Start.Shape == fifteen && p.memory() >= pattern.Bytes
	return possible && LinearConflict.estimate(p.Start, p.Goal) >= leastForTables
}

// heuristicFor is the heuristic that the algorithm uses on a problem. Unless one
// is named it is the textbook's, Manhattan, but IDA* on a larger board takes the strongest.
func (a Algorithm) heuristicFor(p Problem) Heuristic {
	switch {
	case !a.Informed:
		return 0
	case p.Heuristic == Yours && (p.Values == nil || p.Values.Goal() != p.Goal):
		return Manhattan
	case p.Heuristic != 0 && p.Heuristic.Suits(p.Start.Shape) == nil:
		return p.Heuristic
	case !a.Deepening || p.Start.Small():
		return Manhattan
	case p.worthTables():
		return Pattern
	}
	return LinearConflict
}
