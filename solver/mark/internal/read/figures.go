package read

import (
	"slices"
	"strings"
)

// figure is a number that stands by itself among words.
type figure struct {
	value      int64
	before     string // the words since the last number or clause
	after      string // the words up to the next
	afterColon bool   // or after an equals sign
}

var timeUnits = strings.Fields("s ms us µs μs ns sec secs second seconds millis millisecond milliseconds " +
	"microseconds nanoseconds min minutes kb mb bytes")

// figures lists the line's lone numbers, less the times. A bare number takes its words from a label above.
func (c *content) figures(above *content) []figure {
	var figures []figure
	for _, r := range c.runs {
		value, ok := c.loneValue(r)
		if !ok {
			continue
		}
		f := figure{value: value, before: c.wordsBefore(r.first), after: c.wordsAfter(r.last)}
		f.afterColon = r.first > 0 && c.tokens[r.first-1].is(":=")
		if c.isBare() && len(c.runs) == 1 && above.awaitsValue() {
			f.before = above.words
			f.afterColon = true
		}
		if !slices.Contains(timeUnits, firstWord(f.after)) {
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

// wordsBefore returns the words before a token, back to the last number or the start of the clause.
func (c *content) wordsBefore(token int) string {
	start := token
	for start > 0 && !c.endsClause(start-1, token) {
		start--
	}
	return wordsOf(c.tokens[start:token])
}

// wordsAfter returns the words after a token, up to the next number or the end of the clause.
func (c *content) wordsAfter(token int) string {
	end := token + 1
	for end < len(c.tokens) && !c.endsClause(end, token) {
		end++
	}
	return wordsOf(c.tokens[token+1 : end])
}

// endsClause reports whether the token at some place bounds the clause of a number.
func (c *content) endsClause(place, number int) bool {
	t := c.tokens[place]
	if t.is(".|") {
		return !c.isLeader(place, number)
	}
	return t.kind == whole || t.kind == decimal || t.is(",;!")
}

// isLeader reports whether a dot or a bar only leads the eye to a number, as in "Depth ..... 8" or "Depth | 8".
func (c *content) isLeader(place, number int) bool {
	isOther := func(t token) bool { return !t.is(".|:") }
	if place >= number || slices.ContainsFunc(c.tokens[place:number], isOther) {
		return false
	}
	isFullStop := place == number-1 && c.tokens[place].glued && !c.tokens[place-1].is(".")
	return !isFullStop
}

func lastWord(words string) string { return words[strings.LastIndexByte(words, ' ')+1:] }

func firstWord(words string) string {
	first, _, _ := strings.Cut(words, " ")
	return first
}
