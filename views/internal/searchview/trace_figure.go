package searchview

import (
	"slices"

	"boardwalk/solver/text"
	"boardwalk/views/internal/diagram"
	"boardwalk/views/internal/scene"
	"boardwalk/views/internal/vector"
)

// Captioned says under a picture which step it shows, and what that step does.
// A web page has places of its own for both.
func (t TraceScene[S]) Captioned(picture vector.Drawing, notes ...string) vector.Drawing {
	said, _ := t.Say(t.Step)
	return t.captioned(picture, notes, said)
}

// CaptionedVote has a question's lines in place of what the step does.
func (t TraceScene[S]) CaptionedVote(picture vector.Drawing, lines ...string) vector.Drawing {
	return t.captioned(picture, nil, lines...)
}

func (t TraceScene[S]) captioned(picture vector.Drawing, notes []string, onlyOnPaper ...string) vector.Drawing {
	title := t.Title + ", step " + text.Number(t.Step)
	onPaper := diagram.Captioned(picture, title, slices.Concat(notes, onlyOnPaper)...)
	return onPaper.OnPage(diagram.Captioned(picture, "", append([]string{t.Title}, notes...)...))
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
