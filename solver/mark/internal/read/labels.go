package read

import (
	"slices"
	"strings"
	"unicode/utf8"

	"boardwalk/solver/text"
)

// A line in the format to hand out, such as "Solution: 1 3 0 2", is read whole.

// label is the start of such a line, with its value.
type label struct {
	line     int
	numbered bool   // as in "Solution 2:"
	value    string // all that follows the colon
}

// labelled finds a label of some name, in lower case, at the start of a line or after a prompt.
func (l line) labelled(name string) (label, bool) {
	const longestStart = 200
	if !strings.Contains(l.words, name) {
		return label{}, false
	}
	head := l.text[:min(len(l.text), longestStart)]
	end := 0
	for part := range strings.SplitAfterSeq(head, ":") {
		start := end + strings.LastIndexAny(part, "?>=") + 1
		end += len(part)
		written, hasColon := strings.CutSuffix(head[start:end], ":")
		word := strings.TrimRight(written, "0123456789# \t")
		if hasColon && strings.EqualFold(strings.Trim(word, "\" \t"), name) {
			isStep := start > 0 && wordingOf(wordsOf(tokensOf(head[:start]))).works // as in "debug: path: R"
			return label{l.number, strings.ContainsFunc(written[len(word):], isDigit), l.text[end:]}, !isStep
		}
	}
	return label{}, false
}

var nothing = text.Pattern(`(?i)^\W*(none|null|nil|n/?a|false|inf|infinity|not found)?\W*$`)

// isEmpty reports whether the label only heads the lines below it, or says that there is no value.
func (l label) isEmpty() bool {
	return nothing().MatchString(l.value) && !strings.Contains(l.value, "?")
}

func (l label) quoted() string { return text.Quote(strings.TrimSpace(l.value)) }

var plainList = text.Pattern(`^\s*[\[({]?\s*-?\d+([\s,]+-?\d+)+\s*[\])}]?[\s,;."]*$`)

// numbers returns the value if it is two or more numbers and nothing else.
func (l label) numbers() []int {
	if !plainList().MatchString(l.value) {
		return nil
	}
	tokens := tokensOf(l.value)
	var numbers []int
	for i, t := range tokens {
		if t.kind == whole {
			numbers = append(numbers, signedValue(tokens, i))
		}
	}
	return numbers
}

// fit is how a label's value agrees with its format.
type fit struct {
	items  int      // that the format asks for
	strays []string // the things that it does not
	words  int      // how many of those are words
	remark bool     // a figure with its own words stands beside the items, as in "(found in 3 ms)"
}

// mayMakeSense reports whether the strays are a phrase or a notation of their own, which a person may understand.
func (f fit) mayMakeSense() bool { return f.words > 1 || len(f.strays) >= max(2, f.items) }

// role is what a token is to a format.
type role uint8

const (
	stray role = iota
	item
	filler // it may stand among the items
)

// numberRole is the role of a token in a list of numbers.
func numberRole(t token) role {
	if t.kind == whole {
		return item
	}
	return stray
}

// fitOfNumbers is the fit of a list of numbers. A short list after a long one is no part of it.
func fitOfNumbers(l label) fit {
	tokens := tokensOf(l.value)
	f := fitOf(tokens, numberRole)
	runs := runsOf(tokens)
	if last := len(runs) - 1; last > 0 && !f.remark && len(runs[last].values) < 3 && len(runs[0].values) >= 3 {
		f.strays = append(f.strays, tokens[runs[last].first].text)
	}
	return f
}

func fitOf(tokens []token, roleOf func(token) role) fit {
	var f fit
	depth := 0
	for i, t := range tokens {
		switch role := roleOf(t); {
		case role == item:
			f.items++
		case t.is(openers) && depth == 0 && f.items > 0 && f.strays == nil && isAside(tokens[i:], roleOf):
			f.remark = slices.ContainsFunc(tokens[i:], token.isNumber)
			return f
		case t.is(openers):
			depth++
		case t.is(closers):
			depth--
		case role == filler, t.kind == symbol && !t.is("?@$%&^~\ufffd"):
		case f.strays == nil && isRemark(tokens[i:], roleOf):
			f.remark = true
			return f
		default:
			f.strays = append(f.strays, t.text)
			if t.isLongWord() {
				f.words++
			}
		}
	}
	return f
}

func (t token) isNumber() bool { return t.kind == whole || t.kind == decimal }

func (t token) isLongWord() bool { return t.kind == word && utf8.RuneCountInString(t.text) > 1 }

// isAside reports whether the rest of a line is words in one pair of brackets.
func isAside(rest []token, roleOf func(token) role) bool {
	closer := slices.IndexFunc(rest, func(t token) bool { return t.is(closers) })
	isWord := func(t token) bool { return t.isLongWord() && roleOf(t) != item }
	return closer == len(rest)-1 && slices.ContainsFunc(rest, isWord)
}

// isRemark reports whether the rest of a line has a number, and a word or a name to go with it.
func isRemark(rest []token, roleOf func(token) role) bool {
	for i, t := range rest {
		next := tokenAt(rest, i+1)
		names := next.is(":=([") || next.kind == whole && next.glued // as in "h=0" and "b4"
		isUnit := tokenAt(rest, i-1).kind == decimal
		if t.kind == word && roleOf(t) != item && (t.isLongWord() || names || isUnit) {
			return slices.ContainsFunc(rest, token.isNumber)
		}
	}
	return false
}

// checkFit reports what does not fit on a labelled line. It is told what the line should hold, and if that was taken.
func (r *Reading) checkFit(l label, f fit, noun string, taken bool) {
	switch {
	case f.items > 0 && f.mayMakeSense():
		r.Doubts.add(l.line, l.quoted()+" has things that are no part of "+noun)
	case f.items > 0 && f.strays != nil:
		r.Misfits.add(l.line, text.Quote(f.strays[0])+" is no part of "+noun)
	case !taken:
		r.unfit.add(l.line, l.quoted()+" is not "+noun)
		isHeading := l.numbered || f.items == 1 && !f.remark // as "Solution: 1" may be
		if !isHeading {
			r.unfitAlone.add(l.line, l.quoted()+" could not be read as "+noun)
		}
	default:
		r.usesFormat = r.usesFormat || !f.remark
		if f.remark && f.items > 0 {
			r.Leave(l.line, l.line)
		}
	}
}

// settleUnfit decides on the labelled lines that gave nothing. They are faults in a file that keeps to the format.
func (r *Reading) settleUnfit() {
	if r.usesFormat {
		r.Misfits = append(r.Misfits, r.unfit...)
	} else {
		r.Doubts = append(r.Doubts, r.unfitAlone...)
	}
}

var groupedDigits = text.Pattern(`^\s*\d{1,3}([,. '_]\d{3})+\b`)

// checkFigure reports what does not fit on a line such as "Depth: 8". It is told whether a figure was taken.
func (r *Reading) checkFigure(l label, noun string, taken bool) {
	tokens := tokensOf(groupedDigits().ReplaceAllStringFunc(l.value, withoutCommas))
	if l.isEmpty() || len(tokens) > 1 && slices.Contains(timeUnits, strings.ToLower(tokens[1].text)) {
		return
	}
	rest := slices.DeleteFunc(tokens, func(t token) bool { return t.kind == symbol })
	hasWords := slices.ContainsFunc(rest, token.isLongWord) || strings.ContainsAny(l.value, ":=(")
	isWhole := len(rest) == 1 && rest[0].kind == whole
	switch {
	case taken && (isWhole || hasWords):
	case isWhole || hasWords || len(rest) == 0 || groupedDigits().MatchString(l.value):
		r.Doubts.add(l.line, l.quoted()+" could not be read as "+noun)
	default:
		r.Misfits.add(l.line, l.quoted()+" is not "+noun)
	}
}

func withoutCommas(digits string) string { return strings.ReplaceAll(digits, ",", "") }
