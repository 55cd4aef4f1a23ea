package views

import (
	"fmt"

	"boardwalk/solver/queens"
	"boardwalk/views/internal/canvas"
	"boardwalk/views/internal/figure"
	"boardwalk/views/internal/widget"
)

// repairTrace is min-conflicts: the attacking lines, and the conflicts on each square of one row.
type repairTrace struct{ localTrace }

func (r repairTrace) headline() []widget.Stat {
	return []widget.Stat{r.conflictStat("Conflicts"), widget.CountStat("Moves", r.State.Counter("moves"))}
}

func (r repairTrace) drawProjected(a canvas.Area) { r.board().Draw(a) }

func (r repairTrace) draw(a canvas.Area) {
	s := r.State
	title := "Conflicts"
	had := widget.Stat{Label: "She had", Value: "-"}
	has := widget.Stat{Label: "She has", Value: "-"}
	if s.At != queens.Nowhere && r.Quiz == nil {
		title = fmt.Sprintf("Conflicts of row %d's queen", s.At.Row)
		had = widget.CountStat(had.Label, s.Board.ConflictsAt(s.From))
		has = widget.CountStat(has.Label, s.Board.ConflictsAt(s.At))
	}
	r.drawBeside(a, r.board(), statsPane(title, []widget.Stat{had, has, r.conflictStat("Whole board, h")}, a.H))
}

// row is that of the latest move, or the one that a question is about.
func (r repairTrace) row() int {
	if r.Quiz != nil {
		return r.Quiz.Question.Choices[0].Mark / len(r.State.Board)
	}
	return r.State.At.Row
}

func (r repairTrace) board() figure.Chessboard {
	s := r.State
	row := r.row()
	board := conflictBoard(s.Board, s.Fixed, attackLines(s.Board))
	board = annotated(board, func(at queens.Square, look *figure.Square) {
		if at.Row != row {
			return
		}
		look.Line = ""
		look.Threatened = true
		look.Letter = r.letterAt(at)
		look.Cursor = at == s.At && r.Quiz == nil
		look.Mark = numberMark(s.Board.ConflictsAt(at))
		if r.asking() {
			look.Mark = canvas.Tinted(canvas.White, "?")
		}
	})
	return r.gliding(board)
}
