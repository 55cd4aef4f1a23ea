// Package read finds the answers and the claims in what a program printed. It goes by their
// structure, it judges nothing, and it keeps what it could not make out as a doubt.
package read

import (
	"encoding/json"
	"iter"
	"slices"
	"strings"

	"boardwalk/solver/text"
)

// line is one line of a program's output.
type line struct {
	number int
	*content
}

// content is what a line holds. Equal lines share one, so only its cached cells may change.
type content struct {
	text   string
	tokens []token
	runs   []run
	words  string // in lower case, with single spaces: the same for "Step 1" and "Step 2"
	wording
	mayHaveYear bool // it has a number of four digits, as a date does

	cells    []string // as a row of a queens board
	hasCells bool     // cells has been worked out
}

// rewritten is the same line with another text.
func (l line) rewritten(text string) line {
	return line{l.number, newContent(text, map[string]wording{})}
}

func (c *content) isBlank() bool { return len(c.tokens) == 0 }

// isBare reports whether the line has no words.
func (c *content) isBare() bool { return c.words == "" }

// awaitsValue reports whether there is a line, and it is a label whose value may follow on the next one.
func (c *content) awaitsValue() bool {
	return c != nil && !c.isBare() && c.tokens[len(c.tokens)-1].is(":=?>")
}

// isPrompt reports whether there is a line, and it asks for input.
func (c *content) isPrompt() bool { return c != nil && c.asks }

// value is the text after the line's last colon or equals sign, or all of it.
func (c *content) value() string {
	return strings.TrimSpace(c.text[strings.LastIndexAny(c.text, ":=")+1:])
}

var (
	colours = text.Pattern(`\x1b\[[0-9;?]*[A-Za-z]`)
	// timestamp matches what a logger puts before a line.
	timestamp = text.Pattern(`\[?(\d+[-/]\d\d?[-/]\d+[ T])?\b\d\d?:\d\d:\d\d([.,]\d+)?\]?`)
	// numpyScalar matches how NumPy 2 prints a number inside a list or a tuple.
	numpyScalar = text.Pattern(`\bnp\.(?:u?int|float)\d+\(([-\d.]+)\)`)
)

// mostKept bounds each list and cache that would otherwise grow with the file.
const mostKept = 4096

// linesOf works out each line once, however often it is repeated.
func linesOf(contents string) iter.Seq[line] {
	return func(yield func(line) bool) {
		known := map[string]*content{}
		wordings := map[string]wording{}
		number := 0
		for text := range strings.Lines(contents) {
			number++
			c, ok := known[text]
			if !ok {
				c = newContent(text, wordings)
				remember(known, text, c)
			}
			if !yield(line{number, c}) {
				return
			}
		}
	}
}

func remember[T any](table map[string]T, key string, value T) {
	const longestKey = 512 // so that a table stays small, whatever the lines are
	if len(key) > longestKey {
		return
	}
	if len(table) == mostKept {
		clear(table)
	}
	table[key] = value
}

func withoutColours(text string) string {
	if !strings.Contains(text, "\x1b") {
		return text
	}
	return colours().ReplaceAllString(text, "")
}

func newContent(text string, wordings map[string]wording) *content {
	text = withoutColours(strings.TrimRight(text, "\r\n"))
	if strings.Count(text, ":") > 1 {
		text = timestamp().ReplaceAllString(text, "")
	}
	if strings.Contains(text, "np.") {
		text = numpyScalar().ReplaceAllString(text, "$1")
	}
	c := &content{text: text, tokens: tokensOf(text)}
	c.runs = runsOf(c.tokens)
	c.words = wordsOf(c.tokens)
	c.mayHaveYear = slices.ContainsFunc(c.tokens, func(t token) bool { return t.kind == whole && len(t.text) == 4 })
	var ok bool
	c.wording, ok = wordings[c.words]
	if !ok {
		c.wording = wordingOf(c.words)
		remember(wordings, c.words, c.wording)
	}
	return c
}

// ownJSON has the fields of boardwalk's own JSON.
type ownJSON struct {
	Columns, Corners  []int
	Class             int64
	Label, Text       string
	Algorithm, Status string
	Start             []int
	Moves             *string
	Depth, Expanded   *int64
}

func (c *content) object() (ownJSON, bool) {
	var o ownJSON
	if !strings.HasPrefix(strings.TrimSpace(c.text), `{"`) {
		return o, false
	}
	err := json.Unmarshal([]byte(c.text), &o)
	return o, err == nil
}
