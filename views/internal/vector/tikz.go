package vector

import (
	"fmt"
	"slices"
	"strings"

	"boardwalk/views/internal/role"
)

// tikzHead makes a file both a document and a part of one. Its two blanks are the width and the height.
//
// A figure may be pasted into a Beamer frame, which reads its body as a macro and pairs each \begin with
// an \end. So no line defines a macro with parameters, and the document's \begin is out of its sight.
const tikzHead = `%% A figure from boardwalk. Run pdflatex on it, or \input it in a document that has \usepackage{tikz}.
\ifdefined\tikzpicture\def\boardwalkend{}\else
  \documentclass{article}
  \usepackage[papersize={%[1]sbp,%[2]sbp},margin=0pt]{geometry}
  \usepackage{tikz}
  \pagestyle{empty}
  \def\boardwalkend{\end{document}}
  \csname begin\endcsname{document}\noindent
\fi
\begin{tikzpicture}[x=1bp,y=-1bp,line join=round,inner sep=0pt,outer sep=0pt,
  font=\sffamily\fontsize{10}{12}\selectfont]
\useasboundingbox (0,0) rectangle (%[1]s,%[2]s);
`

// foreignHead goes before the fonts of a figure that needs some. By default \boardwalkchar takes its second argument.
const foreignHead = `% Run lualatex with the fonts below installed. Otherwise a character that needs one shows its code.
\providecommand{\boardwalkchar}{\csname @secondoftwo\endcsname}
`

// TikZ writes the drawing for LaTeX. Latin text needs no font beyond Computer Modern.
func (d Drawing) TikZ() string {
	var out strings.Builder
	fmt.Fprintf(&out, tikzHead, number(d.W), number(d.H))
	if fonts, _ := d.foreignFonts(); fonts != nil {
		out.WriteString(foreignHead)
		for _, font := range fonts {
			out.WriteString(font.declaration())
		}
	}
	shapes := d.onPaper()
	var defined []string
	for _, shape := range shapes {
		for _, r := range shape.roles() {
			if color := printed[r]; color != "" && !slices.Contains(defined, color) {
				defined = append(defined, color)
				fmt.Fprintf(&out, "\\definecolor{%s}{HTML}{%s}\n", tikzColor(r), color)
			}
		}
	}
	for _, shape := range shapes {
		out.WriteString(shape.tikz() + "\n")
	}
	out.WriteString("\\end{tikzpicture}%\n\\boardwalkend\n")
	return out.String()
}

func tikzColor(r role.Role) string { return "bw" + printed[r] }

func (p Point) tikz() string { return "(" + number(p.X) + "," + number(p.Y) + ")" }

func (s Style) tikzPath(outline string) string {
	var options []string
	if s.Fill != role.None {
		options = append(options, "fill="+tikzColor(s.Fill))
	}
	if s.Stroke != role.None {
		options = append(options, "draw="+tikzColor(s.Stroke), "line width="+number(s.Width)+"bp")
	}
	if s.Dashed {
		options = append(options, fmt.Sprintf("dash pattern=on %dbp off %dbp", dashLength, gapLength))
	}
	return fmt.Sprintf(`\path[%s] %s;`, strings.Join(options, ","), outline)
}

func (r Rect) tikz() string {
	return r.tikzPath(r.At.tikz() + " rectangle " + r.At.Plus(r.W, r.H).tikz())
}

func (c Circle) tikz() string {
	return c.tikzPath(c.Center.tikz() + " circle[radius=" + number(c.Radius) + "bp]")
}

func (p Path) tikz() string {
	var points []string
	for _, point := range p.Points {
		points = append(points, point.tikz())
	}
	if p.Fill != role.None {
		points = append(points, "cycle")
	}
	return p.tikzPath(strings.Join(points, "--"))
}

var tikzAnchors = [...]string{Middle: "base", Start: "base west", End: "base east"}

// tikz scales the text from ten points, since Computer Modern comes in a few sizes only.
func (t Text) tikz() string {
	words := escapeTeX(t.Text)
	if t.Bold {
		words = `\bfseries ` + words
	}
	return fmt.Sprintf(`\node[anchor=%s,scale=%s,text=%s] at %s {%s};`,
		tikzAnchors[t.Anchor], number(t.Size/10), tikzColor(t.Role), t.baseline().tikz(), words)
}
