package scene

import (
	"boardwalk/views/internal/canvas"
	"boardwalk/views/internal/role"
	"boardwalk/views/internal/widget"
)

// BesideFacts draws a few values large, each under its label, and returns the room for a square picture beside them.
func BesideFacts(a canvas.Area, facts []widget.Stat) canvas.Area {
	const leastWidth = 24
	picture, side := a.SplitLeft(min(2*a.H+4, a.W-leastWidth), 2)
	if len(facts) == 0 || picture.W < a.H {
		return a
	}
	rows := min(side.H/len(facts), 3*canvas.LargeRows+2)
	side = side.Centered(canvas.Size{W: side.W, H: rows * len(facts)})
	for i, fact := range facts {
		label, value := side.Part(0, i*rows, side.W, rows-1).SplitTop(1)
		label.Center(0, canvas.Bold(fact.Label))
		if value.H < canvas.LargeRows {
			value, _ = value.SplitTop(1)
		}
		value.CenterLarge(role.None, canvas.Tinted(fact.Color, fact.Value))
	}
	return picture
}
