package mark

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"sync"

	"boardwalk/solver/mark/internal/bugs"
	"boardwalk/solver/mark/internal/read"
	"boardwalk/solver/slider"
	"boardwalk/solver/text"
)

// sliderMarker marks answers to one board.
type sliderMarker struct {
	problem  slider.Problem
	named    *slider.Algorithm
	shortest func() slider.Result
	counts   *nodeCounts
}

// Slider marks paths. The algorithm is the one that was set, or nil to go by what each file says.
func Slider(
	ctx context.Context, problem slider.Problem, algorithm *slider.Algorithm, progress func(slider.Result),
) Marker {
	return sliderMarker{problem, algorithm, sync.OnceValue(func() slider.Result {
		own := problem
		own.Heuristic = 0
		own.Weight = slider.Weight{}
		own.DepthLimit = slider.DepthLimit{}
		quickest, own := slider.Quickest(own)
		return quickest.Solve(ctx, own, progress)
	}), newNodeCounts(ctx, problem)}.mark
}

func (m sliderMarker) mark(contents string) Report {
	file := read.Slider(contents, m.problem)
	var f findings
	f.takeDoubts(file.Doubts)
	own := slices.DeleteFunc(slices.Clone(file.Attempts), func(a *read.Attempt) bool { return m.otherStart(a) != nil })
	answers := 0
	for _, a := range own {
		algorithm := cmp.Or(m.named, a.Algorithm)
		if len(own) > 1 { // one name cannot be meant for several searches
			algorithm = cmp.Or(a.Algorithm, m.named)
		}
		if m.markAttempt(&f, a, algorithm) {
			answers++
		}
	}
	other := slices.IndexFunc(file.Attempts, func(a *read.Attempt) bool { return m.otherStart(a) != nil })
	switch {
	case answers == 0 && other >= 0:
		board := m.otherStart(file.Attempts[other])
		f.doubt(cmp.Or(board.Line, wholeFile), otherInput,
			fmt.Sprintf("it seems to start from %s, not from %s", board.Board, m.problem.Start))
	case answers == 0:
		f.doubt(wholeFile, "", "no path was found in it, such as ULLD, and no depth or claim that there is no solution")
	case other >= 0:
		f.note("its searches of other boards were not marked")
	}
	return f.report()
}

// otherStart returns the board that an attempt starts from, if that is surely not this problem's.
func (m sliderMarker) otherStart(a *read.Attempt) *read.Board {
	start, goal := m.problem.Start, m.problem.Goal
	if a.Start == start || slices.ContainsFunc(a.Boards, func(b read.Board) bool { return b.Board == start }) &&
		(a.Start == slider.Board{} || len(a.Boards) == 1 || !adjacent(a.Start, start)) {
		return nil
	}
	at := slices.IndexFunc(a.Boards, func(b read.Board) bool {
		return b.Board != goal && b.Flaw == "" && b.Role != read.Goal
	})
	switch {
	case a.Start != slider.Board{} && at >= 0:
		return &read.Board{Board: a.Start, Line: a.Boards[at].Line}
	case a.Start != slider.Board{}:
		return &read.Board{Board: a.Start}
	case at < 0 || slices.ContainsFunc(a.Boards, func(b read.Board) bool { return adjacent(start, b.Board) }),
		bugs.Wrapped(start, a.Boards[at].Board):
		return nil
	}
	return &a.Boards[at]
}

// markAttempt judges one search, and reports whether it gave any answer.
func (m sliderMarker) markAttempt(f *findings, a *read.Attempt, algorithm *slider.Algorithm) bool {
	shown := m.sortBoards(a.Boards)
	paths := m.pathsOf(a, shown)
	solving := m.checkPaths(f, a, paths)
	for _, stray := range shown.strays[:min(1, len(shown.strays))] {
		message := "this board is no part of a path or a log"
		if stray.Role == read.Goal && stray.Flaw == "" {
			message = fmt.Sprintf("it seems to have the goal %s, not %s; --goal sets that", stray.Board, m.problem.Goal)
		}
		f.doubt(stray.Line, "", message)
	}
	logsAnswer := false
	for _, log := range shown.logs {
		logsAnswer = m.checkLog(f, log, algorithm, len(solving) > 0) || logsAnswer
	}
	answered := len(paths)+len(a.Lengths)+a.None+a.GaveUp > 0 || logsAnswer
	if !answered {
		return false
	}
	solvable := slider.ParityOf(m.problem.Start, m.problem.Goal).Solvable()
	if a.None > 0 {
		f.saw("a claim that there is no solution", a.None, a.None)
	}
	moves := int64(0) // of the path, if that is known
	switch {
	case a.None > 0 && solvable && !m.isCutOff(algorithm):
		f.faultIfSure(len(paths)+len(a.Lengths) == 0, a.None, wrongDenial, nil,
			"it says that there is no solution, but this board has one")
	case len(solving) > 0:
		m.checkClaims(f, a, solving)
		for _, p := range solving {
			m.checkLength(f, length{p.last, int64(len(p.moves)), !p.unsure, true}, algorithm)
		}
		moves = int64(len(solving[0].moves))
	case len(paths) > 0 || a.None > 0 && !solvable:
	case len(a.Lengths) > 0 && a.None == 0 && (a.GaveUp == 0 || a.GaveUp < a.Lengths[len(a.Lengths)-1].Line):
		moves = m.checkDepths(f, a, algorithm, solvable)
	case logsAnswer:
	case m.isCutOff(algorithm):
		f.saw("a claim that the search was cut off", cmp.Or(a.GaveUp, a.None), 0)
		f.note("it finds no path, which is right: none lies within the depth limit")
	default:
		f.saw("a claim that the search gave up", a.GaveUp, 0)
		f.fault(a.GaveUp, wrongDenial, nil, "the search ended without an answer")
	}
	m.checkCounts(f, a, algorithm, moves)
	return true
}

// pathsOf follows every form of a path that an attempt has.
func (m sliderMarker) pathsOf(a *read.Attempt, shown shownBoards) []path {
	goal := m.problem.Goal
	var paths []path
	// The lines of a log name moves too, and bare numbers may be choices from a menu.
	isChild := func(b read.Board) bool { return b.Role == read.Child }
	hasLog := len(shown.logs) > 0 || slices.ContainsFunc(a.Boards, isChild)
	for i, list := range a.Lists {
		for _, p := range followEach(m.problem, *list) {
			inSeries := len(a.Lists) > 3 && i < len(a.Lists)-1 && p.fault == ""
			p.unsure = p.unsure || inSeries && !p.reaches(goal)
			if p.reaches(goal) || !hasLog || !inSeries {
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
	paths = append(paths, shown.paths...)
	if p := followSteps(m.problem, a.Loose); len(a.Loose.Steps) > 0 && a.None == 0 {
		p.unsure = len(p.moves) < 2 && !p.reaches(goal)
		if p.reaches(goal) || len(paths)+len(a.Lengths) == 0 && len(a.Loose.Steps) > 2 {
			paths = append(paths, p)
		}
	}
	if len(paths) > 0 {
		return paths
	}
	// "Moves: 8" may be a depth, or the one tile that has to move.
	for i, claim := range a.Lengths {
		p := followTiles(m.problem.Start, []read.Step{{Line: claim.Line, Tile: int(claim.Value)}})
		if claim.Value > 1 && p.reaches(goal) && claim.Label == "moves" {
			a.Lengths = slices.Delete(a.Lengths, i, i+1)
			return []path{p}
		}
	}
	if a.Empty > 0 && a.None+a.GaveUp == 0 && (m.problem.Start == goal || len(a.Lengths) == 0) {
		solvable := slider.ParityOf(m.problem.Start, goal).Solvable()
		return []path{{form: "direction", board: m.problem.Start, first: a.Empty, line: a.Empty, unsure: !solvable}}
	}
	return nil
}

// checkPaths reports the forms that are wrong, and returns those that reach the goal.
func (m sliderMarker) checkPaths(f *findings, a *read.Attempt, paths []path) []path {
	solving := slices.DeleteFunc(slices.Clone(paths), func(p path) bool { return !p.reaches(m.problem.Goal) })
	if slices.ContainsFunc(solving, func(p path) bool { return !p.unsure }) {
		// A log that happens to be a chain is no second form.
		solving = slices.DeleteFunc(solving, func(p path) bool { return p.unsure && p.form == "board" })
	}
	for _, p := range paths {
		if p.unsure && len(solving) > 0 && p.form == "direction" && p.written <= 4 && !p.reaches(m.problem.Goal) {
			continue // chatter that names a direction
		}
		f.saw("a path of "+text.Count(p.written, p.form), p.first, p.last)
		if p.note != "" {
			f.note(p.note)
		}
		if !p.reaches(m.problem.Goal) {
			m.reportPath(f, a, p, solving)
		}
	}
	for _, p := range solving {
		if p.form != solving[0].form && !slices.ContainsFunc(solving, func(other path) bool {
			return other.form != p.form && slices.Equal(other.moves, p.moves)
		}) {
			f.doubt(p.first, "", fmt.Sprintf("its %ss and its %ss both reach the goal, but by different paths",
				solving[0].form, p.form))
		}
	}
	return solving
}

func (m sliderMarker) reportPath(f *findings, a *read.Attempt, p path, solving []path) {
	sure := !p.unsure && len(f.doubts) == 0
	for _, right := range solving {
		// A second form may be shortened on purpose.
		isPrefix := p.fault == "" && slices.Equal(p.moves, right.moves[:min(len(p.moves), len(right.moves))])
		sure = sure && !isPrefix && (p.form != "board" || p.written >= len(right.moves)-1)
	}
	spot := p.spot(m.problem.Start)
	if p.fault != "" {
		f.faultIfSure(sure, p.line, illegalMove, spot, p.fault)
		f.blame(p.cause)
		return
	}
	// Boards may leave out the goal, if the stated length counts the move to it.
	countsLast := func(c read.Claim) bool { return c.Measure == read.Moves && c.Value == int64(len(p.moves)+1) }
	if p.form == "board" && adjacent(p.board, m.problem.Goal) && slices.ContainsFunc(a.Lengths, countsLast) {
		sure = false
	}
	message := fmt.Sprintf("the path ends at %s, not at the goal", spaced(p.board))
	f.faultIfSure(sure && a.None == 0, p.line, missesGoal, spot, message)
	f.blame(cmp.Or(bugs.Ending(m.problem, p.board), p.cause))
}
