package notation

import (
	"slices"
	"strings"
)

const (
	errNoEdge  unreadable = "cannot be read as an edge; write one such as S->A 2 or A - \"New York\" 3.5"
	errChain   unreadable = "has more than one reading; write each edge apart, such as S->A 2, A->G 3"
	errHyphens unreadable = "has more than one reading; put spaces round the dash of an edge, " +
		"such as Cluj-Napoca - Sibiu 2, and write each edge apart"
	errCostOrName unreadable = "has two readings; write a cost after a space, such as S->A 2, " +
		"or put the name in quotes"
	errNoArrow unreadable = "has no dash or arrow, though other edges have; write it such as S->A 2 or S - A 2"
)

// source is where a list of neighbours leads from, as S does in "S -> A 2, B 1".
type source struct {
	node int32
	by   kind
}

// readEdges reads a statement with at least one dash or arrow.
func (r *plainReader) readEdges(tokens []token) error {
	if err := r.noteLink(); err != nil {
		return err
	}
	if len(tokens) > 2 && tokens[0].isMark("(") && tokens[len(tokens)-1].isMark(")") &&
		!tokens[len(tokens)-3].isMark("(") {
		tokens = tokens[1 : len(tokens)-1]
	}
	if left, by, cost, right, labelled := cutLabelledLink(tokens); labelled {
		return r.readEdge(left, by, right, cost)
	}
	first := slices.IndexFunc(tokens, token.isLink)
	if first < 0 {
		return errNoEdge
	}
	if slices.ContainsFunc(tokens[first+1:], token.isLink) {
		return r.readChain(tokens)
	}
	right, cost := cutCost(tokens[first+1:])
	if cost == "" && len(right) == 1 && right[0].kind == word && endsInHyphenAndNumber(right[0].text) {
		return errCostOrName
	}
	return r.readEdge(tokens[:first], tokens[first].kind, right, cost)
}

func endsInHyphenAndNumber(name string) bool {
	at := strings.LastIndexByte(name, '-')
	return at >= 0 && isNumber(name[at:])
}

// cutLabelledLink takes apart an edge with its cost on the arrow: "S -2-> A", "S --2--> A" or "S -(2)-> A".
func cutLabelledLink(tokens []token) (left []token, by kind, cost string, right []token, ok bool) {
	first := slices.IndexFunc(tokens, func(t token) bool { return t.isLink() || t.isNumber() && t.text[0] == '-' })
	if first < 1 {
		return nil, 0, "", nil, false
	}
	length := slices.IndexFunc(tokens[first+1:], token.isLink)
	if length < 0 {
		return nil, 0, "", nil, false
	}
	tail, head := tokens[first], tokens[first+1+length]
	left, right = tokens[:first], tokens[first+length+2:]
	label := withoutMarks(tokens[first+1:first+1+length], "()")
	switch {
	case tail.kind == word && length == 0:
		cost = tail.text[1:]
	case tail.kind != dash && tail.kind != leftArrow, len(label) != 1, !label[0].isNumber():
		return nil, 0, "", nil, false
	case length == 1 && left[0].isNumber(): // a chain of numbered nodes
		return nil, 0, "", nil, false
	default:
		cost = label[0].text
	}
	by = linkWith(tail.kind == leftArrow, head.kind == rightArrow)
	return left, by, cost, right, head.kind == dash || head.kind == rightArrow
}

// cutCost parts "A 2", "A: 2", "A=2", "A (2)" or "A (cost 2)". The cost is "" if there is none.
func cutCost(tokens []token) (name []token, cost string) {
	rest := tokens
	closed := len(rest) > 0 && rest[len(rest)-1].isMark(")")
	if closed {
		rest = rest[:len(rest)-1]
	}
	if len(rest) < 2 || rest[len(rest)-1].kind != word {
		return tokens, ""
	}
	last, rest := rest[len(rest)-1], rest[:len(rest)-1]
	if !last.isNumber() && !rest[len(rest)-1].isMark(":=") {
		return tokens, ""
	}
	for len(rest) > 1 && (rest[len(rest)-1].isMark(":=(,") || rest[len(rest)-1].isWord(costWords...)) {
		rest = rest[:len(rest)-1]
	}
	return rest, last.text
}

// readChain takes "S -> A -> G", but no cost, which might be each edge's or the last one's.
func (r *plainReader) readChain(tokens []token) error {
	for i, t := range tokens {
		isOdd := t.isLink() != (i%2 == 1) || t.isNumber() != tokens[0].isNumber() && !t.isLink()
		if isOdd || len(tokens)%2 == 0 || hasHyphen(t) {
			return errChain
		}
	}
	for i := 1; i < len(tokens); i += 2 {
		if err := r.readEdge(tokens[i-1:i], tokens[i].kind, tokens[i+1:i+2], ""); err != nil {
			return err
		}
	}
	return nil
}

func hasHyphen(t token) bool {
	return t.kind == word && strings.Contains(t.text[1:], "-") && !isNumber(t.text)
}

// readHyphenated reads "A-B 2", in which the only hyphen must be the edge.
func (r *plainReader) readHyphenated(tokens []token, at int) error {
	left, right, _ := strings.Cut(tokens[at].text, "-")
	if left == "" || strings.Contains(right, "-") || slices.ContainsFunc(tokens[at+1:], hasHyphen) {
		return errHyphens
	}
	if at == 0 && len(tokens) == 2 && tokens[1].isNumber() && r.subject == aboutEdges && r.isNode(tokens[at].text) {
		return errHyphens
	}
	return r.readEdges(slices.Concat(tokens[:at], []token{{word, left}, {dash, "-"}, {word, right}}, tokens[at+1:]))
}

// isPair is true of "(S, A, 2)" and of "c(S, A) = 2".
func isPair(tokens []token) bool {
	return (tokens[0].isMark("(") || isCall(tokens, "c", "w", "d", "cost")) &&
		slices.ContainsFunc(tokens, func(t token) bool { return t.isMark(",") || strings.Contains(t.text, ",") })
}

// isNeighbourList is true of "S: A 2", which more neighbours may follow.
func isNeighbourList(tokens []token) bool {
	return len(tokens) > 2 && tokens[1].isMark(":") && tokens[2].isName() && !tokens[2].isNumber() &&
		!hasHyphen(tokens[0]) && !hasHyphen(tokens[2])
}

func isBareEdge(tokens []token) bool {
	return len(tokens) == 3 && tokens[0].isName() && tokens[1].isName() && tokens[2].isNumber()
}

// readUnlinked reads the edges that have no dash or arrow.
func (r *plainReader) readUnlinked(tokens []token) error {
	name, cost := cutCost(tokens)
	switch {
	case isPair(tokens):
		return r.readPair(tokens)
	case isNeighbourList(tokens):
		right, cost := cutCost(tokens[2:])
		if len(right) > 1 {
			return errNoStatement
		}
		return r.readEdge(tokens[:1], rightArrow, right, cost)
	case isBareEdge(tokens):
		if r.hasLinks {
			return errNoArrow
		}
		if r.bareLine == 0 {
			r.bareLine = r.line
		}
		defer func() { r.subject = aboutNothing }()
		return r.readEdge(tokens[:1], dash, tokens[1:2], tokens[2].text)
	case r.subject == aboutEdges && r.sources == 1 && len(name) == 1 && !name[0].isNumber():
		return r.readNeighbour(name, cost)
	}
	return errNoStatement
}

func (r *plainReader) readPair(tokens []token) error {
	inner := tokens[slices.IndexFunc(tokens, func(t token) bool { return t.isMark("(") })+1:]
	var cells [][]token
	for len(inner) > 0 {
		length := slices.IndexFunc(inner, func(t token) bool { return t.kind == mark })
		switch {
		case length == 0:
			inner = inner[1:]
			continue
		case length < 0:
			length = len(inner)
		}
		cells, inner = append(cells, inner[:length]), inner[length:]
	}
	defer func() { r.subject = aboutNothing }()
	switch {
	case slices.ContainsFunc(tokens, func(t token) bool { return t.kind == word && strings.Contains(t.text, ",") }):
		return unreadable("has two readings; put a space after each comma, such as (1, 2, 3.5)")
	case len(cells) == 2:
		return r.readEdge(cells[0], dash, cells[1], "")
	case len(cells) == 3:
		return r.readEdge(cells[0], dash, cells[1], spell(cells[2]))
	}
	return errNoEdge
}

// noteLink refuses to mix "S A 2" with "A->G 3", since the first may have lost its arrow.
func (r *plainReader) noteLink() error {
	r.hasLinks = true
	if r.bareLine > 0 {
		return faultAt(r.bareLine, "this edge %v", string(errNoArrow))
	}
	return nil
}

func (r *plainReader) readEdge(left []token, by kind, right []token, cost string) error {
	from, err := r.readEnd(left, false)
	if err != nil {
		return err
	}
	r.subject, r.heading, r.source = aboutEdges, aboutNothing, source{from, by}
	r.sources++
	return r.readNeighbour(right, cost)
}

func (r *plainReader) readNeighbour(name []token, typedCost string) error {
	to, err := r.readEnd(name, typedCost == "")
	if err != nil {
		return err
	}
	cost := one
	if typedCost != "" {
		if cost, err = readAmount(typedCost, "a cost"); err != nil {
			return err
		}
	}
	return r.join(r.source.node, to, r.source.by, cost)
}

// readEnd reads the name at one end of an edge.
func (r *plainReader) readEnd(name []token, mayHoldCost bool) (int32, error) {
	if len(name) == 1 && name[0].kind == quoted {
		return r.node(tidy(name[0].text), true)
	}
	if len(name) == 0 || slices.ContainsFunc(name, func(t token) bool { return t.kind != word }) {
		return 0, errNoEdge
	}
	known := len(r.names)
	node, err := r.node(spell(name), false)
	if err == nil && len(name) > 1 && len(r.names) > known {
		r.doubts = append(r.doubts, doubt{r.line, node, mayHoldCost})
	}
	return node, err
}
