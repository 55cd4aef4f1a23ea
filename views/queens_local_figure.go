package views

import (
	"fmt"
	"strings"

	"boardwalk/views/internal/diagram"
	"boardwalk/views/internal/vector"
)

func (c hillClimbingTrace) figure() vector.Drawing {
	board := diagram.Chessboard(c.board(unbounded))
	if len(c.moves) == 0 {
		return c.captioned(board)
	}
	const legend = "Now h = %d. A square shows h after its row's queen moves there."
	return c.captioned(board, fmt.Sprintf(legend, c.State.Board.Conflicts()))
}

func (t annealingTrace) figure() vector.Drawing {
	return t.captioned(diagram.Chessboard(t.board()), fmt.Sprintf("Temperature %.2f", t.State.Cooling.Temperature))
}

func (m minConflictsTrace) figure() vector.Drawing { return m.captioned(diagram.Chessboard(m.board())) }

func (g geneticTrace) figure() vector.Drawing {
	var boards []vector.Drawing
	for _, member := range g.family() {
		board := smallBoard(member.board)
		if cut := g.State.Breeding.Cut; cut > 0 {
			board = diagram.CutAbove(board, float64(cut)/float64(member.board.Size))
		}
		var name strings.Builder
		for _, span := range member.caption {
			name.WriteString(span.Text)
		}
		boards = append(boards, diagram.Named(board, name.String()))
	}
	return g.captioned(vector.Grid(familySize, 18, boards...))
}
