package queensview

import (
	"fmt"

	"boardwalk/solver/queens"
	"boardwalk/views/internal/canvas"
	"boardwalk/views/internal/role"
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
	if s.At != queens.Nowhere && m.Quiz == nil {
		title = fmt.Sprintf("Conflicts of row %d's queen", s.At.Row)
		had = widget.CountStat(had.Label, s.Board.ConflictsAt(s.From))
		has = widget.CountStat(has.Label, s.Board.ConflictsAt(s.At))
	}
	return m.panes(view, m.board().pane(), statsPane(view, title, []widget.Stat{had, has, m.conflictStat()}))
}

// row is that of the latest move, or the one that a question is about.
func (m minConflictsTrace) row() int {
	if m.Quiz != nil {
		return m.Quiz.Question.Choices[0].Mark / len(m.State.Board)
	}
	return m.State.At.Row
}

func (m minConflictsTrace) board() Chessboard {
	s := m.State
	row := m.row()
	board := conflictBoard(s.Board, s.Fixed, attackLines(s.Board))
	board = annotated(board, func(at queens.Square, look *Square) {
		if at.Row != row {
			return
		}
		look.Line = ""
		look.Threatened = true
		look.Letter = m.letterAt(at)
		look.Cursor = at == s.At && m.Quiz == nil
		look.Mark = numberMark(s.Board.ConflictsAt(at))
		if m.asking() {
			look.Mark = canvas.Tinted(role.OnDark, "?")
		}
	})
	return m.gliding(board)
}
