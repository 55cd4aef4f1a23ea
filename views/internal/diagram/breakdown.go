package diagram

import (
	"strconv"
	"strings"

	"boardwalk/solver/slider"
	"boardwalk/views/internal/vector"
)

// Breakdown draws a board with each tile's share of h in its corner, beside the goal and over the sum.
func Breakdown(b slider.Breakdown, goal slider.Board) vector.Drawing {
	const side = 50
	board := Tiles(b.Board, slider.Gap, side)
	var terms []string
	for cell, share := range b.Shares {
		if share.Moves == 0 {
			continue
		}
		moves := strconv.Itoa(share.Moves)
		terms = append(terms, moves)
		corner := pt(side*float64(cell%b.Board.Cols+1)-7.5, side*float64(cell/b.Board.Cols)+7.5)
		font := vector.Font{Size: 8, Color: vector.White, Bold: true}
		board.Add(circle(corner, 5.5, vector.Style{Fill: blue}))
		board.Add(write(corner, vector.Middle, moves, font.Fitting(moves, 10)))
	}
	sum := "h = " + strconv.Itoa(b.H)
	if len(terms) > 1 {
		sum = "h = " + strings.Join(terms, " + ") + " = " + strconv.Itoa(b.H)
	}
	boards := vector.Row(20, board, Named(Tiles(goal, slider.Gap, side/2), "Goal"))
	return Captioned(boards, sum, "A dot is its tile's share of h ("+b.Heuristic.String()+").")
}
