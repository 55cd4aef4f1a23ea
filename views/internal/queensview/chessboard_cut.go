package queensview

import (
	"strconv"

	"boardwalk/solver/queens"
	"boardwalk/views/internal/canvas"
	"boardwalk/views/internal/role"
)

// DrawCut draws the board as two parts, with a dashed line below its first rows.
// The line takes the place of the column numbers. A board with no room for it is drawn whole.
func (b Chessboard) DrawCut(a canvas.Area, rows int) {
	scale := b.Scale(a.Size)
	if rows == 0 || scale == 0 || b.NoAxes {
		b.Draw(a)
		return
	}
	numbers, squares := a.Centered(b.Measure(a.Size)).SplitLeft(b.axisRoom().W-1, 1)
	squares.Row(rows*scale).Fill("╌", canvas.Ink{Fg: role.Accent, Bold: true})
	squares.Center(rows*scale, canvas.BoldTinted(role.Accent, " cut "))
	for row := range b.Size {
		y := row * scale
		if row >= rows {
			y++
		}
		numbers.Right(y+(scale-1)/2, canvas.Dim(strconv.Itoa(row)))
		for col := range b.Size {
			slot := squares.Part(2*col*scale, y, 2*scale, scale)
			b.At(queens.Square{Row: row, Col: col}).draw(slot, (row+col)%2 == 0)
		}
	}
}
