package queensview

import (
	"fmt"
	"slices"

	"boardwalk/solver/queens"
	"boardwalk/views/internal/canvas"
	"boardwalk/views/internal/role"
	"boardwalk/views/internal/scene"
	"boardwalk/views/internal/searchview"
	"boardwalk/views/internal/walkview"
	"boardwalk/views/internal/widget"
)

// queensStep is what the Trace screens of all the queens searches share.
type queensStep struct {
	searchview.TraceScene[queens.Snapshot]
}

// asking reports whether a question is open, whose answer the picture must not give away.
func (q queensStep) asking() bool { return q.Quiz != nil && !q.Quiz.Answered }

// letterAt is the letter of the choice that a square stands for, or "".
func (q queensStep) letterAt(at queens.Square) string {
	return scene.LetterOfMark(q.Quiz, at.Row*len(q.State.Board)+at.Col)
}

// project draws a board beside the search's own pane. A question needs that room, so the board then stands alone.
func (q queensStep) project(a canvas.Area, board Chessboard, drawPane func(canvas.Area)) {
	if q.Quiz != nil {
		board.Draw(a)
		return
	}
	left, side := scene.BesideBoard(a, board.Measure)
	board.Draw(left)
	drawPane(side)
}

// queensTrace is backtracking and the permutation search.
type queensTrace struct{ queensStep }

// Trace is the Queens screen in Trace mode.
func Trace(t searchview.Trace[queens.Snapshot]) scene.Scene {
	step := queensStep{searchview.TraceScene[queens.Snapshot]{Trace: t}}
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

func (q queensTrace) DrawProjected(a canvas.Area) {
	q.project(a, q.board(), q.structure().Draw)
}

func (q queensTrace) Draw(a canvas.Area) {
	board := q.board()
	left, side := scene.BesideBoard(a, board.Measure)
	board.Draw(left)
	if side.W > 0 {
		q.DrawPanes(side, "", q.structure(), q.Headline())
	}
}

func (q queensTrace) structure() searchview.Structure {
	s := q.State
	if s.Walk != nil {
		return walkview.Structure(*s.Walk, " ")
	}
	return searchview.Structure{Rows: len(s.Board), Draw: func(a canvas.Area) {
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

func (q queensTrace) board() Chessboard { return boardInMotion(q.State, q.Motion, q.boardOf) }

func (q queensTrace) boardOf(s queens.Snapshot) Chessboard {
	standing := s.Board.Queens()
	attacker := queens.Nowhere
	if s.Refused {
		attacker, _ = s.Attacker()
	}
	shading := len(standing) < len(s.Board) && !q.asking()
	return Chessboard{Size: len(s.Board), At: func(at queens.Square) Square {
		var look Square
		switch {
		case at == attacker:
			look.Queen = role.Attacker
		case at == s.At && s.Refused:
			look.Queen = role.Conflict
		case slices.Contains(s.Fixed, at):
			look.Queen = role.FixedPiece
		case s.Board[at.Row] == at.Col:
			look.Queen = role.Piece
		case at == s.At:
			look.Cursor = true // a queen has just left it
		case s.Refused:
			look.Line = StrokeBetween(attacker, s.At, at)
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
