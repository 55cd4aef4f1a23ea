package mark

import (
	"fmt"
	"slices"

	"boardwalk/solver/mark/internal/bugs"
	"boardwalk/solver/mark/internal/read"
	"boardwalk/solver/text"
)

// pathsOf follows every form of a path that an attempt has.
func (m sliderMarker) pathsOf(f *findings, a *read.Attempt, shown shownBoards) []path {
	isChild := func(b read.Board) bool { return b.Role == read.Child }
	hasLog := len(shown.logs) > 0 || slices.ContainsFunc(a.Boards, isChild)
	paths := slices.Concat(withoutUnlabelledLists(f, m.writtenPaths(a, hasLog)), shown.paths)
	// Bare numbers may be choices from a menu, so they count only if they solve the board or nothing else is said.
	if len(a.Loose.Steps) > 0 && a.NoSolutionLine == 0 {
		p := followSteps(m.problem, a.Loose)
		solves := p.reaches(m.problem.Goal)
		p.unsure = len(p.moves) < 2 && !solves
		alone := len(paths) == 0 && len(a.Lengths) == 0
		if solves || alone && len(a.Loose.Steps) > 2 {
			paths = append(paths, p)
			for _, step := range a.Loose.Steps {
				f.reading.Take(step.Line, step.Line)
			}
		}
	}
	if len(paths) > 0 {
		return paths
	}
	return m.impliedPath(a)
}

// withoutUnlabelledLists drops the other lists of directions, if one has the format's label.
func withoutUnlabelledLists(f *findings, paths []path) []path {
	if !slices.ContainsFunc(paths, func(p path) bool { return p.labelled && !p.unsure }) {
		return paths
	}
	return slices.DeleteFunc(paths, func(p path) bool {
		dropped := !p.labelled && p.form == asDirections
		if dropped {
			span := read.Span{First: p.first, Last: p.last}
			f.note(lines(span) + ": these directions have no label, and were not marked")
		}
		return dropped
	})
}

// writtenPaths follows the directions and the tiles. The lines of a log name moves too, which are no path.
func (m sliderMarker) writtenPaths(a *read.Attempt, hasLog bool) []path {
	goal := m.problem.Goal
	var paths []path
	for i, list := range a.Lists {
		for _, p := range followEach(m.problem, *list) {
			// Of many lists, all but the last may be the paths to the boards that were expanded.
			onTheWay := len(a.Lists) > 3 && i < len(a.Lists)-1 && p.fault == "" && !p.reaches(goal)
			p.unsure = p.unsure || onTheWay
			if !onTheWay || !hasLog {
				paths = append(paths, p)
			}
		}
	}
	for _, steps := range []read.Steps{a.Singles, a.Tiles} {
		for _, p := range followEach(m.problem, steps) {
			if p.written > 0 && (p.reaches(goal) || !hasLog) {
				paths = append(paths, p)
			}
		}
	}
	return paths
}

// impliedPath finds a path of one move or of none, which does not look like a path.
func (m sliderMarker) impliedPath(a *read.Attempt) []path {
	start, goal := m.problem.Start, m.problem.Goal
	// "Moves: 8" may be a depth, or the one tile that has to move. If it is the tile, it is no longer a length.
	for i, claim := range a.Lengths {
		p := followTiles(m.problem, []read.Step{{Line: claim.Line, Tile: int(claim.Value)}})
		if claim.Value > 1 && p.reaches(goal) && claim.Label == "moves" {
			a.Lengths = slices.Delete(a.Lengths, i, i+1)
			return []path{p}
		}
	}
	hasOtherEnding := a.NoSolutionLine > 0 || a.GaveUpLine > 0
	if line := a.EmptyPathLine; line > 0 && !hasOtherEnding && (start == goal || len(a.Lengths) == 0) {
		return []path{{form: asDirections, board: start, first: line, line: line, unsure: !m.solvable}}
	}
	// If the start is the goal, that board alone is a whole path, and so is a label with nothing after it.
	isOther := func(b read.Board) bool { return b.Board != goal || b.Flaw != "" }
	switch {
	case start != goal || hasOtherEnding || len(a.Lengths) > 0 || slices.ContainsFunc(a.Boards, isOther):
	case len(a.Boards) > 0:
		return []path{{form: asBoards, board: start, written: 1, first: a.Boards[0].Line, last: a.Boards[0].Last}}
	case a.PathHeadingLine > 0:
		return []path{{form: asDirections, board: start, first: a.PathHeadingLine}}
	}
	return nil
}

// checkPaths reports the forms that are wrong, and returns those that reach the goal.
func (m sliderMarker) checkPaths(f *findings, a *read.Attempt, paths []path) []path {
	misses := func(p path) bool { return !p.reaches(m.problem.Goal) }
	solving := slices.DeleteFunc(slices.Clone(paths), misses)
	if slices.ContainsFunc(solving, func(p path) bool { return !p.unsure }) {
		// A log that happens to be a chain is no second form.
		solving = slices.DeleteFunc(solving, func(p path) bool { return p.unsure && p.form == asBoards })
	}
	const mostSolving = 100 // each is compared with every other path
	if len(solving) > mostSolving {
		f.doubt(solving[mostSolving].first, "", fmt.Sprintf("one search gives over %d paths", mostSolving))
		solving = solving[:mostSolving]
	}
	for _, p := range paths {
		mayBeProse := p.unsure && p.form == asDirections && p.written <= 4
		if mayBeProse && misses(p) && len(solving) > 0 {
			continue
		}
		f.saw("a path of "+text.Count(p.written, p.form), p.first, p.last)
		if p.note != "" {
			f.note(p.note)
		}
		if misses(p) {
			m.reportPath(f, a, p, solving)
		}
	}
	for _, p := range solving {
		agrees := func(other path) bool { return other.form != p.form && slices.Equal(other.moves, p.moves) }
		if p.form != solving[0].form && !slices.ContainsFunc(solving, agrees) {
			f.doubt(p.first, "", fmt.Sprintf("its %ss and its %ss both reach the goal, but by different paths",
				solving[0].form, p.form))
		}
	}
	return solving
}

func (m sliderMarker) reportPath(f *findings, a *read.Attempt, p path, solving []path) {
	sure := !p.unsure && (p.labelled || len(f.doubts) == 0) && !slices.ContainsFunc(solving, p.mayAbridge)
	spot := p.spot(m.problem.Start)
	if p.fault != "" {
		f.faultIfSure(sure, p.line, illegalMove, spot, p.fault)
		if sure {
			f.blame(bugs.Sole(p.causes))
		}
		return
	}
	// Boards may leave out the goal, if the stated length counts the move to it.
	countsLast := func(c read.Claim) bool { return c.Measure == read.Moves && c.Value == int64(len(p.moves)+1) }
	if p.form == asBoards && adjacent(p.board, m.problem.Goal) && slices.ContainsFunc(a.Lengths, countsLast) {
		sure = false
	}
	message := fmt.Sprintf("the path ends at %s, not at the goal", spaced(p.board))
	sure = sure && a.NoSolutionLine == 0
	f.faultIfSure(sure, p.line, missesGoal, spot, message)
	if sure {
		f.blame(bugs.Sole(slices.Concat(bugs.Ending(m.problem, p.board), p.causes)))
	}
}

// mayAbridge reports whether p may show a right path again, shortened on purpose.
func (p path) mayAbridge(right path) bool {
	if p.labelled && !right.labelled {
		return false
	}
	start := right.moves[:min(len(p.moves), len(right.moves))]
	isPrefix := p.fault == "" && slices.Equal(p.moves, start)
	skipsBoards := p.form == asBoards && p.written < len(right.moves)-1
	return isPrefix || skipsBoards
}
