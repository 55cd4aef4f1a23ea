package views

import (
	"fmt"
	"slices"

	"boardwalk/solver/queens"
	"boardwalk/views/internal/canvas"
	"boardwalk/views/internal/figure"
	"boardwalk/views/internal/widget"
)

// queensStep is what the Trace screens of all the queens searches share.
type queensStep struct{ Trace[queens.Snapshot] }

// asking reports whether a question is open, whose answer the picture must not give away.
func (q queensStep) asking() bool { return q.Quiz != nil && !q.Quiz.Answered }

// letterAt is the letter of the choice that a square stands for, or "".
func (q queensStep) letterAt(at queens.Square) string {
	return q.Quiz.letterAt(at.Row*len(q.State.Board) + at.Col)
}

// project draws a board beside the search's own pane. A question needs that room, so the board then stands alone.
func (q queensStep) project(a canvas.Area, board figure.Chessboard, drawPane func(canvas.Area)) {
	if q.Quiz != nil {
		board.Draw(a)
		return
	}
	left, side := besideBoard(a, board.Measure)
	board.Draw(left)
	drawPane(side)
}

// queensTrace is backtracking and the permutation search.
type queensTrace struct{ queensStep }

// QueensTrace is the Queens screen in Trace mode.
func QueensTrace(t Trace[queens.Snapshot]) Scene {
	step := queensStep{t}
	local := localTrace{step}
	switch {
	case t.State.Domains != nil:
		return domainTrace{step}
	case t.State.Climb != nil:
		return newHillClimbingTrace(local)
	case t.State.Cooling != nil:
		return annealingTrace{local}
	case t.State.Breeding != nil:
		return geneticTrace{local}
	case t.State.History != nil:
		return minConflictsTrace{local}
	}
	return queensTrace{step}
}

func (q queensTrace) drawProjected(a canvas.Area) {
	q.project(a, q.board(), q.structure().draw)
}

func (q queensTrace) draw(a canvas.Area) {
	board := q.board()
	left, side := besideBoard(a, board.Measure)
	board.Draw(left)
	if side.W > 0 {
		q.drawPanes(side, "", q.structure(), q.headline())
	}
}

func (q queensTrace) structure() structure {
	s := q.State
	if s.Walk != nil {
		return walkStructure(*s.Walk, " ")
	}
	return structure{rows: len(s.Board), draw: func(a canvas.Area) {
		format := "row %-2d col %-2d"
		if len(s.Board) <= 10 {
			format = "row %d col %d"
		}
		entries := make([]string, len(s.Stack))
		for i, queen := range s.Stack {
			entries[i] = fmt.Sprintf(format, queen.Row, queen.Col)
		}
		widget.DrawLargeStack(a, "Stack", entries, len(s.Board)-len(s.Fixed))
	}}
}

func (q queensTrace) board() figure.Chessboard { return boardInMotion(q.State, q.Motion, q.boardOf) }

func (q queensTrace) boardOf(s queens.Snapshot) figure.Chessboard {
	standing := s.Board.Queens()
	attacker := queens.Nowhere
	if s.Refused {
		attacker, _ = s.Attacker()
	}
	shading := len(standing) < len(s.Board) && !q.asking()
	return figure.Chessboard{Size: len(s.Board), At: func(at queens.Square) figure.Square {
		var look figure.Square
		switch {
		case at == attacker:
			look.Queen = canvas.White
		case at == s.At && s.Refused:
			look.Queen = canvas.Rose
		case slices.Contains(s.Fixed, at):
			look.Queen = canvas.Sky
		case s.Board[at.Row] == at.Col:
			look.Queen = canvas.Gold
		case at == s.At:
			look.Cursor = true // a queen has just left it
		case s.Refused:
			look.Line = figure.StrokeBetween(attacker, s.At, at)
		}
		look.Letter = q.letterAt(at)
		if q.Quiz != nil { // only the choices are lit
			look.Cursor = false
		}
		if shading && s.Board[at.Row] == queens.Empty {
			_, look.Threatened = at.Attacker(standing)
		}
		return look
	}}
}
