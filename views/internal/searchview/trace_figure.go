package searchview

import (
	"fmt"
	"slices"

	"boardwalk/solver/text"
	"boardwalk/views/internal/diagram"
	"boardwalk/views/internal/scene"
	"boardwalk/views/internal/vector"
)

// Captioned says under a picture which step it shows, and what that step does or what is asked about the next.
// A web page has places of its own for the last two.
func (t TraceScene[S]) Captioned(picture vector.Drawing, notes ...string) vector.Drawing {
	title := t.Title + ", step " + text.Number(t.Step)
	onPaper := diagram.Captioned(picture, title, slices.Concat(notes, t.narration())...)
	return onPaper.OnPage(diagram.Captioned(picture, "", append([]string{t.Title}, notes...)...))
}

func (t TraceScene[S]) narration() []string {
	if t.Quiz == nil {
		said, _ := t.Say(t.Step)
		return []string{said}
	}
	lines := []string{t.Quiz.Question.Text}
	for i, choice := range t.Quiz.Question.Choices {
		lines = append(lines, fmt.Sprintf("(%s) %s", scene.ChoiceLetter(i), choice.Text))
	}
	return lines
}

// Pseudocode gives the search's lines, and the number of the lit one.
func (t TraceScene[S]) Pseudocode() (lines []string, lit int) { return t.Code, t.Line }

// PaneFigure draws the tree so far. A puzzle adds the panes of its own.
func (t TraceScene[S]) PaneFigure(name scene.PaneName) (string, vector.Drawing) {
	if name != scene.Tree || !t.Tree.drawable() {
		return "", vector.Drawing{}
	}
	return "Search tree", Tree{TreeAt: t.Tree}.Figure()
}
