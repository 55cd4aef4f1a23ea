package views

import (
	"fmt"

	"boardwalk/solver/text"
	"boardwalk/views/internal/scene"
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
	drawing := scene.FigureOf(s.body()).Padded(margin)
	if side := max(drawing.W, drawing.H); side > longestSide {
		drawing = drawing.Scaled(longestSide / side)
	}
	return Figure{drawing}, true
}

// SVG writes the figure for slides and web pages.
func (f Figure) SVG() string { return f.drawing.SVG() }

// TikZ writes the figure for LaTeX, as a file that can be compiled alone or read with \input.
func (f Figure) TikZ() string { return f.drawing.TikZ() }

// PNG paints the figure for programs that take no SVG.
func (f Figure) PNG() []byte { return f.drawing.PNG() }

// PNGWarning names the characters that a PNG cannot show. It is empty if there are none.
func (f Figure) PNGWarning() string {
	const mostNamed = 8
	lacking := f.drawing.BeyondPNG()
	if lacking == nil {
		return ""
	}
	named := text.Quote(string(lacking[:min(len(lacking), mostNamed)]))
	if len(lacking) > mostNamed {
		named += " and more"
	}
	return "a PNG's font lacks " + named + ", which it shows as boxes; an SVG uses your own fonts."
}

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
