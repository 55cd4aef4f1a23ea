package mark

import (
	"slices"

	"boardwalk/solver/mark/internal/bugs"
	"boardwalk/solver/mark/internal/read"
	"boardwalk/solver/slider"
)

// shownBoards is the boards of one attempt, sorted by their structure.
type shownBoards struct {
	paths  []path
	logs   [][]read.Board
	strays []read.Board // that are no echo, no path and no log
}

// sortBoards cuts the boards after each goal and before each new start, and sees what each stretch is.
func (m sliderMarker) sortBoards(boards []read.Board) shownBoards {
	var shown shownBoards
	boards = slices.DeleteFunc(slices.Clone(boards), func(b read.Board) bool { return b.Role == read.Child })
	var stretch []read.Board
	afterGoal := false // the stretch before this one ended at the goal
	cut := func() {
		m.sortStretch(&shown, stretch, afterGoal)
		afterGoal = stretch[len(stretch)-1].Board == m.problem.Goal
		stretch = nil
	}
	for _, board := range boards {
		if len(stretch) > 0 {
			last := &stretch[len(stretch)-1]
			if board.Board == last.Board && board.Flaw == "" {
				last.Role = board.Role
				continue
			}
			if last.Board == m.problem.Goal || m.startsAgain(*last, board) {
				cut()
			}
		}
		stretch = append(stretch, board)
	}
	if len(stretch) > 0 {
		cut()
	}
	return shown
}

// startsAgain reports whether a board is the start of another stretch, and no repeat in a log.
func (m sliderMarker) startsAgain(last, next read.Board) bool {
	leavesLog := last.Role == read.Expanded && next.Role != read.Expanded
	jumps := !adjacent(last.Board, next.Board) && next.Role != read.Expanded
	return next.Board == m.problem.Start && (leavesLog || jumps)
}

// sortStretch adds some boards to those shown: as a path, forwards or backwards, as a log, or as strays.
func (m sliderMarker) sortStretch(shown *shownBoards, stretch []read.Board, afterGoal bool) {
	start, goal := m.problem.Start, m.problem.Goal
	first, last := stretch[0], stretch[len(stretch)-1]
	steps := stretch
	if first.Board == start {
		steps = stretch[1:]
	}
	endsBackwardPath := afterGoal && adjacent(goal, start) && first.Role != read.Start
	echoesStart := len(steps) == 0 && !endsBackwardPath
	echoesGoal := len(steps) == 1 && last.Board == goal && (last.Role == read.Goal || !adjacent(start, goal))
	if echoesStart || echoesGoal {
		return
	}
	forward := followBoards(start, steps)
	forward.written = len(stretch)
	forward.first = first.Line
	forward.last = last.Last
	logged := isLogged(stretch)
	backward := m.followBackward(stretch, afterGoal)
	endsAtStart := len(stretch) > 1 &&
		(last.Board == start || last.Board == goal && stretch[len(stretch)-2].Board == start)
	switch {
	case forward.reaches(goal):
		forward.unsure = logged
		shown.paths = append(shown.paths, forward)
	case backward.reaches(goal):
		shown.paths = append(shown.paths, backward)
	case logged || forward.fault != "" && m.isTree(steps):
		shown.logs = append(shown.logs, stretch)
	case afterGoal && endsAtStart:
		shown.paths = append(shown.paths, backward)
	case m.isMostlyChain(stretch):
		shown.paths = append(shown.paths, forward)
	default:
		shown.strays = append(shown.strays, steps...)
	}
}

// isLogged reports whether at least half of the boards are captioned as expanded.
func isLogged(stretch []read.Board) bool {
	logged := 0
	for _, board := range stretch {
		if board.Role == read.Expanded {
			logged++
		}
	}
	return 2*logged >= len(stretch)
}

// followBackward follows a stretch that runs from the goal to the start.
func (m sliderMarker) followBackward(stretch []read.Board, afterGoal bool) path {
	first, last := stretch[0], stretch[len(stretch)-1]
	steps := slices.Clone(stretch)
	if last.Board == m.problem.Goal && len(steps) > 1 {
		steps = steps[:len(steps)-1] // an echo
	}
	slices.Reverse(steps)
	if steps[0].Board == m.problem.Start {
		steps = steps[1:]
	}
	if afterGoal {
		steps = append(steps, read.Board{Board: m.problem.Goal, Line: first.Line})
	}
	p := followBoards(m.problem.Start, steps)
	p.written = len(stretch) + 1
	p.first = first.Line
	p.last = last.Last
	p.note = "its boards run from the goal back to the start"
	return p
}

// isTree reports whether each board is one move from the start or from an earlier one, as in a log.
func (m sliderMarker) isTree(boards []read.Board) bool { return m.firstOrphan(boards) < 0 }

// firstOrphan returns the place of the first board that is not one move from the start or an earlier one, or -1.
func (m sliderMarker) firstOrphan(boards []read.Board) int {
	seen := map[slider.Board]bool{m.problem.Start: true}
	for i, board := range boards {
		if board.Flaw != "" {
			return i
		}
		known := seen[board.Board]
		for _, next := range neighbours(board.Board) {
			known = known || seen[next]
		}
		if !known {
			return i
		}
		seen[board.Board] = true
	}
	return -1
}

// isMostlyChain reports whether a stretch is meant as a path from the start: it has few breaks.
func (m sliderMarker) isMostlyChain(stretch []read.Board) bool {
	follows := func(from, to slider.Board) bool { return adjacent(from, to) || bugs.Wrapped(from, to) }
	first, last := stretch[0].Board, stretch[len(stretch)-1].Board
	if first != m.problem.Start && !follows(m.problem.Start, first) {
		return false
	}
	breaks := 0
	for i := 1; i < len(stretch); i++ {
		if !follows(stretch[i-1].Board, stretch[i].Board) {
			breaks++
		}
	}
	switch {
	case len(stretch) <= 2:
		return len(stretch) == 2 && breaks == 0
	case last == m.problem.Goal && breaks <= 2:
		return true
	}
	return breaks <= 3 && 2*breaks < len(stretch)
}
