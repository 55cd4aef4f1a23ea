package sliderview

import (
	"strconv"
	"strings"

	"boardwalk/solver/slider"
	"boardwalk/views/internal/diagram"
	"boardwalk/views/internal/role"
	"boardwalk/views/internal/vector"
)

// breakdownFigure draws a board with each tile's share of h in its corner, beside the goal and over the sum.
func breakdownFigure(b slider.Breakdown, goal slider.Board) vector.Drawing {
	const side = 50
	board := tilesFigure(b.Board, slider.Gap, side)
	var terms []string
	for cell, share := range b.Shares {
		if share.Moves == 0 {
			continue
		}
		moves := strconv.Itoa(share.Moves)
		terms = append(terms, moves)
		corner := diagram.Pt(side*float64(cell%b.Board.Cols+1)-7.5, side*float64(cell/b.Board.Cols)+7.5)
		font := vector.Font{Size: 8, Role: role.OnDark, Bold: true}
		board.Add(diagram.Circle(corner, 5.5, vector.Style{Fill: role.Link}))
		board.Add(diagram.Write(corner, vector.Middle, moves, font.Fitting(moves, 10)))
	}
	board.Alt += ". Their shares of h: " + strings.Join(terms, ", ")
	sum := "h = " + strconv.Itoa(b.H)
	if len(terms) > 1 {
		sum = "h = " + strings.Join(terms, " + ") + " = " + strconv.Itoa(b.H)
	}
	boards := vector.Row(20, board, diagram.Named(tilesFigure(goal, slider.Gap, side/2), "Goal"))
	return diagram.Captioned(boards, sum, "A dot is its tile's share of h ("+b.Heuristic.String()+").")
}
