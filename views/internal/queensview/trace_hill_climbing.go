package queensview

import (
	"math"

	"boardwalk/solver/queens"
	"boardwalk/solver/text"
	"boardwalk/views/internal/canvas"
	"boardwalk/views/internal/scene"
	"boardwalk/views/internal/widget"
)

// hillClimbingTrace is hill climbing: every square shows the h that moving its row's queen there would give.
type hillClimbingTrace struct {
	localTrace
	moves             map[queens.Square]int // empty unless there is a board to improve
	least, most, ties int
}

func newHillClimbingTrace(l localTrace) hillClimbingTrace {
	c := hillClimbingTrace{localTrace: l, moves: map[queens.Square]int{}, least: math.MaxInt}
	if !l.filled() || l.State.Board.Conflicts() == 0 {
		return c
	}
	for _, move := range l.State.Board.Neighbours(l.State.Fixed) {
		c.moves[move.To] = move.Conflicts
		c.most = max(c.most, move.Conflicts)
		if move.Conflicts < c.least {
			c.least = move.Conflicts
			c.ties = 0
		}
		if move.Conflicts == c.least {
			c.ties++
		}
	}
	return c
}

func (c hillClimbingTrace) Headline() []widget.Stat {
	moves := widget.CountStat("Moves", c.State.Counter("moves"))
	return []widget.Stat{c.conflictStat(), c.bestStat("Best next h", c.least), moves}
}

func (c hillClimbingTrace) bestStat(label string, n int) widget.Stat {
	if len(c.moves) == 0 {
		return widget.Stat{Label: label, Value: "-"}
	}
	return widget.CountStat(label, n)
}

func (c hillClimbingTrace) Panes(view scene.View) []scene.Pane {
	climb := c.State.Climb
	sideways := text.Number(climb.Sideways) + "/" + text.Number(climb.MostSideways)
	stats := []widget.Stat{
		c.conflictStat(),
		c.bestStat("Best next h", c.least),
		{Label: "Sideways", Value: sideways},
		c.bestStat("Best moves", c.ties),
	}
	if view.Projected {
		stats = c.Headline()
	}
	board := Chessboard{Size: len(c.State.Board)}.pane()
	board.Draw = func(a canvas.Area) { c.board(a.Size).Draw(a) }
	return c.panes(view, board, statsPane(view, "Squares show h after a move there", stats))
}

// board leaves out the numbers that would run together in some room, and any that would be cut.
func (c hillClimbingTrace) board(room canvas.Size) Chessboard {
	board := conflictBoard(c.State.Board, c.State.Fixed, nil)
	width := 2 * board.within(room).Scale(room)
	allFit := len(numberMark(c.most).Text) < width
	board = annotated(board, func(at queens.Square, look *Square) {
		h, isMove := c.moves[at]
		best := isMove && h == c.least
		if isMove && allFit || best && len(numberMark(h).Text) <= width {
			look.Mark = numberMark(h)
			look.Mark.Ink.Bold = best
		}
		look.Cursor = best
	})
	return c.gliding(board)
}
