package sheet

import (
	_ "embed"
	"fmt"
	"strings"
)

//go:embed preamble.tex
var preamble string

// LaTeX writes the sheet as a document for pdflatex.
func (s Sheet) LaTeX() string {
	var l latex
	l.WriteString(preamble)
	l.line(`{\Large\bfseries %s\par}\smallskip`, escapeTeX(s.Heading()))
	if s.IsKey {
		l.line(`{\footnotesize For sheet %d, which this makes again: \texttt{%s}\par}`, s.Seed, escapeTeX(s.Command))
	} else {
		l.line(`{\footnotesize Sheet %d\par}`, s.Seed)
		l.line(`\blank{Name}`)
	}
	for i, exercise := range s.page().Exercises {
		l.exercise(i+1, exercise)
	}
	l.line(`\end{document}`)
	return l.String()
}

var texMarks = strings.NewReplacer(
	`\`, `\textbackslash{}`, "{", `\{`, "}", `\}`, "$", `\$`, "&", `\&`, "#", `\#`, "%", `\%`, "_", `\_`,
	"^", `\^{}`, "~", `\~{}`, "[", "{[}", "--", "-{}-", "<", `\textless{}`, ">", `\textgreater{}`, "|", `\textbar{}`,
	"→", `$\rightarrow$`, "≤", `$\leq$`, "×", `$\times$`, "−", "$-$", "“", "``", "”", "''",
)

func escapeTeX(text string) string { return texMarks.Replace(text) }

func typewriter(command Command) string {
	pieces := command.Pieces()
	for i, piece := range pieces {
		pieces[i] = `\mbox{` + escapeTeX(piece) + `}`
	}
	return `\texttt{\frenchspacing ` + strings.Join(pieces, " ") + `}`
}

type latex struct{ strings.Builder }

func (l *latex) line(format string, args ...any) { fmt.Fprintf(&l.Builder, format+"\n", args...) }

func (l *latex) paragraph(text string) {
	if text != "" {
		l.line(`%s\par`, escapeTeX(text))
	}
}

func (l *latex) list(items []string) {
	if items == nil {
		return
	}
	l.line(`\begin{points}`)
	for _, item := range items {
		l.line(`\item %s`, escapeTeX(item))
	}
	l.line(`\end{points}`)
}

func (l *latex) exercise(number int, e Exercise) {
	l.line("\n"+`\begin{exercise}{%d. %s}`, number, escapeTeX(e.Title))
	l.paragraph(e.Task)
	l.list(e.Rules)
	for _, part := range e.Parts {
		l.part(part)
	}
	l.line(`\small`)
	if e.Working != nil {
		l.line(`\smallskip\textbf{Working}\vspace{-3pt}`)
		l.list(e.Working)
	}
	for _, command := range e.Commands {
		l.line(`%s:\\{\footnotesize%s\par}`, escapeTeX(command.Shows), typewriter(command))
	}
	l.line(`\end{exercise}`)
}

func (l *latex) part(p Part) {
	if p.Beside {
		l.picture(p.Pictures[0])
		l.line(`\begin{beside}`)
		l.answers(p)
		l.line(`\end{beside}\par`)
		return
	}
	if p.Pictures != nil {
		l.line(`\makebox[\linewidth][s]{\hfil`)
		for _, picture := range p.Pictures {
			l.picture(picture)
			l.line(`\hfil`)
		}
		l.line(`}\par\smallskip`)
	}
	l.answers(p)
}

func (l *latex) picture(p Picture) {
	l.line(`\begin{captioned}{%s}%%`, escapeTeX(p.Caption))
	l.WriteString(p.Figure().TikZ())
	l.line(`\end{captioned}%%`)
}

func (l *latex) answers(p Part) {
	if p.Table.Rows != nil {
		l.table(p.Table)
	}
	for _, blank := range p.Blanks {
		if blank.Answer == "" {
			l.line(`\blank{%s}`, escapeTeX(blank.Label))
		} else {
			l.line(`%s: \textbf{%s}\par`, escapeTeX(blank.Label), escapeTeX(blank.Answer))
		}
	}
}

func (l *latex) table(t Table) {
	columns := "|"
	var heads []string
	for c, column := range t.Columns {
		columns += fmt.Sprintf("S{%.3f}|", t.Percent(c)/100)
		heads = append(heads, `\small `+escapeTeX(column.Head))
	}
	l.line(`\begin{tabular}{%s}\hline`, columns)
	l.line(`%s \\\hline\hline`, strings.Join(heads, " & "))
	for r, row := range t.Rows {
		cells := make([]string, len(row))
		for c, cell := range row {
			switch {
			case !t.IsAnswer(r, c):
				cells[c] = escapeTeX(cell)
			case cell == "":
				cells[c] = `\room`
			default:
				cells[c] = `\textbf{` + escapeTeX(cell) + `}`
			}
		}
		l.line(`%s \\\hline`, strings.Join(cells, " & "))
	}
	l.line(`\end{tabular}\par`)
}
