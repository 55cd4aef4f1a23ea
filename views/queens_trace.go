package views

import (
	"fmt"
	"slices"

	"boardwalk/solver/queens"
)

type queensTrace struct{ Trace[queens.Snapshot] }

// QueensTrace is the Queens screen in Trace mode.
func QueensTrace(t Trace[queens.Snapshot]) Scene { return queensTrace{t} }

func (q queensTrace) spotlight(a area) { q.board().draw(a) }

func (q queensTrace) draw(a area) {
	board := q.board()
	left, side := besideBoard(a, board.measure)
	if board.draw(left); side.W > 0 {
		q.drawPanes(side, "", q.structure(), q.headline())
	}
}

func (q queensTrace) structure() structure {
	s := q.State
	switch {
	case s.Walk != nil:
		return walkStructure(*s.Walk, " ")
	case s.Choices != nil:
		return structure{rows: len(s.Board), draw: q.drawChoices}
	case s.History != nil:
		return structure{rows: 12, wide: true, draw: q.drawConflicts}
	}
	return structure{rows: len(s.Board), draw: func(a area) {
		format := "row %-2d col %-2d"
		if len(s.Board) <= 10 {
			format = "row %d col %d"
		}
		entries := make([]string, len(s.Stack))
		for i, queen := range s.Stack {
			entries[i] = fmt.Sprintf(format, queen.Row, queen.Col)
		}
		drawStack(a, "Stack", entries)
	}}
}

// drawChoices leaves out the rows with the most squares, where there is no room for all.
func (q queensTrace) drawChoices(a area) {
	a = a.pane("Squares left", "")
	choices := slices.Clone(q.State.Choices)
	for free := len(choices) - len(q.State.Board.Queens()); free > a.H; free-- {
		choices[slices.Index(choices, slices.Max(choices))] = queens.Empty
	}
	if a.H > len(choices)-len(q.State.Board.Queens()) {
		a.write(0, 0, dim("row"))
		_, a = a.splitTop(1)
	}
	drawRowBars(a, choices, len(choices))
}

func (q queensTrace) drawConflicts(a area) {
	history, note := q.State.History, ""
	if history = history[max(0, len(history)-(a.W-paneChrome.W)):]; len(history) > 0 {
		note = fmt.Sprint("highest ", slices.Max(history))
	}
	columnChart(a.pane("Conflicts by move", note), history, len(history)-1)
}

func (q queensTrace) board() chessboard {
	s := q.State
	standing, attacker := s.Board.Queens(), queens.Nowhere
	if s.Refused {
		attacker, _ = s.Attacker()
	}
	shading := len(standing) < len(s.Board) && (q.Quiz == nil || q.Quiz.Answered) // it would give the answer away
	return chessboard{size: len(s.Board), at: func(at queens.Square) square {
		var look square
		switch {
		case at == attacker:
			look.queen = white
		case at == s.At && s.Refused:
			look.queen = rose
		case slices.Contains(s.Fixed, at):
			look.queen = sky
		case s.Board[at.Row] == at.Col:
			look.queen, look.cursor = gold, s.History != nil && at == s.At
			if _, attacked := at.Attacker(standing); attacked && s.History != nil {
				look.queen = rose
			}
		case at == s.At:
			look.cursor = true // a queen has just left it
		case s.Refused:
			look.line = strokeBetween(attacker, s.At, at)
		}
		if look.letter = q.Quiz.letterAt(at.Row*len(s.Board) + at.Col); look.letter != "" {
			look.cursor = false
		}
		if shading && s.Board[at.Row] == queens.Empty {
			_, look.threatened = at.Attacker(standing)
		}
		return look
	}}
}

// strokeBetween returns the stroke that a square gets if it lies between two queens on their line.
func strokeBetween(from, to, at queens.Square) string {
	rows, cols := to.Row-from.Row, to.Col-from.Col
	onLine := (at.Row-from.Row)*cols == (at.Col-from.Col)*rows
	switch {
	case !onLine || (at.Row-from.Row)*(at.Row-to.Row)+(at.Col-from.Col)*(at.Col-to.Col) >= 0:
		return ""
	case cols == 0:
		return "│"
	case rows == 0:
		return "─"
	case rows == cols:
		return "╲"
	}
	return "╱"
}
