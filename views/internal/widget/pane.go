package widget

import (
	"boardwalk/views/internal/canvas"
	"boardwalk/views/internal/role"
)

// PaneMargin is what a pane's border and padding take.
var PaneMargin = canvas.Size{W: 4, H: 2}

// Pane draws a titled box and returns its inside. The note is dropped if there is no room.
func Pane(a canvas.Area, title, note string) canvas.Area {
	if a.H <= PaneMargin.H || a.W <= PaneMargin.W {
		return a.Part(0, 0, 0, 0)
	}
	a.Frame(canvas.Ink{Fg: role.Border})
	top := a.Part(1, 0, a.W-2, 1)
	end := top.Write(1, 0, canvas.BoldTinted(role.Link, " "+title+" "))
	padded := " " + note + " "
	if width := canvas.TextWidth(padded); note != "" && end+width < top.W {
		top.Write(top.W-1-width, 0, canvas.Dim(padded))
	}
	return a.Inset(PaneMargin.W/2, PaneMargin.H/2)
}

// PaneFoot writes a note on the lower border of a pane, if there is room.
func PaneFoot(pane canvas.Area, note string) {
	padded := " " + note + " "
	if pane.H > PaneMargin.H && canvas.TextWidth(padded) <= pane.W-PaneMargin.W {
		pane.Inset(PaneMargin.W/2, 0).Right(pane.H-1, canvas.Dim(padded))
	}
}
