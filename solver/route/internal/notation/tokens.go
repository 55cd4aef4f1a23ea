package notation

import (
	"errors"
	"slices"
	"strings"
	"unicode/utf8"
)

type kind uint8

const (
	word kind = iota
	quoted
	mark // one character of marks
	// The rest join two nodes.
	dash
	rightArrow
	leftArrow
	doubleArrow
)

const (
	marks      = ",;:=()[]{}"
	spaces     = " \t"
	arrowRunes = "→⟶⇒⟹➔➜➝➞⇢\uf0e0←⟵⇐↔⟷⇔⇄⇆" // U+F0E0 is the arrow that Word makes of -->
)

type token struct {
	kind kind
	text string
}

func (t token) isLink() bool { return t.kind >= dash }
func (t token) isName() bool { return t.kind == word || t.kind == quoted }

func (t token) isNumber() bool { return t.kind == word && isNumber(t.text) }

// isMark reports whether the token is one of some marks.
func (t token) isMark(among string) bool { return t.kind == mark && strings.Contains(among, t.text) }

// isWord reports whether the token is one of some words, in either letter case.
func (t token) isWord(among ...string) bool {
	return t.kind == word && slices.ContainsFunc(among, func(w string) bool { return strings.EqualFold(w, t.text) })
}

// withoutMarks returns a copy of the tokens without some marks.
func withoutMarks(tokens []token, among string) []token {
	return slices.DeleteFunc(slices.Clone(tokens), func(t token) bool { return t.isMark(among) })
}

// spell puts tokens together again, with a space between them.
func spell(tokens []token) string {
	if len(tokens) == 1 {
		return tokens[0].text
	}
	texts := make([]string, len(tokens))
	for i, t := range tokens {
		texts[i] = t.text
	}
	return strings.Join(texts, " ")
}

// scanner cuts one line into tokens.
type scanner struct{ rest string }

// more passes over spaces, and reports whether anything but a comment is left.
func (s *scanner) more() bool {
	s.rest = strings.TrimLeft(s.rest, spaces)
	return s.rest != "" && !isComment(s.rest)
}

func (s *scanner) take(k kind, length int) token {
	t := token{k, s.rest[:length]}
	s.rest = s.rest[length:]
	return t
}

var errOpenQuote = errors.New(`a quote is not closed; write a name such as "New York"`)

// next returns the next token, once more has said that there is one.
func (s *scanner) next() (token, error) {
	if k, length := linkAt(s.rest); length > 0 && !startsNegative(s.rest) {
		return s.take(k, length), nil
	}
	switch first := s.rest[0]; {
	case strings.IndexByte(marks, first) >= 0:
		return s.take(mark, 1), nil
	case first == '"':
		return s.takeQuoted()
	case first == '\'':
		if name, rest, closed := strings.Cut(s.rest[1:], "'"); closed && endsWord(rest) {
			s.rest = rest
			return token{quoted, name}, nil
		}
	}
	return s.take(word, wordLength(s.rest)), nil
}

func (s *scanner) takeQuoted() (token, error) {
	var name strings.Builder
	for at := 1; at < len(s.rest); at++ {
		switch {
		case s.rest[at] == '"':
			s.rest = s.rest[at+1:]
			return token{quoted, name.String()}, nil
		case strings.HasPrefix(s.rest[at:], `\"`), strings.HasPrefix(s.rest[at:], `\\`):
			at++
		}
		name.WriteByte(s.rest[at])
	}
	return token{}, errOpenQuote
}

// tokensOf cuts a short text into all its tokens.
func tokensOf(line string) ([]token, error) {
	var tokens []token
	for s := (scanner{line}); s.more(); {
		t, err := s.next()
		if err != nil {
			return nil, err
		}
		tokens = append(tokens, t)
	}
	return tokens, nil
}

// linkAt measures the dash or arrow that a text starts with, if it does.
func linkAt(s string) (k kind, length int) {
	switch first := s[0]; {
	case first >= utf8.RuneSelf:
		r, size := utf8.DecodeRuneInString(s)
		switch {
		case !strings.ContainsRune(arrowRunes, r):
			return word, 0
		case strings.ContainsRune("←⟵⇐", r):
			return leftArrow, size
		case strings.ContainsRune("↔⟷⇔⇄⇆", r):
			return doubleArrow, size
		}
		return rightArrow, size
	case first == '>':
		return rightArrow, 1
	case strings.HasPrefix(s, "=>"):
		return rightArrow, 2
	case strings.HasPrefix(s, "<=>"):
		return doubleArrow, 3
	case first != '-' && first != '<':
		return word, 0
	}
	rest, right := strings.CutPrefix(strings.TrimLeft(s[1:], "-"), ">")
	return linkWith(s[0] == '<', right), len(s) - len(rest)
}

func linkWith(leftHead, rightHead bool) kind {
	switch {
	case leftHead && rightHead:
		return doubleArrow
	case leftHead:
		return leftArrow
	case rightHead:
		return rightArrow
	}
	return dash
}

func startsNegative(s string) bool {
	return len(s) > 1 && s[0] == '-' && (isDigit(s[1]) || s[1] == '.')
}

func endsWord(rest string) bool {
	if rest == "" || strings.IndexByte(marks+spaces+`"`, rest[0]) >= 0 {
		return true
	}
	_, length := linkAt(rest)
	return length > 0
}

// wordLength keeps a hyphen inside its word, since only the whole statement tells A-B from Cluj-Napoca.
// It keeps the decimal comma of a number too.
func wordLength(s string) int {
	for at := 1; at < len(s); at++ {
		if !endsWord(s[at:]) {
			continue
		}
		isHyphen := s[at] == '-' && !endsWord(s[at+1:]) && s[at+1] != '\''
		if !isHyphen && !isCommaInNumber(s, at) {
			return at
		}
	}
	return len(s)
}

// isCommaInNumber is true in "2,5;" and false in "2,5->6", where another edge follows.
func isCommaInNumber(s string, at int) bool {
	const longestNumber = 40
	if s[at] != ',' || at > longestNumber || !isDigit(s[at-1]) || at+1 == len(s) || !isDigit(s[at+1]) {
		return false
	}
	after := strings.TrimLeft(strings.TrimLeft(s[at+1:], digits+"."), spaces)
	return isNumber(s[:at]) && (after == "" || strings.IndexByte(",;)]}#", after[0]) >= 0)
}
