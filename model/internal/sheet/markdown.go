package sheet

import (
	"fmt"
	"strings"
)

// Markdown writes the sheet with drawings in text, which show anywhere.
func (s Sheet) Markdown() string {
	var m markdown
	m.block("# %s", escapeMarkdown(s.Heading()))
	if s.IsKey {
		m.block("For sheet %d, which this makes again: `%s`", s.Seed, s.Command)
	} else {
		m.block("Sheet %d", s.Seed)
		m.block("Name: %s", emptyLine)
	}
	for i, exercise := range s.page().Exercises {
		m.exercise(i+1, exercise)
	}
	return strings.TrimSuffix(m.String(), "\n")
}

const emptyLine = "______________________________"

var markdownMarks = strings.NewReplacer(`\`, `\\`, "*", `\*`, "_", `\_`, "|", `\|`, "`", "\\`", "<", `\<`)

func escapeMarkdown(text string) string { return markdownMarks.Replace(text) }

type markdown struct{ strings.Builder }

func (m *markdown) block(format string, args ...any) {
	fmt.Fprintf(&m.Builder, format+"\n\n", args...)
}

func (m *markdown) paragraph(text string) {
	if text != "" {
		m.block("%s", escapeMarkdown(text))
	}
}

func (m *markdown) list(items []string) {
	for _, item := range items {
		fmt.Fprintf(&m.Builder, "- %s\n", escapeMarkdown(item))
	}
	if len(items) > 0 {
		m.WriteByte('\n')
	}
}

func (m *markdown) exercise(number int, e Exercise) {
	m.block("## %d. %s", number, escapeMarkdown(e.Title))
	m.paragraph(e.Task)
	m.list(e.Rules)
	for _, part := range e.Parts {
		m.part(part)
	}
	if e.Working != nil {
		m.block("### Working")
		m.list(e.Working)
	}
	for _, command := range e.Commands {
		m.paragraph(command.Shows + ":")
		m.block("```sh\n%s\n```", command.Line)
	}
}

func (m *markdown) part(p Part) {
	for _, picture := range p.Pictures {
		if picture.Text != "" {
			m.paragraph(picture.Caption)
			m.block("```\n%s```", picture.Text)
		}
		m.table(picture.Table)
	}
	m.table(p.Table)
	for _, blank := range p.Blanks {
		answer := emptyLine
		if blank.Answer != "" {
			answer = "**" + escapeMarkdown(blank.Answer) + "**"
		}
		m.block("%s: %s", escapeMarkdown(blank.Label), answer)
	}
}

// table lines its columns up, so that it can also be read and filled in as text.
func (m *markdown) table(t Table) {
	if t.Rows == nil {
		return
	}
	const wholeWidth = 66
	var heads, rules []string
	var widths []int
	for c, column := range t.Columns {
		heads = append(heads, escapeMarkdown(column.Head))
		width := max(len(heads[c]), int(t.Percent(c)*wholeWidth/100))
		for _, row := range t.Rows {
			width = max(width, len(escapeMarkdown(row[c])))
		}
		widths = append(widths, width)
		rules = append(rules, strings.Repeat("-", width))
	}
	m.row(heads, widths)
	m.row(rules, widths)
	for _, row := range t.Rows {
		var cells []string
		for _, cell := range row {
			cells = append(cells, escapeMarkdown(cell))
		}
		m.row(cells, widths)
	}
	m.WriteByte('\n')
}

func (m *markdown) row(cells []string, widths []int) {
	for c, cell := range cells {
		fmt.Fprintf(&m.Builder, "| %-*s ", widths[c], cell)
	}
	m.WriteString("|\n")
}
