// Package slider solves the sliding puzzle, from 2 to 16 tiles a side.
package slider

import (
	"fmt"
	"strconv"
	"strings"
)

// Gap is the tile number of the empty cell.
const Gap = 0

// Shape is a board's rows and columns.
type Shape struct{ Rows, Cols int }

// Classic is the shape of the 8-puzzle.
var Classic = Shape{3, 3}

// Cells is the number of tiles, with the gap.
func (s Shape) Cells() int { return s.Rows * s.Cols }

// Small reports whether every state of the shape can be visited in a moment.
func (s Shape) Small() bool { return s.Cells() <= Classic.Cells() }

func (s Shape) String() string { return fmt.Sprintf("%dx%d", s.Rows, s.Cols) }

// neighbour returns the cell that a move leads to. Nothing wraps round an edge.
func (s Shape) neighbour(cell int, move Move) (int, bool) {
	switch move {
	case Up:
		return cell - s.Cols, cell >= s.Cols
	case Down:
		return cell + s.Cols, cell+s.Cols < s.Cells()
	case Left:
		return cell - 1, cell%s.Cols > 0
	default:
		return cell + 1, cell%s.Cols < s.Cols-1
	}
}

// distance counts the rows and columns between two cells.
func (s Shape) distance(a, b int) int {
	rows := a/s.Cols - b/s.Cols
	cols := a%s.Cols - b%s.Cols
	return max(rows, -rows) + max(cols, -cols)
}

// Board is an arrangement of tiles. It is a value: boards compare with == and never change.
type Board struct {
	Shape
	tiles string // one byte for each cell, row by row
}

// Tile returns the tile on a cell.
func (b Board) Tile(cell int) int { return int(b.tiles[cell]) }

// Find returns the cell of a tile.
func (b Board) Find(tile int) int { return strings.IndexByte(b.tiles, byte(tile)) }

// Tiles lists the tiles row by row.
func (b Board) Tiles() []int {
	tiles := make([]int, len(b.tiles))
	for cell := range tiles {
		tiles[cell] = b.Tile(cell)
	}
	return tiles
}

// Slide moves the gap, and reports whether the move stays on the board.
func (b Board) Slide(move Move) (Board, bool) {
	gap := b.Find(Gap)
	to, ok := b.neighbour(gap, move)
	if !ok {
		return b, false
	}
	return b.swap(gap, to), true
}

// MovedTile returns the tile that the move, which led to b, has just slid.
func (b Board) MovedTile(move Move) int {
	cell, _ := b.neighbour(b.Find(Gap), move.Opposite())
	return b.Tile(cell)
}

func (b Board) swap(i, j int) Board {
	tiles := []byte(b.tiles)
	tiles[i], tiles[j] = tiles[j], tiles[i]
	return Board{b.Shape, string(tiles)}
}

// String writes the board on one line, in a form that Parse reads back.
func (b Board) String() string {
	switch {
	case b.Shape == Classic:
		return b.join("", "", "0")
	case b.Small():
		return b.join("", "/", "0")
	}
	return b.join(",", "/", "0")
}

// Spaced writes the board on one line for the eye: "413 726 58_".
func (b Board) Spaced() string {
	if b.Small() {
		return b.join("", " ", "_")
	}
	return b.join(" ", " / ", "_")
}

func (b Board) join(betweenTiles, betweenRows, gap string) string {
	var out strings.Builder
	for cell, tile := range b.Tiles() {
		switch {
		case cell%b.Cols > 0:
			out.WriteString(betweenTiles)
		case cell > 0:
			out.WriteString(betweenRows)
		}
		if tile == Gap {
			out.WriteString(gap)
		} else {
			out.WriteString(strconv.Itoa(tile))
		}
	}
	return out.String()
}
