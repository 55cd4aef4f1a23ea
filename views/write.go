package views

import (
	"regexp"
	"strings"
	"unicode/utf8"

	"github.com/charmbracelet/x/ansi"

	"boardwalk/solver/text"
)

// span is a run of text in one ink.
type span struct {
	text string
	ink  ink
}

func normal(s string) span          { return span{s, ink{}} }
func dim(s string) span             { return span{s, ink{fg: muted}} }
func strong(s string) span          { return span{s, ink{bold: true}} }
func tinted(c color, s string) span { return span{s, ink{fg: c}} }
func loud(c color, s string) span   { return span{s, ink{fg: c, bold: true}} }

func textWidth(s string) int { return ansi.StringWidth(s) }

func spansWidth(spans []span) int {
	width := 0
	for _, s := range spans {
		width += textWidth(s.text)
	}
	return width
}

func padLeft(s string, width int) string  { return strings.Repeat(" ", max(0, width-textWidth(s))) + s }
func padRight(s string, width int) string { return s + strings.Repeat(" ", max(0, width-textWidth(s))) }

// write draws spans on one row, and returns the column after them. Text that
// does not fit ends in an ellipsis, and control characters are never drawn.
func (a area) write(x, y int, spans ...span) int {
	for _, s := range spans {
		for rest := s.text; rest != ""; {
			glyph, width := rest[:1], 1
			if rest[0] >= utf8.RuneSelf || len(rest) > 1 && rest[1] >= utf8.RuneSelf {
				glyph, width = ansi.FirstGraphemeCluster(rest, ansi.GraphemeWidth)
			}
			if rest = rest[max(1, len(glyph)):]; strings.ContainsFunc(glyph, text.Unsafe) {
				continue
			}
			if x+width > a.W {
				if glyph != " " || strings.TrimSpace(rest) != "" {
					a.put(a.W-1, y, "…", s.ink)
				}
				return a.W
			}
			a.place(x, y, cell{glyph, int32(width), s.ink})
			x += width
		}
	}
	return x
}

func (a area) right(y int, spans ...span)  { a.write(max(0, a.W-spansWidth(spans)), y, spans...) }
func (a area) center(y int, spans ...span) { a.write(max(0, a.W-spansWidth(spans))/2, y, spans...) }

func wrap(s string, width int) []string {
	if s == "" {
		return nil
	}
	// The library would break a line after a hyphen, and so part a number from its sign.
	const unbreakable = "\ue000"
	wrapped := ansi.Wrap(strings.ReplaceAll(s, "-", unbreakable), max(1, width), "")
	return strings.Split(strings.ReplaceAll(wrapped, unbreakable, "-"), "\n")
}

// paragraph wraps text into the area, and returns the rows that it took.
func (a area) paragraph(s string, i ink) int {
	lines := wrap(s, a.W)
	for y, line := range lines[:min(a.H, len(lines))] {
		if y == a.H-1 && len(lines) > a.H {
			line = ansi.Truncate(line, a.W-1, "") + "…"
		}
		a.write(0, y, emphasised(line, i)...)
	}
	return min(a.H, len(lines))
}

var keyWords = regexp.MustCompile(`(m\[[0-9,]*\]?)|\b(attacked|[Nn]o solution|[Ll]imit reached|[Dd]ead end|Not quite)\b|\b(Solved|Right)[.!:]`)

// emphasised picks out the words of a sentence that the back row should catch first.
func emphasised(line string, i ink) []span {
	var spans []span
	at := 0
	for _, match := range keyWords.FindAllStringSubmatchIndex(line, -1) {
		word := ink{fg: i.fg, bold: true}
		if match[4] >= 0 {
			word.fg = bad
		} else if match[6] >= 0 {
			word.fg = good
		}
		spans = append(spans, span{line[at:match[0]], i}, span{line[match[0]:match[1]], word})
		at = match[1]
	}
	return append(spans, span{line[at:], i})
}

// message centres a short text in an area that has nothing else to show.
func (a area) message(s string) {
	lines := wrap(s, a.W)
	for y, line := range lines {
		a.center(max(0, a.H-len(lines))/2+y, dim(line))
	}
}
