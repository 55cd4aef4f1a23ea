package read

import (
	"slices"
	"strings"
)

// figure is a number that stands by itself among words.
type figure struct {
	value  int64
	before string // the words since the last number or clause
	after  string // the words up to the next
	valued bool   // a colon or an equals sign stands before it
}

var timeUnits = strings.Fields("s ms us µs μs ns sec secs second seconds millis millisecond milliseconds " +
	"microseconds nanoseconds min minutes kb mb bytes")

// figures lists the line's lone numbers, less the times. A bare number takes its words from an open label above.
func (c *content) figures(above *content) []figure {
	var figures []figure
	for _, r := range c.runs {
		value, ok := c.loneValue(r)
		if !ok {
			continue
		}
		f := figure{value: value, before: c.clause(r.first, -1), after: c.clause(r.last, 1)}
		f.valued = r.first > 0 && c.tokens[r.first-1].is(":=")
		if c.isBare() && len(c.runs) == 1 && above != nil && above.isOpen() {
			f.before = above.words
			f.valued = true
		}
		unit, _, _ := strings.Cut(f.after, " ")
		if !slices.Contains(timeUnits, unit) {
			figures = append(figures, f)
		}
	}
	return figures
}

// loneValue reads a run that is one number, with or without commas between its thousands.
func (c *content) loneValue(r run) (int64, bool) {
	const longest = 15
	digits := c.tokens[r.first].text
	for i := r.first + 1; i < r.last; i += 2 {
		comma, group := c.tokens[i], c.tokens[i+1]
		if !comma.is(",") || !group.glued || len(group.text) != 3 || len(digits) > longest {
			return 0, false
		}
		digits += group.text
	}
	if len(digits) > longest || r.last-r.first != 2*(len(r.values)-1) {
		return 0, false
	}
	if r.values[0] < 0 {
		return int64(r.values[0]), true
	}
	return int64(token{text: digits}.value()), true
}

// clause returns the words on one side of a token, as far as the next number or the end of the clause.
func (c *content) clause(from, direction int) string {
	end := from + direction
	for end >= 0 && end < len(c.tokens) {
		t := c.tokens[end]
		if t.kind == whole || t.kind == decimal || t.is(",;!") || t.is(".|") && !c.leadsTo(end, from) {
			break
		}
		end += direction
	}
	if direction < 0 {
		return wordsOf(c.tokens[end+1 : from])
	}
	return wordsOf(c.tokens[from+1 : end])
}

// leadsTo reports whether only dots and bars stand between two tokens, as in a table.
func (c *content) leadsTo(from, to int) bool {
	return from < to && !slices.ContainsFunc(c.tokens[from:to], func(t token) bool { return !t.is(".|:") }) &&
		(from < to-1 || !c.tokens[from].glued || c.tokens[from-min(1, from)].is("."))
}

func lastWord(words string) string { return words[strings.LastIndexByte(words, ' ')+1:] }

func firstWord(words string) string {
	first, _, _ := strings.Cut(words, " ")
	return first
}
