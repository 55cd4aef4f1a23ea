package slider

import (
	"cmp"
	"math"
	"slices"

	"boardwalk/solver/internal/graph"
)

// Audit is how a heuristic stands against the true distance, on every board and every move.
type Audit struct {
	Heuristic Heuristic
	Goal      Board

	States, Moves     int
	TooHigh, Negative int // boards
	Inconsistent      int // moves along which h falls by more than 1
	Fractions         bool
	AtGoal            Guess
	Mean, MeanTruth   float64

	// Counts has the boards by their distance, and then by their h. That is rounded up, which keeps it on
	// its side of the truth, and held between 0 and 255.
	Counts [][]int
	// Cases begins with the smallest case of each fault, and goes on with one for each further distance.
	// A heuristic without faults has its lowest guess at each distance, the furthest from the truth first.
	Cases []Case
	// Diagnosis names the formula, right or wrong, that alone gives these very values. It may be empty.
	Diagnosis string
}

// Flaw is what a case shows.
type Flaw uint8

// The flaws. All but the last are faults.
const (
	TooHigh Flaw = iota
	Inconsistent
	Negative
	Weak
)

// Case is one board on which a heuristic can be checked by hand.
type Case struct {
	Flaw  Flaw
	Board Board
	H     Guess
	Way   []Move // a shortest one to the goal

	// If the flaw is Inconsistent, h falls to NextH on this move.
	Move  Move
	NextH Guess
}

// Admissible reports whether h never guesses too many moves.
func (a Audit) Admissible() bool { return a.TooHigh == 0 }

// ZeroAtGoal reports whether h is right where nothing is left.
func (a Audit) ZeroAtGoal() bool { return !exceeds(math.Abs(float64(a.AtGoal)), 0) }

// Consistent reports whether h is 0 at the goal, and never falls by more than 1 on a move.
// Such an h is admissible too.
func (a Audit) Consistent() bool { return a.Inconsistent == 0 && a.ZeroAtGoal() && a.Admissible() }

// Sound reports whether h has no fault.
func (a Audit) Sound() bool { return a.Consistent() && a.Negative == 0 }

// Smallest returns the case of a flaw that is nearest to the goal, if there is any.
func (a Audit) Smallest(flaw Flaw) (Case, bool) {
	at := slices.IndexFunc(a.Cases, func(c Case) bool { return c.Flaw == flaw })
	if at < 0 {
		return Case{}, false
	}
	return a.Cases[at], true
}

// Audit looks at every board and every move.
func (v *Values) Audit() Audit {
	const mostCountedH = 255
	census := v.census
	a := Audit{Heuristic: v.name, Goal: v.Goal(), AtGoal: Guess(v.exact[0]), Diagnosis: v.diagnose()}
	a.Counts = make([][]int, len(census.States))
	found := make([][Weak + 1]finding, len(census.States))
	neighbours := census.neighbours()
	for state, distance := range census.distances() {
		h, here := v.at(state), &found[distance]
		a.States++
		a.Mean += h
		a.MeanTruth += float64(distance)
		a.Fractions = a.Fractions || exceeds(math.Abs(h-math.Round(h)), 0)
		a.Counts[distance] = countIn(a.Counts[distance], int(min(max(0, math.Ceil(h-tolerance)), mostCountedH)))
		if exceeds(h, float64(distance)) {
			a.TooHigh++
			here[TooHigh].keepFirst(finding{state: state})
		}
		if exceeds(0, h) {
			a.Negative++
			here[Negative].keepFirst(finding{state: state})
		}
		if here[Weak].state == noBoard || h < v.at(here[Weak].state) {
			here[Weak].state = state
		}
		for _, edge := range neighbours(state) {
			a.Moves++
			if exceeds(h, 1+v.at(edge.To)) {
				a.Inconsistent++
				here[Inconsistent].keepFirst(finding{state, edge})
			}
		}
	}
	a.Mean /= float64(a.States)
	a.MeanTruth /= float64(a.States)
	a.Cases = v.cases(found)
	return a
}

func countIn(counts []int, at int) []int {
	for len(counts) <= at {
		counts = append(counts, 0)
	}
	counts[at]++
	return counts
}

// finding is where a flaw was seen. Its state is noBoard if it was not.
type finding struct {
	state graph.State
	edge  graph.Edge
}

func (f *finding) keepFirst(next finding) {
	if f.state == noBoard {
		*f = next
	}
}

// cases is given what was found at each distance.
func (v *Values) cases(found [][Weak + 1]finding) []Case {
	var byFlaw [Weak + 1][]Case
	for _, findings := range found {
		for flaw, f := range findings {
			if f.state != noBoard {
				byFlaw[flaw] = append(byFlaw[flaw], v.caseOf(Flaw(flaw), f))
			}
		}
	}
	var smallest, further []Case
	for _, cases := range byFlaw[:Weak] {
		if len(cases) > 0 {
			smallest = append(smallest, cases[0])
			further = append(further, cases[1:]...)
		}
	}
	if smallest != nil {
		return append(smallest, further...)
	}
	shortfall := func(c Case) Guess { return Guess(len(c.Way)) - c.H }
	slices.SortStableFunc(byFlaw[Weak], func(a, b Case) int { return cmp.Compare(shortfall(b), shortfall(a)) })
	return byFlaw[Weak]
}

func (v *Values) caseOf(flaw Flaw, f finding) Case {
	board := v.census.boards.board(f.state)
	c := Case{Flaw: flaw, Board: board, H: Guess(v.at(f.state)), Way: v.census.wayHome(f.state)}
	if flaw == Inconsistent {
		c.Move = Move(f.edge.Move)
		c.NextH = Guess(v.at(f.edge.To))
	}
	return c
}

// neighbours returns a function that lists a board's moves. Each list lasts until the next call.
func (c Census) neighbours() func(graph.State) []graph.Edge {
	shape := c.boards.shape
	states := &storedStates{
		boardStore: c.boards, legalMoves: Order{}.legalMoves(shape), working: make([]byte, shape.Cells()),
	}
	var edges []graph.Edge
	return func(state graph.State) []graph.Edge {
		edges = states.Successors(state, edges[:0])
		return edges
	}
}

// wayHome always moves to the neighbour that the census met first, which is one move nearer.
func (c Census) wayHome(state graph.State) []Move {
	neighbours := c.neighbours()
	way := []Move{}
	for state > 1 {
		nearest := slices.MinFunc(neighbours(state), func(a, b graph.Edge) int { return cmp.Compare(a.To, b.To) })
		way = append(way, Move(nearest.Move))
		state = nearest.To
	}
	return way
}
