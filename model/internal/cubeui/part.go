package cubeui

import (
	"boardwalk/model/internal/place"
	"boardwalk/solver/cube"
	"boardwalk/solver/search"
	"boardwalk/views"
)

// Setup is the input that the screens and the commands share.
type Setup struct {
	Numbers cube.Corners
	Unique  bool
}

// Part is the puzzle's part of a place.
type Part struct {
	Setup
	Faces  int // the pair that Solve shades, from 0
	Swaps  []Swap
	Cursor int  // a corner
	Held   *int // the corner that waits for a partner
}

// Swap is two corners that exchange their numbers.
type Swap [2]int

// Usual is the numbers that the puzzle opens on.
func Usual() Part { return Part{Setup: Setup{Numbers: cube.Corners{1, 2, 3, 4, 5, 6, 7, 8}}} }

// About is what the help says of the puzzle.
func (Part) About() place.About {
	return place.About{
		Name: "cube", Title: "a cube", Summary: "Eight numbers on a cube, with equal opposite faces",
		Input: "NUMBERS", Example: "1 2 3 4 5 6 7 8",
	}
}

// Parser returns a parser that writes this part.
func (p Part) Parser(r *place.Reader) place.Parser { return newParser(r, p) }

// Subject leaves out all that stepping, playing and looking can change.
func (p Part) Subject() place.Part { return Part{Setup: Setup{Numbers: p.Numbers}} }

// TracePanes lists the panes that Trace has.
func (Part) TracePanes() []views.Pane {
	return []views.Pane{
		views.BoardPane, views.CodePane, views.StackPane, views.TreePane, views.CountsPane, views.ChartPane,
	}
}

// QuestionKinds lists what Predict can ask.
func (Part) QuestionKinds() []search.Kind { return cube.Swapping.Kinds() }
