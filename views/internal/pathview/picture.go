package pathview

import (
	"boardwalk/solver/statespace"
	"boardwalk/views/internal/canvas"
	"boardwalk/views/internal/diagram"
	"boardwalk/views/internal/vector"
	"boardwalk/views/internal/widget"
)

// Picture is how a problem draws a search of its states.
type Picture interface {
	Draw(canvas.Area, Marks)
	Figure(Marks) vector.Drawing
	// Legend explains on one line how Draw shows a search, and Key how Figure shows some marks. Either may be empty.
	Legend(canvas.Area) []canvas.Span
	Key(Marks) []vector.Drawing
	// ShortName is what Draw calls a state in so much room.
	ShortName(state statespace.State, room canvas.Size) string
}

// Marks is what a picture is asked to show. The zero value shows the problem alone.
type Marks struct {
	Searching bool               // so that what has not been reached can stand back
	Expanded  []statespace.State // in order
	Scale     int                // the expansions that there will be in the end, if that is known
	Waiting   []statespace.State
	Branches  []Branch           // of the search's tree; a large one gives only its latest
	Way       []statespace.State // from the start to the current state, which is its last
	Solved    bool               // that is a goal

	Child  *Child                      // the one that this step looks at
	Fault  []statespace.State          // a state whose h is wrong, or the two ends of an edge along which it is
	Cursor *statespace.State           // what the user points at
	Tags   map[statespace.State]string // short labels, such as the letters of a question
}

// Branch is an edge by which the search has reached a state.
type Branch struct{ From, To statespace.State }

// Child is a successor of the current state.
type Child struct {
	State   statespace.State
	Refused bool
}

// mostBranches is more than a picture that draws its edges one by one has room for.
const mostBranches = 256

// MarksOf shows a search at one step. A deepening search shows only its latest round.
func MarksOf(s statespace.Snapshot) Marks {
	history := s.History
	first := history.ThisRound()
	m := Marks{
		Searching: true,
		Expanded:  history.States[first:],
		Waiting:   s.AllWaiting,
		Way:       history.WayTo(s.Current),
		Solved:    s.Solution != nil,
	}
	for place := max(first, len(history.States)-mostBranches); place < len(history.States); place++ {
		if parent := history.Parents[place]; parent > 0 {
			m.Branches = append(m.Branches, Branch{history.States[parent-1], history.States[place]})
		}
	}
	for _, node := range s.Frontier {
		if node.From > 0 {
			m.Branches = append(m.Branches, Branch{history.States[node.From-1], node.State})
		}
	}
	if child, ok := s.Latest(); ok {
		m.Child = &Child{child.State, child.Fate != statespace.Added && child.Fate != statespace.Cheaper}
	}
	return m
}

// DrawPicture draws a pane with a picture, over its legend if there is room, and returns the names that it used.
func DrawPicture(a canvas.Area, p Picture, marks Marks, title, note string) func(statespace.State) string {
	const roomy = 24 // rows
	inside := widget.Pane(a, title, note).WithPadding()
	if legend := p.Legend(inside); inside.H >= roomy && canvas.SpansWidth(legend) <= inside.W {
		var foot canvas.Area
		inside, foot = inside.SplitTop(inside.H - 1)
		if len(marks.Expanded)+len(marks.Waiting) > 0 {
			foot.Center(0, legend...)
		}
	}
	p.Draw(inside, marks)
	return func(state statespace.State) string { return p.ShortName(state, inside.Size) }
}

// KeyedFigure draws a picture for paper, over the key to its marks.
func KeyedFigure(p Picture, marks Marks) vector.Drawing {
	return diagram.WithKey(p.Figure(marks), p.Key(marks)...)
}
