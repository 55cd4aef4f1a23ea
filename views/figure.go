package views

import (
	"fmt"

	"boardwalk/solver/text"
	"boardwalk/views/internal/diagram"
	"boardwalk/views/internal/vector"
)

// Figure is a scene's picture as vector art. It shares nothing with the scene, so it can be written at leisure.
type Figure struct{ drawing vector.Drawing }

// illustrated is a scene that has a figure. No figure shows a time, so each is the same on every run.
type illustrated interface{ figure() vector.Drawing }

// FigureOf draws a scene's figure. A scene that is only words has none.
func FigureOf(scene Scene) (Figure, bool) {
	const margin = 8
	const longestSide = 8000 // TeX and PDF cannot measure twice as much
	subject, ok := scene.(illustrated)
	if !ok {
		return Figure{}, false
	}
	drawing := subject.figure().Padded(margin)
	if side := max(drawing.W, drawing.H); side > longestSide {
		drawing = drawing.Scaled(longestSide / side)
	}
	return Figure{drawing}, true
}

// SVG writes the figure for slides and web pages.
func (f Figure) SVG() string { return f.drawing.SVG() }

// TikZ writes the figure for LaTeX, as a file that can be compiled alone or read with \input.
func (f Figure) TikZ() string { return f.drawing.TikZ() }

// captioned says under a picture which step it shows, and what that step does or what is asked about the next.
func (t Trace[S]) captioned(picture vector.Drawing, notes ...string) vector.Drawing {
	if t.Quiz == nil {
		said, _ := t.Say(t.Step)
		notes = append(notes, said)
	} else {
		notes = append(notes, t.Quiz.Question.Text)
		for i, choice := range t.Quiz.Question.Choices {
			notes = append(notes, fmt.Sprintf("(%s) %s", choiceLetter(i), choice.Text))
		}
	}
	return diagram.Captioned(picture, t.Title+", step "+text.Number(t.Step), notes...)
}
