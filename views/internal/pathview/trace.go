package pathview

import (
	"boardwalk/solver/statespace"
	"boardwalk/views/internal/canvas"
	"boardwalk/views/internal/scene"
	"boardwalk/views/internal/searchview"
	"boardwalk/views/internal/widget"
)

// Trace is Trace mode for any problem: its picture beside the pseudocode, the frontier and what has been expanded.
type Trace struct {
	searchview.TraceScene[statespace.Snapshot]
	Space   statespace.Space
	Picture Picture
	Heading string // of the picture
	Rules   string // those that the search follows, in a few words
	States  int    // how many the problem has; 0 if that is not known
}

// narrowSide is the width of the tables where there is no room for the pseudocode beside them.
const narrowSide = 22

// Split gives the picture all that the panes beside it can spare.
func Split(a canvas.Area) (picture, side canvas.Area) {
	const leastPicture = 56
	switch {
	case a.W >= leastPicture+1+scene.SideWidth+1:
		return a.SplitLeft(a.W-scene.SideWidth-2, 1)
	case a.W >= 2*narrowSide+12:
		return a.SplitLeft(a.W-narrowSide-1, 1)
	}
	return a, a.Part(0, 0, 0, 0)
}

// The most states of which the frontier's numbers are large even in a small window, and of which it is worth reading.
const (
	fewStates  = 12
	manyStates = 60
)

func (t Trace) Panes(view scene.View) []scene.Pane {
	const leastPicture = 54
	crowded := t.States > manyStates
	code := t.CodePane(view, t.boundNote())
	lowCode := view.Room.W < leastPicture+code.Least.W+1 && !view.Few()
	if lowCode {
		code = t.LowCodePane(view)
	}
	board := scene.BoardPane(func(a canvas.Area) { t.drawPicture(a, view.Projected) }, nil)
	board.Least = canvas.Size{W: min(leastPicture, view.Room.W*2/5), H: 10}
	board.Weight = 12
	if 0 < t.States && t.States <= fewStates {
		board.Weight = 5
	}
	counts := scene.CountsPane(view, t.Headline())
	if s := t.State; t.deepens() {
		counts = searchview.RoundsPane(view, s.Round, s.Bound(), s.Basis.Informed(), s.Expanded)
	}
	return []scene.Pane{
		board,
		t.frontierPane(view).ShownIf(!view.Projected || !crowded),
		code.ShownIf(!view.Projected),
		counts.ShownIf(view.Roomy() || view.Projected && (crowded || t.deepens())),
		t.TreePane().ShownIf(false),
	}
}

// Search names the search with its rules.
func (t Trace) Search() string { return t.Title + ", " + t.Rules }

// drawPicture does without a frame on a projector, where every row counts.
func (t Trace) drawPicture(a canvas.Area, projected bool) {
	if projected {
		t.Picture.Draw(a, MarksOf(t.State))
		return
	}
	if canvas.TextWidth(t.Heading+t.Rules)+2*widget.PaneMargin.W < a.W {
		DrawPicture(a, t.Picture, MarksOf(t.State), t.Heading, t.Rules)
		return
	}
	DrawPicture(a, t.Picture, MarksOf(t.State), t.Heading, "")
	widget.PaneFoot(a, t.Rules)
}

func (t Trace) deepens() bool { return t.State.Structure == "path" }

func (t Trace) boundNote() string {
	if t.deepens() {
		return "bound " + t.State.Bound()
	}
	return ""
}
