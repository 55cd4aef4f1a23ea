package queensview

import (
	"math"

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

// drawRing marks a square that has lost its support. One that has only just lost it has a heavy ring.
func drawRing(a canvas.Area, ground canvas.Ink, just bool) {
	ink := canvas.Ink{Fg: role.OnDark, Bg: ground.Bg, Bold: true}
	if just {
		ink.Fg = role.Conflict
	}
	switch {
	case a.H == 1 && just:
		a.Write(0, 0, canvas.Span{Text: "()", Ink: ink})
	case a.H == 1:
		a.Write(0, 0, canvas.Span{Text: unsupportedMark, Ink: ink})
	case just && !a.ASCII():
		a.Paint(func(x, y int) role.Role {
			across, down := (float64(x)+0.5)/float64(a.W)-1, (float64(y)+0.5)/float64(a.H)-1
			if away := math.Hypot(across, down); away > 0.5 && away < 1 {
				return ink.Fg
			}
			return ground.Bg
		})
	default:
		a.Frame(ink)
		if just {
			a.Center((a.H-1)/2, canvas.Span{Text: "()", Ink: ink})
		}
	}
}
