package views

import "boardwalk/views/internal/canvas"

// sideWidth is the least width that the panes beside a board need.
const sideWidth = 40

// twoColumnWidth is the least width in which any picture has panes beside it.
const twoColumnWidth = 2*sideWidth - 4

// besideBoard splits a body into the board's part and the panes' part. The
// board comes first: the panes go if they would leave it too little.
func besideBoard(a canvas.Area, measure func(canvas.Size) canvas.Size) (board, side canvas.Area) {
	size := measure(canvas.Size{W: max(a.W-sideWidth-2, a.W*3/10), H: a.H})
	if size.W+2+sideWidth > a.W || size.H > a.H {
		return a, a.Part(0, 0, 0, 0)
	}
	width := max(size.W, min(a.W-sideWidth-2, 2*a.H)*7/8)
	return a.SplitLeft(width, 2)
}

// besidePicture is besideBoard for a picture that fills whatever it is given.
func besidePicture(a canvas.Area) (picture, side canvas.Area) {
	if a.W < twoColumnWidth {
		return a, a.Part(0, 0, 0, 0)
	}
	return a.SplitLeft(min(a.W-sideWidth-1, a.W*2/3), 1)
}
