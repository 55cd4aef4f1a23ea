package widget

import "boardwalk/views/internal/canvas"

// Dialog clears a box with room for the given inside, and returns that inside.
func Dialog(a canvas.Area, title, note string, inside canvas.Size) canvas.Area {
	box := dialogBox(a, inside)
	// Slivers of the scene round the box would be only noise.
	if a.W-box.W < 40 {
		a.Fill(" ", canvas.Ink{})
	}
	a.Part(box.X-a.X-2, box.Y-a.Y-1, box.W+4, box.H+2).Fill(" ", canvas.Ink{})
	return Pane(box, title, note)
}

// DialogFoot writes a note on the lower border of the dialog that has the given inside.
func DialogFoot(a canvas.Area, inside canvas.Size, note string) { PaneFoot(dialogBox(a, inside), note) }

func dialogBox(a canvas.Area, inside canvas.Size) canvas.Area {
	return a.Centered(canvas.Size{W: inside.W + PaneMargin.W, H: inside.H + PaneMargin.H})
}
