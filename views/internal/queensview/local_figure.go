package queensview

import (
	"fmt"
	"strings"

	"boardwalk/views/internal/diagram"
	"boardwalk/views/internal/vector"
)

func (c hillClimbingTrace) Figure() vector.Drawing {
	board := chessboardFigure(c.board(unbounded))
	if len(c.moves) == 0 {
		return c.Captioned(board)
	}
	const legend = "Now h = %d. A square shows h after its row's queen moves there."
	return c.Captioned(board, fmt.Sprintf(legend, c.State.Board.Conflicts()))
}

func (t annealingTrace) Figure() vector.Drawing {
	return t.Captioned(chessboardFigure(t.board()), fmt.Sprintf("Temperature %.2f", t.State.Cooling.Temperature))
}

func (m minConflictsTrace) Figure() vector.Drawing { return m.Captioned(chessboardFigure(m.board())) }

func (g geneticTrace) Figure() vector.Drawing {
	var boards []vector.Drawing
	for _, member := range g.family() {
		board := smallBoard(member.board)
		if cut := g.State.Breeding.Cut; cut > 0 {
			board = cutAbove(board, float64(cut)/float64(member.board.Size))
		}
		var name strings.Builder
		for _, span := range member.caption {
			name.WriteString(span.Text)
		}
		boards = append(boards, diagram.Named(board, name.String()))
	}
	return g.Captioned(vector.Grid(familySize, 18, boards...))
}
