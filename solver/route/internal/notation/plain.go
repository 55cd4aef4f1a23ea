package notation

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"boardwalk/solver/route/internal/network"
	"boardwalk/solver/text"
)

// subject is what a statement is about. A list after a comma, or under a heading, goes on with the same one.
type subject uint8

const (
	aboutNothing subject = iota
	aboutEdges
	aboutStart
	aboutGoals
	aboutNodes
	aboutH
)

var keywords = map[string]subject{
	"start": aboutStart, "initial": aboutStart,
	"goal": aboutGoals, "goals": aboutGoals,
	"node": aboutNodes, "nodes": aboutNodes, "vertices": aboutNodes, "states": aboutNodes,
	"edge": aboutEdges, "edges": aboutEdges, "arcs": aboutEdges, "costs": aboutEdges, "graph": aboutEdges,
	"heuristic": aboutH, "heuristics": aboutH,
}

var (
	// fillers may follow a keyword, as in "the goal states are".
	fillers   = []string{"state", "states", "node", "nodes", "vertex", "values", "costs", "is", "are"}
	costWords = []string{"cost", "weight"}
	// reserved names are written in quotes.
	reserved = slices.Concat(fillers, costWords)
)

// plainReader reads the plain form, a statement at a time.
type plainReader struct {
	*builder
	tokens   []token // of the statement being read
	subject  subject // of the statement before, on this line
	heading  subject // of the lines under a heading such as "Heuristics:"
	source   source  // of the latest edge
	sources  int     // since the line began or had a semicolon; after a second, a bare name is likelier a slip
	doubts   []doubt
	bareLine int  // the first with an edge such as "S A 2"
	hasLinks bool // some edge has a dash or an arrow
}

func newPlainReader(options Options) *plainReader { return &plainReader{builder: newBuilder(options)} }

func readPlain(typed string, options Options) (*network.Network, error) {
	if hasTooManyLinks(typed) {
		return nil, errTooManyEdges
	}
	var titles []title
	for {
		r := newPlainReader(options)
		first, err := r.readBelow(typed, titles)
		if err == nil {
			if err := r.checkLoneFirstEdge(first); err != nil {
				return nil, err
			}
			return r.finishUnder(titles)
		}
		first.fault = err
		fault, _ := errors.AsType[lineError](err)
		if fault.line != first.line || len(titles) == mostTitles || !first.mayBeTitle() {
			return nil, err
		}
		titles = append(titles, first)
	}
}

// readBelow reads all the lines under the titles, and returns the first that says anything.
func (r *plainReader) readBelow(typed string, titles []title) (first title, err error) {
	for number, line := range numbered(typed) {
		line = withoutBullet(strings.Trim(line, spaces))
		isTitle := len(titles) > 0 && number <= titles[len(titles)-1].line
		if isTitle || isComment(line) || isFence(line) || strings.Trim(line, "-=_*") == "" {
			continue
		}
		if first.line == 0 {
			first = title{line: number, text: line}
		}
		if err := r.readLine(number, line); err != nil {
			return first, err
		}
	}
	return first, nil
}

func (r *plainReader) finishUnder(titles []title) (*network.Network, error) {
	for _, t := range titles {
		if len(r.names) == 0 {
			return nil, t.fault
		}
		if t.mayBeAbout(r.index) {
			return nil, fmt.Errorf("%w; if it is a title, put # before it", t.fault)
		}
	}
	if err := r.checkDoubts(); err != nil {
		return nil, err
	}
	return r.finish()
}

// withoutBullet takes off what a list puts before an item: "- ", "• ", "1. " or "1) ".
func withoutBullet(line string) string {
	at := strings.IndexAny(line, spaces)
	if at < 1 {
		return line
	}
	bullet := line[:at]
	isCount := isDigits(bullet[:at-1]) && strings.ContainsAny(bullet[at-1:], ".)")
	if isCount || slices.Contains([]string{"-", "*", "•", "◦", "▪", "·"}, bullet) {
		return strings.TrimLeft(line[at:], spaces)
	}
	return line
}

// readLine cuts a line at each comma or semicolon that is outside parentheses.
func (r *plainReader) readLine(number int, line string) error {
	r.line, r.subject, r.sources = number, aboutNothing, 0
	for s := (scanner{line}); s.more(); {
		from := s.rest
		end, err := r.scanStatement(&s)
		if err == nil {
			err = r.readStatement(r.tokens)
		}
		if problem, is := errors.AsType[unreadable](err); is {
			statement := strings.Trim(from[:len(from)-len(s.rest)], spaces+",;")
			err = fmt.Errorf("%s %w", text.Quote(statement), problem)
		}
		if err != nil {
			return onLine(number, err)
		}
		if end.isMark(";") && r.subject != aboutH {
			r.subject, r.sources = aboutNothing, 0
		}
	}
	return nil
}

func (r *plainReader) scanStatement(s *scanner) (end token, err error) {
	r.tokens = r.tokens[:0]
	for depth := 0; s.more(); {
		t, err := s.next()
		switch {
		case err != nil:
			return t, err
		case t.isMark("("):
			depth++
		case t.isMark(")"):
			depth--
		case t.isMark("[]{}"): // round a list or a cost, where they add nothing
			continue
		case t.isMark(",") && depth <= 0 && r.wantsCost(*s):
		case t.isMark(",;") && depth <= 0 && !r.wantsY():
			return t, nil
		}
		r.tokens = append(r.tokens, t)
	}
	return token{}, nil
}

// wantsCost is true at the comma of "S->A, 2".
func (r *plainReader) wantsCost(ahead scanner) bool {
	if !slices.ContainsFunc(r.tokens, token.isLink) || r.tokens[len(r.tokens)-1].isNumber() || !ahead.more() {
		return false
	}
	next, _ := ahead.next()
	return next.isNumber() && (!ahead.more() || strings.ContainsAny(ahead.rest[:1], ",;"))
}

// wantsY is true at the comma of "at(A) = 10, 40".
func (r *plainReader) wantsY() bool {
	n := len(r.tokens)
	return n > 3 && isCall(r.tokens, "at", "pos") && r.tokens[n-2].isMark("=:)") &&
		r.tokens[n-1].isNumber() && !strings.Contains(r.tokens[n-1].text, ",")
}

// unreadable ends a sentence that begins with the statement.
type unreadable string

func (u unreadable) Error() string { return string(u) }

const (
	errNoStatement unreadable = "cannot be read; write an edge such as S->A 2, or h(A)=6, start S or goal G"
	errNoH         unreadable = "cannot be read as an h; write one such as h(A)=6"
	errNoPosition  unreadable = "cannot be read as a position; write one such as at(A) = 10 40"
)

func (r *plainReader) readStatement(tokens []token) error {
	if len(tokens) > 1 && tokens[0].isWord("and") && tokens[1].isName() {
		tokens = tokens[1:]
	}
	tokens, announced := r.cutKeyword(tokens)
	switch {
	case len(tokens) == 0:
		if announced {
			r.heading = r.subject
		}
		return nil
	case announced && r.subject != aboutEdges && r.subject != aboutH:
		r.heading = aboutNothing
		return r.readNodes(tokens, r.subject)
	case slices.ContainsFunc(tokens, token.isLink):
		return r.readEdges(tokens)
	case isCall(tokens, "h"):
		r.subject = aboutNothing
		return r.readH(tokens)
	case isCall(tokens, "at", "pos"):
		r.subject = aboutNothing
		return r.readPosition(tokens)
	}
	return r.readItem(tokens)
}

// readItem reads a statement that has neither a keyword nor an arrow, by what came before it.
func (r *plainReader) readItem(tokens []token) error {
	about := r.subject
	if about == aboutNothing {
		about = r.heading
	}
	hyphen := slices.IndexFunc(tokens, hasHyphen)
	switch {
	case about == aboutH && (hyphen < 0 || r.isNode(tokens[hyphen].text)):
		return r.readListedH(tokens)
	case about == aboutNothing || about == aboutEdges || about == aboutH:
	case isListOfNames(tokens) && hyphen >= 0 && !r.isNode(tokens[hyphen].text):
	case isListOfNames(tokens) && !isBareEdge(tokens):
		return r.readNodes(tokens, about)
	}
	if hyphen >= 0 && !isPair(tokens) && !isNeighbourList(tokens) {
		return r.readHyphenated(tokens, hyphen)
	}
	return r.readUnlinked(tokens)
}

func (r *plainReader) isNode(name string) bool {
	_, found := r.find(name)
	return found
}

func isListOfNames(tokens []token) bool {
	return !slices.ContainsFunc(tokens, func(t token) bool { return !t.isName() })
}

// cutKeyword takes "start", "The goal states are" or "Edges:" off a statement, and makes that the subject.
func (r *plainReader) cutKeyword(tokens []token) (rest []token, found bool) {
	rest = tokens
	if len(rest) > 1 && rest[0].isWord("the") {
		rest = rest[1:]
	}
	if len(rest) == 0 || rest[0].kind != word {
		return tokens, false
	}
	if isHeadingOfH(rest) {
		r.subject = aboutH
		return rest[min(len(rest), 1+slices.IndexFunc(rest, func(t token) bool { return t.isMark(":=") })):], true
	}
	about, found := keywords[strings.ToLower(rest[0].text)]
	if !found {
		return tokens, false
	}
	rest = rest[1:]
	for len(rest) > 0 && rest[0].isWord(fillers...) {
		rest = rest[1:]
	}
	hasColon := len(rest) > 0 && rest[0].isMark(":=")
	if hasColon {
		rest = rest[1:]
	}
	isNodeName := !hasColon && slices.ContainsFunc(rest, token.isLink) // as in "Start -> A" or "Node 1 -> Node 2"
	isValue := len(rest) == 1 && rest[0].isNumber() && (r.subject == aboutH || r.heading == aboutH)
	if isNodeName || isValue || !hasColon && isBareEdge(tokens) && about != aboutGoals && about != aboutNodes {
		return tokens, false
	}
	r.subject = about
	return rest, true
}

// isHeadingOfH tells "h:" and "h: A=6" from a node h with its value or its neighbours.
func isHeadingOfH(tokens []token) bool {
	if len(tokens) < 2 || !tokens[0].isWord("h") {
		return false
	}
	if tokens[1].isWord("values") {
		return len(tokens) > 2 && tokens[2].isMark(":=")
	}
	return tokens[1].isMark(":=") && (len(tokens) == 2 || len(tokens) > 3 && tokens[3].isMark(":="))
}

func (r *plainReader) readNodes(tokens []token, about subject) error {
	if slices.ContainsFunc(tokens, func(t token) bool { return t.isLink() || t.isMark(":=") }) {
		return errNoStatement
	}
	list := nodeList{r.line, slices.Clone(tokens)}
	switch about {
	case aboutStart:
		r.starts = append(r.starts, list)
	case aboutGoals:
		r.goals = append(r.goals, list)
	default:
		names := withoutMarks(tokens, marks)
		if len(names) == 2 && !names[0].isNumber() && names[1].isNumber() {
			return unreadable("has two readings; write an h such as h(A)=6, or put the second name in quotes")
		}
		for _, name := range names {
			if _, err := r.node(tidy(name.text), true); err != nil {
				return err
			}
		}
	}
	return nil
}

// isCall reports whether a statement begins as "h(" does.
func isCall(tokens []token, names ...string) bool {
	return len(tokens) > 1 && tokens[1].isMark("(") && tokens[0].isWord(names...)
}

// cutCall takes "h(A) =" off a statement, and returns the name in it.
func cutCall(tokens []token) (name string, rest []token, ok bool) {
	end := slices.IndexFunc(tokens, func(t token) bool { return t.isMark(")") })
	if end < 3 || !isListOfNames(tokens[2:end]) {
		return "", nil, false
	}
	rest = tokens[end+1:]
	if len(rest) > 0 && rest[0].isMark(":=") {
		rest = rest[1:]
	}
	return tidy(spell(tokens[2:end])), rest, true
}

// readH takes "h(A)=6", and also "h(A)=6 h(B)=2" and "h(A) = h(B) = 2".
func (r *plainReader) readH(tokens []token) error {
	var names []string
	for isCall(tokens, "h") {
		name, rest, ok := cutCall(tokens)
		if !ok || len(rest) == 0 {
			return errNoH
		}
		names, tokens = append(names, name), rest
		if isCall(tokens, "h") {
			continue
		}
		for _, name := range names {
			if err := r.guess(name, tokens[0].text); err != nil {
				return err
			}
		}
		names, tokens = nil, tokens[1:]
	}
	if len(tokens) > 0 {
		return errNoH
	}
	return nil
}

// readListedH takes "A=6", "A: 6" or "A 6" after a heading.
func (r *plainReader) readListedH(tokens []token) error {
	name, number := cutCost(tokens)
	if number == "" || !isListOfNames(name) {
		return errNoH
	}
	return r.guess(tidy(spell(name)), number)
}

func (r *plainReader) readPosition(tokens []token) error {
	name, rest, ok := cutCall(tokens)
	rest = withoutMarks(rest, "(),;")
	switch {
	case ok && len(rest) == 2:
		return r.place(name, rest[0].text, rest[1].text)
	case ok && len(rest) == 1 && strings.Count(rest[0].text, ",") == 1:
		x, y, _ := strings.Cut(rest[0].text, ",")
		return r.place(name, x, y)
	}
	return errNoPosition
}
