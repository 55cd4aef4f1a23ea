package picture

import (
	"boardwalk/views/internal/canvas"
	"boardwalk/views/internal/role"
)

// countRows is the height of a count at its smallest scale.
const countRows = 3

// countDot is the size of a dot of a count in so many rows, or nothing if it must be ordinary text.
func countDot(a canvas.Area, rows int) canvas.Size {
	if a.ASCII() {
		return canvas.Size{}
	}
	return canvas.Size{W: 2 * (rows / countRows), H: rows / countRows}
}

// CountWidth is the columns that DrawCount needs for a number in so many rows.
func CountWidth(a canvas.Area, number string, rows int) int {
	if dot := countDot(a, rows); dot.H > 0 {
		return (4*len(number) - 1) * dot.W / 2
	}
	return len(number)
}

// DrawCount writes a number against the right edge of an area, as tall as that is.
func DrawCount(a canvas.Area, number string, color role.Role) {
	dot, width := countDot(a, a.H), CountWidth(a, number, a.H)
	if dot.H == 0 || width > a.W {
		a.Right(0, canvas.BoldTinted(color, number))
		return
	}
	box := canvas.Size{W: 2 * width, H: 5 * dot.H}
	a.Part(a.W-width, 0, width, a.H).Paint(func(x, y int) role.Role {
		if canvas.DigitsAt(number, dot, box, x, y) {
			return color
		}
		return role.None
	})
}
