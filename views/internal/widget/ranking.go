package widget

import (
	"strconv"

	"boardwalk/views/internal/canvas"
	"boardwalk/views/internal/role"
)

// Ranking lists things in their order, each with its numbers large and in columns.
// It has as many numbered places as fit, whether or not they are taken.
type Ranking struct {
	Heads    []string
	Widest   []string    // what each column should have room for, so that it stays put as the entries change
	Picture  canvas.Size // of each entry; may be zero
	Numerals canvas.Numerals
	Close    bool // no row is left between two places
	Entries  []Entry
}

// Entry is one place in a Ranking.
type Entry struct {
	Sign   canvas.Span // under its number
	Draw   func(canvas.Area)
	Cells  []canvas.Span
	Struck bool // it has just lost its place, and is shown once more without a number
}

const (
	placeWidth = 3 // for its number and a gap
	rankingGap = 3 // between two columns of places
)

func (r Ranking) widths() []int {
	widths := make([]int, len(r.Widest))
	for c, widest := range r.Widest {
		widths[c] = max(r.Numerals.Width(canvas.Normal(widest)), canvas.TextWidth(r.Heads[c]))
		for _, entry := range r.Entries {
			widths[c] = max(widths[c], r.Numerals.Width(entry.Cells[c]))
		}
	}
	return widths
}

func (r Ranking) cellsStart() int {
	if r.Picture.W == 0 {
		return placeWidth
	}
	return placeWidth + r.Picture.W + 1
}

// EntrySize is the room that one place takes, with the gap under it.
func (r Ranking) EntrySize() canvas.Size {
	size := canvas.Size{W: r.cellsStart(), H: r.Numerals.Rows()}
	for _, width := range r.widths() {
		size.W += width
	}
	if !r.Close {
		size.H = max(size.H, r.Picture.H) + 1
	}
	return size
}

// Grid is how many places fit across a room and down it.
func (r Ranking) Grid(room canvas.Size) canvas.Size {
	entry := r.EntrySize()
	if r.Close {
		room.H-- // for the heads, which otherwise take the last gap
	}
	return canvas.Size{W: (room.W + rankingGap) / (entry.W + rankingGap), H: max(0, room.H) / entry.H}
}

// Draw fills the inside of a pane, and returns how many entries it shows.
func (r Ranking) Draw(a canvas.Area) int {
	grid, size, widths := r.Grid(a.Size), r.EntrySize(), r.widths()
	for across := range grid.W {
		pitch := (a.W + rankingGap) / grid.W
		column := a.Part(across*pitch, 0, pitch-rankingGap, a.H).Centered(canvas.Size{W: size.W, H: a.H})
		x := r.cellsStart()
		for c, width := range widths {
			margin := canvas.Clamp(width-len(r.Heads[c]), 0, 2)
			column.Part(x, 0, width-margin, 1).Right(0, canvas.Dim(r.Heads[c]))
			x += width
		}
		for down := range grid.H {
			slot := column.Part(0, 1+down*size.H, size.W, max(r.Numerals.Rows(), r.Picture.H))
			r.drawPlace(slot, across*grid.H+down, widths)
		}
	}
	return r.standing(min(len(r.Entries), grid.W*grid.H))
}

// standing is how many of the first places are not struck out.
func (r Ranking) standing(places int) int {
	for _, entry := range r.Entries[:min(places, len(r.Entries))] {
		if entry.Struck {
			places--
		}
	}
	return places
}

func (r Ranking) drawPlace(a canvas.Area, place int, widths []int) {
	middle := (a.H - 1) / 2
	margin := a.Part(0, 0, placeWidth-1, a.H)
	number := strconv.Itoa(r.standing(place) + 1)
	if place >= len(r.Entries) {
		margin.Right(middle, canvas.Tinted(role.Border, number))
		a.Part(placeWidth, middle, a.W-placeWidth-1, 1).Fill("·", canvas.Ink{Fg: role.Border})
		return
	}
	entry := r.Entries[place]
	switch {
	case place == 0:
		margin.Right(middle, canvas.BoldTinted(role.Link, "▸"+number))
	case !entry.Struck:
		margin.Right(middle, canvas.Dim(number))
	}
	margin.Right(middle+1, entry.Sign)
	if entry.Draw != nil {
		entry.Draw(a.Part(placeWidth, 0, r.Picture.W, a.H))
	}
	x := r.cellsStart()
	for c, cell := range entry.Cells {
		x += widths[c]
		r.Numerals.Write(a, x-r.Numerals.Width(cell), cell)
	}
}
