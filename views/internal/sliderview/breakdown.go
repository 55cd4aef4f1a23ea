package sliderview

import (
	"fmt"
	"strconv"
	"strings"

	"boardwalk/solver/slider"
	"boardwalk/views/internal/canvas"
	"boardwalk/views/internal/picture"
	"boardwalk/views/internal/role"
)

// Breakdown draws a board with each tile's share of h under its number, and the sum below.
type Breakdown struct {
	slider.Breakdown
	Highlight int // the tile to pick out; slider.Gap for none

	sliding Tiles // says where a tile is on its way
}

// WithShares shows the same tiles, in the same motion, with their shares of a heuristic.
func (t Tiles) WithShares(h slider.Heuristic) Breakdown {
	return Breakdown{Breakdown: h.Breakdown(t.Board, t.Goal), Highlight: t.Highlight, sliding: t}
}

// sumRows is the room for the heuristic's name and its sum.
const sumRows = 2

// Draw centres the board and the sum in an area.
func (b Breakdown) Draw(a canvas.Area) {
	tiles := b.sliding
	tiles.Board = b.Board
	if a.ForBackRow() && b.drawLarge(a, tiles) {
		return
	}
	shape := b.Board.Shape
	room := canvas.Size{W: (a.W + 1) / shape.Cols, H: (a.H - sumRows + 1) / shape.Rows}
	pitch := canvas.Size{W: min(room.W, max(11, 3*room.H)), H: min(room.H, max(3, room.W/2+1))}
	if pitch.H < 2 || pitch.W <= max(tiles.digits(), 2) || pitch.H == 2 && 2*shape.Rows+sumRows > a.H {
		board, sum := a.SplitTop(a.H - sumRows)
		board.Message("A larger window shows each tile's share.")
		b.drawSum(sum)
		return
	}
	between := min(1, pitch.H-2)
	size := canvas.Size{W: pitch.W*shape.Cols - 1, H: pitch.H*shape.Rows - between}
	spacing := min(1, a.H-size.H-sumRows)
	board, sum := a.Centered(canvas.Size{W: a.W, H: size.H + spacing + sumRows}).SplitTop(size.H + spacing)
	board = board.Part((a.W-size.W)/2, 0, size.W, size.H)
	for cell, tile := range b.Board.Tiles() {
		at := tiles.place(cell)
		left, top := picture.Round(at.Col*float64(pitch.W)), picture.Round(at.Row*float64(pitch.H))
		slot := board.Part(left, top, pitch.W-1, pitch.H-between)
		slot.AddSpot(canvas.SpotCell, int64(cell))
		if tile == slider.Gap {
			continue
		}
		face, label := slot.SplitTop(slot.H - 1)
		drawNumberTile(face, strconv.Itoa(tile), b.ink(cell), tiles.digits())
		label.Center(0, b.label(b.Shares[cell], label.W)...)
	}
	b.drawSum(sum)
}

func (b Breakdown) ink(cell int) canvas.Ink {
	switch share := b.Shares[cell]; {
	case b.Board.Tile(cell) == b.Highlight:
		return picture.TileInk(role.Current)
	case share.Down == 0 && share.Right == 0:
		return picture.TileInk(role.Settled)
	}
	return picture.TileInk(role.Tile)
}

// label gives a tile's moves, after the way that they are counted if that fits.
func (b Breakdown) label(share slider.Share, width int) []canvas.Span {
	if share.Moves == 0 {
		return []canvas.Span{canvas.Dim("0")}
	}
	moves := canvas.BoldTinted(role.Accent, strconv.Itoa(share.Moves))
	way := steps(share.Down, "↓", "↑") + steps(share.Right, "→", "←")
	if share.Detour > 0 {
		way += fmt.Sprint("+", share.Detour)
	}
	for _, equals := range []string{" = ", "="} {
		if b.CountsSteps && canvas.TextWidth(way+equals+moves.Text) <= width {
			return []canvas.Span{canvas.Normal(way + equals), moves}
		}
	}
	return []canvas.Span{moves}
}

func steps(count int, forward, backward string) string {
	switch {
	case count > 0:
		return fmt.Sprint(forward, count)
	case count < 0:
		return fmt.Sprint(backward, -count)
	}
	return ""
}

// drawSum adds up the tiles, or else the rows, whichever fits.
func (b Breakdown) drawSum(a canvas.Area) {
	var byTile, byRow []string
	rowSum := 0
	for cell, share := range b.Shares {
		if share.Moves > 0 {
			byTile = append(byTile, strconv.Itoa(share.Moves))
		}
		rowSum += share.Moves
		if (cell+1)%b.Board.Cols == 0 {
			byRow = append(byRow, strconv.Itoa(rowSum))
			rowSum = 0
		}
	}
	total := canvas.BoldTinted(role.Accent, strconv.Itoa(b.H))
	sum := "h = "
	for _, worked := range []string{
		"h = " + strings.Join(byTile, " + ") + " = ",
		"h = " + strings.Join(byTile, "+") + " = ",
		"h by rows = " + strings.Join(byRow, "+") + " = ",
	} {
		if len(byTile) > 1 && len(worked+total.Text) <= a.W {
			sum = worked
			break
		}
	}
	a.Center(0, canvas.Bold(sum), total)
	a.Center(1, canvas.Dim(b.Heuristic.String()+": "+b.Legend))
}
