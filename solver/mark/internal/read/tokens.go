package read

import (
	"math"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

type kind uint8

const (
	symbol  kind = iota // one character
	word                // letters
	whole               // digits
	decimal             // digits with a fraction, such as a time
)

type token struct {
	kind  kind
	glued bool // it follows another token, with no space between them
	at    int  // in characters, from the start of the line
	text  string
}

// is reports whether the token is one of some symbols.
func (t token) is(symbols string) bool { return t.kind == symbol && strings.Contains(symbols, t.text) }

// value is that of a whole number, or the largest int if it is larger.
func (t token) value() int {
	n, err := strconv.Atoi(t.text)
	if err != nil {
		return math.MaxInt
	}
	return n
}

func isDigit(r rune) bool { return '0' <= r && r <= '9' }

func prefixOf(s string, belongs func(rune) bool) string {
	return s[:len(s)-len(strings.TrimLeftFunc(s, belongs))]
}

func tokensOf(text string) []token {
	tokens := make([]token, 0, min(len(text)/2+1, 64))
	at := 0
	glued := false
	for text != "" {
		first, size := utf8.DecodeRuneInString(text)
		t := token{kind: symbol, glued: glued, at: at, text: text[:size]}
		switch {
		case isDigit(first):
			t.kind, t.text, size = numberAt(text)
		case unicode.IsLetter(first):
			t.kind = word
			t.text = prefixOf(text, unicode.IsLetter)
			size = len(t.text)
		}
		if !unicode.IsSpace(first) && !unicode.IsMark(first) {
			tokens = append(tokens, t)
		}
		glued = !unicode.IsSpace(first) && len(tokens) > 0
		at += utf8.RuneCountInString(text[:size])
		text = text[size:]
	}
	return tokens
}

// numberAt reads the number that a text starts with. "3.0" is the whole number 3.
func numberAt(text string) (k kind, digits string, size int) {
	digits = prefixOf(text, isDigit)
	rest, pointed := strings.CutPrefix(text[len(digits):], ".")
	fraction := prefixOf(rest, isDigit)
	size = len(digits) + len(".") + len(fraction)
	switch {
	case !pointed || fraction == "":
		return whole, digits, len(digits)
	case fraction == "0":
		return whole, digits, size
	}
	return decimal, text[:size], size
}

func wordsOf(tokens []token) string {
	var words []string
	for _, t := range tokens {
		if t.kind == word {
			words = append(words, t.text)
		}
	}
	return strings.ToLower(strings.Join(words, " "))
}

// run is whole numbers that stand together, with no word or bracket between them.
type run struct {
	values    []int
	first     int // its first and last tokens
	last      int
	bracketed bool
}

const (
	openers = "([{"
	closers = ")]}"
)

func runsOf(tokens []token) []run {
	var runs []run
	open := false
	depth := 0
	for i, t := range tokens {
		switch {
		case t.kind == whole && !isOrdinal(tokens, i, depth):
			if !open {
				runs = append(runs, run{first: i, bracketed: depth > 0})
			}
			open = true
			r := &runs[len(runs)-1]
			r.values = append(r.values, signedValue(tokens, i))
			r.last = i
		case t.is(openers):
			depth++
			open = false
		case t.is(closers):
			depth = max(0, depth-1)
			open = false
		case t.kind != symbol || t.is(":=#"):
			open = false
		}
	}
	return runs
}

// isOrdinal reports whether a number only labels what follows, as in "#3", "3:", "3)" and "3. ".
// Depth is the number of open brackets.
func isOrdinal(tokens []token, i, depth int) bool {
	before, twoBefore := tokenAt(tokens, i-1), tokenAt(tokens, i-2)
	if before.is("#") && tokens[i].glued {
		isGap := before.glued && twoBefore.kind == whole // as in "4#5"
		return !isGap
	}
	if depth > 0 || before.text == "of" {
		return false
	}
	next := tokenAt(tokens, i+1)
	endsList := before.kind == whole || before.is(",") && twoBefore.kind == whole
	numbersLine := i == 0 && next.is(".") && next.glued && len(tokens) > 2
	return next.is(":)") && !endsList || numbersLine
}

// tokenAt returns an empty word for a place outside the line.
func tokenAt(tokens []token, i int) token {
	if i < 0 || i >= len(tokens) {
		return token{kind: word}
	}
	return tokens[i]
}

// signedValue tells a minus sign from a dash that joins, as in "1-3-0-2".
func signedValue(tokens []token, i int) int {
	dash := tokenAt(tokens, i-1)
	joins := dash.glued && !tokenAt(tokens, i-2).is(openers+",;:=|\"")
	if dash.is("-") && tokens[i].glued && !joins {
		return -tokens[i].value()
	}
	return tokens[i].value()
}

// digitsOf spells out a word of digits.
func digitsOf(digits string) []int {
	values := make([]int, len(digits))
	for i := range digits {
		values[i] = int(digits[i] - '0')
	}
	return values
}

// countsUp reports whether the values go up one at a time, from 0 or from 1.
func countsUp(values []int) bool {
	for i, value := range values {
		if value != values[0]+i {
			return false
		}
	}
	return len(values) > 0 && (values[0] == 0 || values[0] == 1)
}

func isBar(r rune) bool { return strings.ContainsRune("|¦│┃║┆┇┊┋╎╏", r) }

func isBoxDrawing(r rune) bool { return '\u2500' <= r && r <= '\u257f' }

func isSeparator(r rune) bool {
	return unicode.IsSpace(r) || strings.ContainsRune(`,;|¦[]{}()<>"'`, r) || isBoxDrawing(r)
}

func fieldsOf(s string) []string { return strings.FieldsFunc(s, isSeparator) }
