package sliderview

import (
	"fmt"
	"math"
	"strconv"

	"boardwalk/solver/slider"
	"boardwalk/views/internal/canvas"
)

// A move is the gap's, and the tile goes the other way. So a direction always comes with what goes that way.

// tileArrows shows the way that the tile slides, by the move of the gap.
var tileArrows = [...]string{slider.Up: "↓", slider.Down: "↑", slider.Left: "→", slider.Right: "←"}

// slideWords names the move that led to a board, as "tile 2 down".
func slideWords(board slider.Board, move slider.Move) string {
	return fmt.Sprintf("tile %d %s", board.MovedTile(move), move.Opposite())
}

// slideLabel is that move as "2↓", for a tree whose legend explains it.
func slideLabel(node slider.Node) string {
	return strconv.Itoa(node.Board.MovedTile(node.Move)) + tileArrows[node.Move]
}

// slideWithin has an arrow for the direction where the longest such move would not fit a width.
func slideWithin(board slider.Board, move slider.Move, width int) string {
	if canvas.TextWidth(fmt.Sprintf("tile %d %s", board.Cells()-1, slider.Right)) <= width {
		return slideWords(board, move)
	}
	return "tile " + slideLabel(slider.Node{Board: board, Move: move})
}

// Arrival says how a node was reached.
func Arrival(node slider.Node) string { return arrivalWithin(node, math.MaxInt) }

func arrivalWithin(node slider.Node, width int) string {
	if node.G == 0 {
		return "start"
	}
	return slideWithin(node.Board, node.Move, width)
}
