package scene

import (
	"slices"

	"boardwalk/views/internal/canvas"
)

// PaneName is the name by which a user chooses a pane.
type PaneName string

// The names, as typed after --show.
const (
	Board    PaneName = "board"
	Code     PaneName = "code"
	Frontier PaneName = "frontier"
	Stack    PaneName = "stack"
	Tree     PaneName = "tree"
	Counts   PaneName = "counts"
	Chart    PaneName = "chart"
)

func (n PaneName) String() string { return string(n) }

// View is what a scene's panes may depend on beside its problem. The step is no part of it, so none ever moves.
type View struct {
	Room      canvas.Size
	Projected bool
	Chosen    []PaneName // nil for the usual ones
}

// roomy is the least body in which numbers are drawn large, and more panes are shown.
var roomy = canvas.Size{W: 126, H: 32}

// Roomy reports whether the window is a large one.
func (v View) Roomy() bool { return v.Room.W >= roomy.W && v.Room.H >= roomy.H }

// Few reports whether so few panes are chosen that each of them can be large.
func (v View) Few() bool { return len(v.Chosen) == 1 || len(v.Chosen) == 2 }

// Pane is a part of a scene, with what the layout needs to know to place it.
type Pane struct {
	Name PaneName
	Draw func(canvas.Area)
	// Least is the smallest room in which it is of use, and Most the largest that it can fill. In Most, 0 is any.
	Least, Most canvas.Size
	// Measure is the part of a room that it fills, for one that has a shape or comes in steps of size. It may be nil.
	Measure func(room canvas.Size) canvas.Size
	Weight  int  // how much its size matters, beside the others'; 0 counts as 1
	Spare   bool // it is shown only if it is chosen
	Strip   bool // it lies across the top, in its least height
}

// ShownIf makes a pane one of the usual ones only if a condition holds.
func (p Pane) ShownIf(usual bool) Pane {
	p.Spare = !usual
	return p
}

// Composed is a scene that offers panes, and leaves it to DrawPanes to place them.
type Composed interface {
	// Panes lists them in the order in which they are read. The last are the first to go if there is no room.
	Panes(View) []Pane
}

// Placed is where a pane stands. One that was chosen and has no room has an empty area.
type Placed struct {
	Pane
	Area canvas.Area
}

// DrawPanes draws the panes that are chosen, or else the usual ones, and says where they stand.
func DrawPanes(a canvas.Area, s Composed, view View) []Placed {
	view.Room = a.Size
	offered := s.Panes(view)
	unchosen := func(p Pane) bool { return !slices.Contains(view.Chosen, p.Name) }
	panes := slices.DeleteFunc(slices.Clone(offered), unchosen)
	chosen := len(panes) > 0
	if !chosen {
		panes = slices.DeleteFunc(offered, func(p Pane) bool { return p.Spare })
	}
	placed := place(a, panes)
	if !chosen {
		placed = slices.DeleteFunc(placed, func(p Placed) bool { return p.Area.W == 0 })
	}
	for _, p := range placed {
		if p.Area.W > 0 {
			p.Draw(p.Area)
		}
	}
	return placed
}
