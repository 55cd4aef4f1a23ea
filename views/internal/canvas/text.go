package canvas

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/charmbracelet/x/ansi"

	"boardwalk/solver/text"
	"boardwalk/views/internal/role"
)

// Span is a run of text in one ink.
type Span struct {
	Text string
	Ink  Ink
}

// Normal is text in the terminal's own colour.
func Normal(s string) Span { return Span{s, Ink{}} }

// Dim is text that matters less.
func Dim(s string) Span { return Span{s, Ink{Fg: role.Muted}} }

// Bold is text that matters more.
func Bold(s string) Span { return Span{s, Ink{Bold: true}} }

// Tinted is text in a colour.
func Tinted(c role.Role, s string) Span { return Span{s, Ink{Fg: c}} }

// BoldTinted is bold text in a colour.
func BoldTinted(c role.Role, s string) Span { return Span{s, Ink{Fg: c, Bold: true}} }

// TextWidth is the cells that a text takes.
func TextWidth(s string) int { return ansi.StringWidth(s) }

// SpansWidth is the cells that a line of spans takes.
func SpansWidth(spans []Span) int {
	width := 0
	for _, s := range spans {
		width += TextWidth(s.Text)
	}
	return width
}

// Shorten cuts a text down to a width, and then ends it in an ellipsis.
func Shorten(s string, width int) string { return ansi.Truncate(s, width, "…") }

// Clip cuts a text down to a width that has no room for an ellipsis.
func Clip(s string, width int) string { return ansi.Truncate(s, width, "") }

// PadLeft fills a text up to a width with spaces before it.
func PadLeft(s string, width int) string { return strings.Repeat(" ", max(0, width-TextWidth(s))) + s }

// PadRight fills a text up to a width with spaces after it.
func PadRight(s string, width int) string { return s + strings.Repeat(" ", max(0, width-TextWidth(s))) }

// Write draws spans on one row, and returns the column after them. Text that
// does not fit ends in an ellipsis, and control characters are never drawn.
func (a Area) Write(x, y int, spans ...Span) int {
	for _, s := range spans {
		for rest := s.Text; rest != ""; {
			glyph, width := rest[:1], 1
			if rest[0] >= utf8.RuneSelf || len(rest) > 1 && rest[1] >= utf8.RuneSelf {
				glyph, width = ansi.FirstGraphemeCluster(rest, ansi.GraphemeWidth)
			}
			rest = rest[max(1, len(glyph)):]
			if strings.ContainsFunc(glyph, text.Unsafe) {
				continue
			}
			if x+width > a.W {
				if glyph != " " || strings.TrimSpace(rest) != "" {
					a.Put(a.W-1, y, "…", s.Ink)
				}
				return a.W
			}
			a.place(x, y, cell{glyph, int16(width), s.Ink})
			x += width
		}
	}
	return x
}

// Right draws spans against the area's right edge.
func (a Area) Right(y int, spans ...Span) { a.Write(max(0, a.W-SpansWidth(spans)), y, spans...) }

// Center draws spans in the middle of a row.
func (a Area) Center(y int, spans ...Span) { a.Write(max(0, a.W-SpansWidth(spans))/2, y, spans...) }

// unbreakable stands in for a hyphen during wrapping. The library would break a line
// after a real one, and so part a number from its sign.
const unbreakable = "\ue000"

// Wrap breaks a text into lines of at most a width.
func Wrap(s string, width int) []string {
	if s == "" {
		return nil
	}
	wrapped := ansi.Wrap(strings.ReplaceAll(s, "-", unbreakable), max(1, width), "")
	return strings.Split(strings.ReplaceAll(wrapped, unbreakable, "-"), "\n")
}

// WrapSpans breaks spans into the lines that Wrap makes of their text. Each word keeps its ink.
func WrapSpans(spans []Span, width int) [][]Span {
	spans = slices.Clone(spans)
	var whole strings.Builder
	for i := range spans {
		spans[i].Text = strings.ReplaceAll(spans[i].Text, unbreakable, "-") // as Wrap will
		whole.WriteString(spans[i].Text)
	}
	var lines [][]Span
	end := 0
	for _, line := range Wrap(whole.String(), width) {
		start := end + max(0, strings.Index(whole.String()[end:], line)) // past the spaces at the break
		end = min(start+len(line), whole.Len())
		lines = append(lines, sliceSpans(spans, start, end))
	}
	return lines
}

// sliceSpans returns the part of spans between two byte offsets of their text.
func sliceSpans(spans []Span, start, end int) []Span {
	var part []Span
	offset := 0
	for _, s := range spans {
		from, to := max(0, start-offset), min(len(s.Text), end-offset)
		if from < to {
			part = append(part, Span{s.Text[from:to], s.Ink})
		}
		offset += len(s.Text)
	}
	return part
}

// Paragraph wraps spans into the area, and returns the rows that it took.
// If there are more lines than rows, the last in sight ends in an ellipsis.
func (a Area) Paragraph(spans ...Span) int {
	lines := WrapSpans(spans, a.W)
	rows := min(a.H, len(lines))
	for y, line := range lines[:rows] {
		if y == rows-1 && rows < len(lines) {
			line = append(line, Span{"…", spans[len(spans)-1].Ink})
		}
		a.Write(0, y, line...)
	}
	return rows
}

// Message centres a short text in an area that has nothing else to show.
func (a Area) Message(s string) {
	lines := Wrap(s, a.W)
	for y, line := range lines {
		a.Center(max(0, a.H-len(lines))/2+y, Dim(line))
	}
}
