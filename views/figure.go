package views

import (
	"fmt"

	"boardwalk/solver/text"
	"boardwalk/views/internal/vector"
)

// Figure is a scene's picture as vector art. It shares nothing with the scene, so it can be written at leisure.
type Figure struct{ drawing vector.Drawing }

// FigureOf draws a scene's figure. A page of text, which has no scene, has none.
func FigureOf(s Scene) (Figure, bool) {
	const margin = 8
	const longestSide = 8000 // TeX and PDF cannot measure twice as much
	if s == nil {
		return Figure{}, false
	}
	drawing := s.body().Figure().Padded(margin)
	if side := max(drawing.W, drawing.H); side > longestSide {
		drawing = drawing.Scaled(longestSide / side)
	}
	return Figure{drawing}, true
}

// SVG writes the figure for slides and web pages.
func (f Figure) SVG() string { return f.drawing.SVG() }

// TikZ writes the figure for LaTeX, as a file that can be compiled alone or read with \input.
func (f Figure) TikZ() string { return f.drawing.TikZ() }

// TikZWarning says how to compile a figure whose text pdflatex cannot print. For any other it is empty.
func (f Figure) TikZWarning() string {
	example, fonts := f.drawing.BeyondPdflatex()
	if fonts == nil {
		return ""
	}
	noun := "font"
	if len(fonts) > 1 {
		noun = "fonts"
	}
	const advice = "pdflatex lacks %s: use lualatex with the %s %s."
	return fmt.Sprintf(advice, text.Quote(example), noun, text.List(fonts, "and"))
}
