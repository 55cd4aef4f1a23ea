package notation

import (
	"errors"
	"slices"
	"strings"

	"boardwalk/solver/text"
)

// doubt is a name of several words without quotes, which only the whole graph can tell from a slip.
type doubt struct {
	line        int
	node        int32
	mayHoldCost bool // it ends an edge that has no cost
}

// checkDoubts refuses "Room 1 -> Room 2" and "S -> A 2km", where a node's name is another's and something more.
func (r *plainReader) checkDoubts() error {
	const mostWords = 8
	for _, d := range r.doubts {
		name := r.names[d.node]
		end := -1
		for range min(mostWords, strings.Count(name, " ")) {
			end += 1 + strings.IndexByte(name[end+1:], ' ')
			shorter, found := r.find(name[:end])
			if found && (d.mayHoldCost || isDigit(name[end+1])) {
				return faultAt(d.line,
					"%s has two readings, since %s is a node too; put a name with spaces in quotes, "+
						`and write a cost as a bare number, such as S -> "Room 1" 2`, text.Quote(name),
					r.brief(shorter))
			}
		}
	}
	return nil
}

const mostTitles = 4

// title is a line above the graph that could not be read as part of it.
type title struct {
	line  int
	text  string
	fault error
}

// mayBeTitle is false of a line that was plainly meant as a statement.
func (t title) mayBeTitle() bool {
	if strings.ContainsAny(t.text, arrowRunes+"<>=") || strings.ContainsFunc(tidy(t.text), text.Unsafe) {
		return false
	}
	tokens, _ := tokensOf(t.text)
	if isCall(tokens, "h", "at", "pos") || len(tokens) > 0 && isPair(tokens) {
		return false
	}
	link := slices.IndexFunc(tokens, isLinkOrHyphen)
	_, isUnreadable := errors.AsType[unreadable](t.fault)
	return link < 0 || isUnreadable && link > 1
}

func isLinkOrHyphen(t token) bool { return t.isLink() || hasHyphen(t) }

// mayBeAbout reports whether a line names a graph's nodes as a mistyped statement would, such as "begin A".
func (t title) mayBeAbout(nodes *index) bool {
	tokens, _ := tokensOf(t.text)
	hasLink := slices.ContainsFunc(tokens, isLinkOrHyphen)
	names := slices.DeleteFunc(tokens, func(t token) bool { return !t.isName() || t.isNumber() })
	known := 0
	for _, name := range names {
		if _, found := nodes.exact[name.text]; found {
			known++
		}
	}
	return known > 0 && (hasLink || 2*known >= len(names))
}

// checkLoneFirstEdge refuses a first line such as "Exam 2 - Question 1", which is a title or an edge apart
// from all others.
func (r *plainReader) checkLoneFirstEdge(first title) error {
	if len(r.links) < 2 || int(r.links[0].line) != first.line || int(r.links[1].line) == first.line {
		return nil
	}
	lone := r.links[0]
	inWords := r.bareLine == first.line || len(r.doubts) > 0 && r.doubts[0].line == first.line
	isSentence := len(r.names[lone.from]) > 1 && len(r.names[lone.to]) > 1
	if !inWords || !isSentence || strings.ContainsAny(first.text, arrowRunes+`<>"`) || !r.firstEdgeIsAlone() {
		return nil
	}
	return faultAt(first.line, "%s has two readings; put # before it if it is a title, "+
		"or its names in quotes if it is an edge", text.Quote(first.text))
}
