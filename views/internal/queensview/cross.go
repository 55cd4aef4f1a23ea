package queensview

import (
	"boardwalk/views/internal/canvas"
	"boardwalk/views/internal/role"
)

// drawCross strikes a square out from corner to corner.
func drawCross(a canvas.Area, ground canvas.Ink) {
	ink := canvas.Ink{Fg: a.InkOn(role.Conflict, ground.Bg), Bg: ground.Bg, Bold: true}
	if a.H == 1 {
		a.Write(0, 0, canvas.Span{Text: "><", Ink: ink})
		return
	}
	// Strokes join only where each row moves on by one column, so the cross is as wide as it is tall, in cells.
	a = a.Centered(canvas.Size{W: a.H - a.H%2, H: a.H - a.H%2})
	for y := range a.H {
		a.Put(y, y, "╲", ink)
		a.Put(a.W-1-y, y, "╱", ink)
	}
}
