package scene

import "boardwalk/views/internal/canvas"

// SideWidth is the least width that the panes beside a board need.
const SideWidth = 40

// TwoColumnWidth is the least width in which any picture has panes beside it.
const TwoColumnWidth = 2*SideWidth - 4

// BesideBoard splits a body into the board's part and the panes' part. The
// board comes first: the panes go if they would leave it too little.
func BesideBoard(a canvas.Area, measure func(canvas.Size) canvas.Size) (board, side canvas.Area) {
	size := measure(canvas.Size{W: max(a.W-SideWidth-2, a.W*3/10), H: a.H})
	if size.W+2+SideWidth > a.W || size.H > a.H {
		return a, a.Part(0, 0, 0, 0)
	}
	width := max(size.W, min(a.W-SideWidth-2, 2*a.H)*7/8)
	return a.SplitLeft(width, 2)
}

// BesidePicture is besideBoard for a picture that fills whatever it is given.
func BesidePicture(a canvas.Area) (picture, side canvas.Area) {
	if a.W < TwoColumnWidth {
		return a, a.Part(0, 0, 0, 0)
	}
	return a.SplitLeft(min(a.W-SideWidth-1, a.W*2/3), 1)
}
