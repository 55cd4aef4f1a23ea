package sliderview

import (
	"strconv"

	"boardwalk/solver/slider"
	"boardwalk/views/internal/canvas"
	"boardwalk/views/internal/picture"
	"boardwalk/views/internal/role"
)

// drawLarge sets each tile's share beside it in numerals, and h beside the board. It reports whether they fit.
func (b Breakdown) drawLarge(a canvas.Area, tiles Tiles) bool {
	const leastFace, gap, name = 4, 3, "h "
	shape := b.Board.Shape
	body, foot := a.SplitTop(a.H - sumRows)
	rows := body.H / shape.Rows
	face := canvas.Size{W: 2*(rows-1) + 2, H: rows - 1}
	pitchIn := func(n canvas.Numerals) int { return face.W + 1 + n.Width(canvas.Normal("0")) + gap }
	totalIn := func(n canvas.Numerals) int { return len(name) + n.Width(canvas.Normal("=00")) }
	numerals := canvas.LargestNumerals(a, func(n canvas.Numerals) bool {
		return n.Rows() <= face.H && shape.Cols*pitchIn(n)+totalIn(n) <= a.W
	})
	for _, share := range b.Shares {
		if share.Moves > 9 { // it would run into the next tile
			return false
		}
	}
	if face.H < leastFace || !numerals.Large() {
		return false
	}
	onFace := canvas.LargestNumerals(a, func(n canvas.Numerals) bool {
		lowEnough := n == canvas.MediumNumerals || n.Rows()+2 <= face.H
		return lowEnough && tiles.digits()*n.Width(canvas.Normal("0")) < face.W
	})
	pitch := pitchIn(numerals)
	body = body.Centered(canvas.Size{W: shape.Cols*pitch + totalIn(numerals), H: shape.Rows * rows})
	board, total := body.SplitLeft(shape.Cols*pitch, 0)
	for cell, tile := range b.Board.Tiles() {
		at := tiles.place(cell)
		slot := board.Part(picture.Round(at.Col*float64(pitch)), picture.Round(at.Row*float64(rows)), pitch-gap, rows)
		slot.AddSpot(canvas.SpotCell, int64(cell))
		if tile == slider.Gap {
			continue
		}
		share := b.Shares[cell]
		card := slot.Part(0, 0, face.W, face.H)
		card.Fill(" ", b.ink(cell))
		onFace.Center(card, canvas.Span{Text: strconv.Itoa(tile), Ink: b.ink(cell)})
		if share.Moves > 0 {
			moves := canvas.BoldTinted(role.Accent, strconv.Itoa(share.Moves))
			numerals.Write(slot.Part(0, 0, slot.W, face.H), face.W+1, moves)
			slot.Part(0, face.H, face.W, 1).Center(0, b.label(share, face.W)...)
		}
	}
	numerals.Center(total, canvas.Bold(name), canvas.Bold("="), canvas.BoldTinted(role.Accent, strconv.Itoa(b.H)))
	b.drawSum(foot)
	return true
}
