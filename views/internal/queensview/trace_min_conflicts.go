package queensview

import (
	"fmt"

	"boardwalk/solver/queens"
	"boardwalk/views/internal/scene"
	"boardwalk/views/internal/widget"
)

// minConflictsTrace is min-conflicts: the attacking lines, and the conflicts on each square of one row.
type minConflictsTrace struct{ localTrace }

func (m minConflictsTrace) Headline() []widget.Stat {
	return []widget.Stat{m.conflictStat(), widget.CountStat("Moves", m.State.Counter("moves"))}
}

func (m minConflictsTrace) Panes(view scene.View) []scene.Pane {
	s := m.State
	title := "Conflicts"
	had := widget.Stat{Label: "She had", Value: "-"}
	has := widget.Stat{Label: "She has", Value: "-"}
	if s.At != queens.Nowhere {
		title = fmt.Sprintf("Conflicts of row %d's queen", s.At.Row)
		had = widget.CountStat(had.Label, s.Board.ConflictsAt(s.From))
		has = widget.CountStat(has.Label, s.Board.ConflictsAt(s.At))
	}
	return m.panes(view, m.board().pane(), statsPane(view, title, []widget.Stat{had, has, m.conflictStat()}))
}

func (m minConflictsTrace) board() Chessboard {
	s := m.State
	board := conflictBoard(s.Board, s.Fixed, attackLines(s.Board))
	board = annotated(board, func(at queens.Square, look *Square) {
		if at.Row != s.At.Row {
			return
		}
		look.Line = ""
		look.Threatened = true
		look.Cursor = at == s.At
		look.Mark = numberMark(s.Board.ConflictsAt(at))
	})
	return m.gliding(board)
}
