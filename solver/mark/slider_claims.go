package mark

import (
	"fmt"
	"slices"

	"boardwalk/solver/mark/internal/read"
	"boardwalk/solver/search"
	"boardwalk/solver/slider"
	"boardwalk/solver/text"
)

// length is the number of moves of a path that was given, or only claimed.
type length struct {
	line     int
	value    int64
	sure     bool
	replayed bool // its moves were given, and reach the goal
}

var measureNames = map[read.Measure]string{read.Moves: "depth", read.Length: "length", read.Cost: "cost"}

func sawClaim(f *findings, c read.Claim) {
	f.saw(fmt.Sprintf("a %s of %s", measureNames[c.Measure], text.Number(c.Value)), c.Line, c.Line)
}

// fits reports whether a claim is true of a path.
func (m sliderMarker) fits(c read.Claim, p path) bool {
	moves := int64(len(p.moves))
	switch {
	case c.Value == moves, c.Running && c.Value == 0:
		return true
	case c.Measure == read.Length:
		return c.Value == moves+1 && p.form == asBoards && int64(p.written) >= c.Value
	}
	return c.Measure == read.Cost && c.Value == p.cost
}

// checkClaims compares the stated depths, lengths and costs with the paths that reach the goal.
func (m sliderMarker) checkClaims(f *findings, a *read.Attempt, solving []path) {
	holds := func(c read.Claim) bool {
		return slices.ContainsFunc(solving, func(p path) bool { return m.fits(c, p) })
	}
	someHolds := slices.ContainsFunc(a.Lengths, holds)
	labelledHolds := slices.ContainsFunc(a.Lengths, func(c read.Claim) bool { return c.Labelled && holds(c) })
	for _, c := range a.Lengths {
		switch {
		case holds(c):
			sawClaim(f, c)
			noteMeasure(f, c, solving)
		case c.Running && (c.Measure == read.Cost || someHolds): // it goes with one board of a log
		default:
			sawClaim(f, c)
			m.reportClaim(f, c, solving[0], labelledHolds || someHolds && !c.Labelled)
		}
	}
}

// noteMeasure says what a true claim counts, if that is not the moves.
func noteMeasure(f *findings, c read.Claim, solving []path) {
	countsMoves := func(p path) bool { return c.Value == int64(len(p.moves)) }
	switch {
	case c.Value == 0 || slices.ContainsFunc(solving, countsMoves):
	case c.Measure == read.Cost:
		f.note("its cost is the sum of the tiles moved")
	default:
		f.note("its length counts the boards, not the moves")
	}
}

// reportClaim takes a claim that is not true of the path. It is a fault only if it can mean nothing else.
func (m sliderMarker) reportClaim(f *findings, c read.Claim, p path, anotherHolds bool) {
	moves := int64(len(p.moves))
	mayCountBoards := c.Measure != read.Moves && c.Value == moves+1
	mayCountSearch := c.Value > 3*moves+10 && !c.Labelled // as "steps" may
	mayMeanOther := c.Running || c.Measure == read.Cost || anotherHolds || mayCountBoards || mayCountSearch
	message := fmt.Sprintf("it gives the %s as %d, but its path has %s",
		measureNames[c.Measure], c.Value, text.Count(moves, "move"))
	f.faultIfSure(!p.unsure && !mayMeanOther, c.Line, wrongFigure, p.spot(m.problem.Start), message)
}

// checkDepths marks an attempt that states a length and gives no path. It returns that length, if it is sure.
func (m sliderMarker) checkDepths(f *findings, a *read.Attempt, algorithm *slider.Algorithm) int64 {
	f.note("it gives no path, so only its depth was checked")
	depth := slices.IndexFunc(a.Lengths, func(c read.Claim) bool { return c.Measure == read.Moves })
	var moves int64
	for _, c := range a.Lengths {
		sawClaim(f, c)
		sure := c.Measure == read.Moves && !c.Running && len(f.doubts) == 0
		switch {
		case !m.solvable:
			f.faultIfSure(sure && c.Value > 0, c.Line, wrongDenial, nil,
				"it gives a depth, but this board has no solution")
		case depth >= 0 && c.Measure != read.Moves:
			shortest := m.shortestPath()
			if c.Value != a.Lengths[depth].Value && !m.fits(c, shortest) && !c.Running {
				f.doubt(c.Line, "", fmt.Sprintf("its %s of %d is not its depth, and there is no path to check it by",
					measureNames[c.Measure], c.Value))
			}
		default:
			m.checkLength(f, length{line: c.Line, value: c.Value, sure: sure}, algorithm)
			if sure {
				moves = c.Value
			}
		}
	}
	return moves
}

func (m sliderMarker) shortestPath() path {
	moves := m.shortest().Moves
	return follow(m.problem.Start, make([]int, len(moves)), func(_ slider.Board, i int) (slider.Move, string) {
		return moves[i], ""
	})
}

// checkCounts explains the counts of nodes. Only one that no search could have is a fault.
func (m sliderMarker) checkCounts(f *findings, a *read.Attempt, algorithm *slider.Algorithm, moves int64) {
	for i, c := range a.Counts {
		f.saw("a count of "+text.Count(c.Value, "node"), c.Line, c.Line)
		if !c.Running {
			f.sawNodes(c.Value)
		}
		switch {
		case c.Value < moves-1: // a search may leave the start out of its count
			enough := func(other read.Claim) bool { return other.Value >= moves-1 && other.Label == c.Label }
			f.faultIfSure(!c.Running && !slices.ContainsFunc(a.Counts, enough), c.Line, wrongFigure, nil,
				fmt.Sprintf("no search finds a path of %s with %s: it must expand every board on the way",
					text.Count(moves, "move"), text.Count(c.Value, "node")))
		case m.counts != nil && i < 2 && len(f.notes) < mostFaults:
			m.explainCount(f, c.Value, algorithm)
		}
	}
}

// explainCount notes the rules that give a count. If it is another search's, that explains a path that is too long.
func (m sliderMarker) explainCount(f *findings, count int64, named *slider.Algorithm) {
	note, instead := m.counts.explain(count, named)
	f.note(note)
	tooLong := slices.ContainsFunc(f.faults, func(each fault) bool { return each.kind == notShortest })
	if instead != nil && !instead.Shortest && tooLong {
		f.blame(fmt.Sprintf("the search is %s, not %s, as its count of nodes shows", nameOf(*instead), nameOf(*named)))
	}
}

// isCutOff reports whether the algorithm has a depth limit that every path passes.
func (m sliderMarker) isCutOff(algorithm *slider.Algorithm) bool {
	limit := m.problem.DepthLimit
	return algorithm != nil && algorithm.Limits && limit.IsSet() && len(m.shortest().Moves) > limit.Moves()
}

// checkLength compares a length with the shortest path, and with what the algorithm promises.
func (m sliderMarker) checkLength(f *findings, given length, algorithm *slider.Algorithm) {
	wrong := func(kind, message string) { f.faultIfSure(given.sure, given.line, kind, nil, message) }
	moves := text.Count(given.value, "move")
	var obeyed slider.Problem // with the weight or the depth limit, if the algorithm follows one
	promised := algorithm != nil && algorithm.Shortest
	if isKnown(algorithm) {
		waiting := algorithm.Waiting(m.problem)
		obeyed = waiting.Problem
		promised = promised && !waiting.LosesPromise()
	}
	if obeyed.DepthLimit.IsSet() && given.value > int64(obeyed.DepthLimit.Moves()) {
		wrong(notShortest, fmt.Sprintf("%s is past the depth limit of %s", moves, obeyed.DepthLimit))
		return
	}
	if given.replayed && !promised {
		return
	}
	shortest := m.shortest()
	if shortest.Outcome != search.Found {
		return
	}
	least := int64(len(shortest.Moves))
	most := int64(obeyed.Weight.MostMoves(len(shortest.Moves)))
	switch {
	case promised && obeyed.Weight.IsSet() && given.value > most:
		wrong(notShortest, fmt.Sprintf("%s is too long: the shortest has %d, so %s with weight %s finds at most %d",
			moves, least, algorithm.Name, obeyed.Weight, most))
	case promised && given.value > most:
		wrong(notShortest, fmt.Sprintf("%s is not the shortest: %s must find %d", moves, algorithm.Name, least))
	case given.value < least || (given.value-least)%2 != 0:
		wrong(wrongFigure,
			fmt.Sprintf("no path has %s: the shortest has %d, and the others an even number more", moves, least))
	}
}
