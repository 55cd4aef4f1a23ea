package slider

import (
	"math"
	"strings"
	"time"

	"boardwalk/solver/internal/graph"
	"boardwalk/solver/search"
	"boardwalk/solver/text"
)

// Result is a search's answer, or how far it has come.
type Result struct {
	Algorithm Algorithm
	Problem   Problem
	Outcome   search.Outcome
	Totals
	Moves    []Move
	AtLeast  int     // the search has proved that no path has fewer moves; 0 if it has proved nothing
	ByParity bool    // there is no solution, and no search was needed to know
	Cycle    []Board // that a search which is Stuck would go round for ever, with its first board again at its end
	Elapsed  time.Duration
}

// Name is what a table calls the search.
func (r Result) Name() string {
	return strings.TrimSpace(r.Algorithm.Title+" "+r.Problem.Heuristic.String()) + r.NameSuffix()
}

// NameSuffix names the search's weight or depth limit, after a space, or is empty.
func (r Result) NameSuffix() string {
	switch {
	case r.Problem.Weight.IsSet():
		return " w=" + r.Problem.Weight.String()
	case r.Problem.DepthLimit.IsSet():
		return " to " + r.Problem.DepthLimit.String()
	}
	return ""
}

// Shortest reports whether the search promises a shortest path.
func (r Result) Shortest() bool {
	return r.Algorithm.Shortest && !r.Problem.Weight.IsSet() && !r.LosesPromise()
}

// LosesPromise reports whether A* has a closed set and a heuristic that is not consistent, or A* or IDA* one that is
// not admissible. It may then take a state before it has the shortest way to it, and so promises nothing,
// with a weight or without.
func (r Result) LosesPromise() bool {
	closesEarly := r.Problem.Skip == graph.SkipExpanded && !r.Problem.consistent()
	return r.Algorithm.Weighs && (closesEarly || !r.Problem.Admissible())
}

// Proved reports whether the search has found a path, and has itself shown that none is shorter.
// A weight's bound may show it. Every path between two boards has the same parity,
// so a shorter one would be shorter by at least two moves.
func (r Result) Proved() bool {
	boundShows := r.AtLeast > len(r.Moves)-2 && (r.AtLeast > 0 || r.Algorithm.Shortest) && r.Problem.Admissible()
	return r.Outcome == search.Found && (r.Shortest() || boundShows)
}

// at is the result of a search that has come to a state.
func (r Result) at(state Snapshot, outcome search.Outcome) Result {
	r.Totals = state.Totals
	r.Moves = state.Moves
	r.AtLeast = r.atLeast(state, outcome)
	r.Outcome = outcome
	if outcome == search.Stuck {
		r.Cycle = state.cycle
	}
	if r.Proved() && !r.Shortest() {
		r.AtLeast = len(r.Moves)
	}
	return r
}

// LongName is what the handout's report calls it.
func (r Result) LongName() string {
	words := strings.Fields(r.Algorithm.Title + " search")
	for i, word := range words {
		words[i] = text.Capital(word)
	}
	if r.Problem.Heuristic == Yours {
		words = append(words, "with your heuristic")
	} else if r.Algorithm.Informed {
		words = append(words, "with the", r.Problem.Heuristic.String(), "heuristic")
	}
	if r.Problem.Weight.IsSet() {
		words = append(words, "and weight", r.Problem.Weight.String())
	}
	if r.Problem.DepthLimit.IsSet() {
		words = append(words, "with a depth limit of", r.Problem.DepthLimit.String())
	}
	if own := r.Problem.OwnRules(); own != nil {
		words = append(words, "("+strings.Join(own, ", ")+")")
	}
	return strings.Join(words, " ")
}

// Branching is the effective branching factor: the b for which a full tree of the
// solution's depth, b + b² + … + bᵈ, has as many nodes as the search generated.
func (r Result) Branching() (float64, bool) {
	depth := float64(len(r.Moves))
	nodes := float64(r.Generated)
	if depth == 0 {
		return 0, false
	}
	low, high := 1.0, nodes+1
	for range 60 {
		b := (low + high) / 2
		fullTree := b * (math.Pow(b, depth) - 1) / (b - 1)
		if fullTree < nodes {
			low = b
		} else {
			high = b
		}
	}
	return low, true
}
