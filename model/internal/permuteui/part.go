package permuteui

import (
	"boardwalk/model/internal/place"
	"boardwalk/solver/permute"
	"boardwalk/solver/search"
	"boardwalk/views"
)

// Part is the puzzle's part of a place.
type Part struct{ Items permute.Items }

// Usual is the text that the puzzle opens on.
func Usual() Part { return Part{Items: permute.ItemsOf([]string{"a", "b", "b", "c"})} }

// About is what the help says of the puzzle.
func (Part) About() place.About {
	return place.About{
		Name: "permute", Title: "permutations", Summary: "The permutations of a text, without repeats",
		Input: "TEXT", Example: "abbc",
	}
}

// Parser returns a parser that writes this part.
func (p Part) Parser(r *place.Reader) place.Parser { return newParser(r, p) }

// Subject leaves out all that stepping, playing and looking can change.
func (p Part) Subject() place.Part { return p }

// TracePanes lists the panes that Trace has.
func (Part) TracePanes() []views.Pane {
	return []views.Pane{views.BoardPane, views.CodePane, views.StackPane, views.TreePane, views.CountsPane}
}

// QuestionKinds lists what Predict can ask.
func (Part) QuestionKinds() []search.Kind { return permute.Swapping.Kinds() }
