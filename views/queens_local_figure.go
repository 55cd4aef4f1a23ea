package views

import (
	"fmt"
	"strings"

	"boardwalk/views/internal/diagram"
	"boardwalk/views/internal/vector"
)

func (c climbTrace) figure() vector.Drawing {
	board := diagram.Chessboard(c.board(unbounded))
	if len(c.moves) == 0 {
		return c.captioned(board)
	}
	const legend = "Now h = %d. A square shows h after its row's queen moves there."
	return c.captioned(board, fmt.Sprintf(legend, c.State.Board.Conflicts()))
}

func (c coolingTrace) figure() vector.Drawing {
	return c.captioned(diagram.Chessboard(c.board()), fmt.Sprintf("Temperature %.2f", c.State.Cooling.Temperature))
}

func (r repairTrace) figure() vector.Drawing { return r.captioned(diagram.Chessboard(r.board())) }

func (b breedingTrace) figure() vector.Drawing {
	var boards []vector.Drawing
	for _, member := range b.family() {
		board := smallBoard(member.board)
		if cut := b.State.Breeding.Cut; cut > 0 {
			board = diagram.CutAbove(board, float64(cut)/float64(member.board.Size))
		}
		var name strings.Builder
		for _, span := range member.caption {
			name.WriteString(span.Text)
		}
		boards = append(boards, diagram.Named(board, name.String()))
	}
	return b.captioned(vector.Grid(familySize, 18, boards...))
}
