package read

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"boardwalk/solver/route"
	"boardwalk/solver/statespace"
	"boardwalk/solver/text"
)

// Routes is what a file says about the ways through one map.
type Routes struct {
	Reading
	Answers []*RouteAnswer
	Squares string // how it writes a square, if that is not as a row and a column from 0
}

// RouteAnswer is what one search printed. Each part is nil or 0 if it was not given.
type RouteAnswer struct {
	Search      string // the name of the algorithm that the file puts above it
	Path, Order *NodeList
	Cost, Count *Amount

	NoSolutionLine, EndlessLine int
}

// NodeList is a list of nodes or squares.
type NodeList struct {
	Span
	States  []statespace.State
	Moves   bool   // it was written as directions
	Unsure  bool   // it may be another list than it seems
	Outside string // the square after the last state, if that is off the grid

	squares []gridSquare // as written, until the file's way to write them is known
}

const mostRouteAnswers = 50

// RouteReader reads one file after another, for one map.
type RouteReader struct {
	of    *route.Map
	names nodeNames
}

// NewRouteReader learns the names of a map's nodes.
func NewRouteReader(m *route.Map) RouteReader { return RouteReader{m, nodeNamesOf(m)} }

type routeFile struct {
	RouteReader
	Routes
	search      string       // the name that the next answer gets
	heading     *routeLabel  // whose value may follow on the next lines
	below       []string     // those lines
	unlabelled  *NodeList    // the last bare list that leads from the start
	pathHeading int          // a line that says "Path:", and no more
	remarks     bool         // the line has figures in a remark
	current     *RouteAnswer // nil once a search's name has ended it
}

// Read finds the paths, the costs, the orders of expansion and the counts.
func (r RouteReader) Read(contents string) *Routes {
	f := &routeFile{RouteReader: r}
	for l := range f.lines(norm.NFC.String(text.Plain(contents))) {
		if len(f.Answers) > mostRouteAnswers {
			f.Doubts.add(l.number, fmt.Sprintf("it has more than %d answers; the rest was not read", mostRouteAnswers))
			break
		}
		f.readLine(l)
	}
	f.endHeading()
	hasPath := func(a *RouteAnswer) bool { return a.Path != nil || a.NoSolutionLine > 0 }
	if f.unlabelled != nil && len(f.Answers) < 2 && !slices.ContainsFunc(f.Answers, hasPath) {
		f.answer(false).Path = f.unlabelled
		f.Take(f.unlabelled.First, f.unlabelled.Last)
	}
	if f.pathHeading > 0 && !slices.ContainsFunc(f.Answers, hasPath) {
		f.Doubts.add(f.pathHeading, "no path could be read after its label")
	}
	f.placeSquares()
	return &f.Routes
}

// answer returns the answer that is being read, or a new one if that has the part already.
func (f *routeFile) answer(hasPart bool) *RouteAnswer {
	if f.current == nil || hasPart {
		f.current = &RouteAnswer{Search: f.search}
		f.Answers = append(f.Answers, f.current)
		f.search = ""
	}
	return f.current
}

func (f *routeFile) readLine(l line) {
	if f.heading != nil && (f.isList(l.text) || f.below == nil && digitsOnly().MatchString(l.text)) {
		f.below = append(f.below, l.text)
		f.heading.Last = l.number
		return
	}
	f.endHeading()
	if f.readObject(l) {
		return
	}
	before, labels := routeLabelsOn(l)
	if labels == nil && f.isList(l.text) {
		f.readUnlabelled(l)
		return
	}
	f.readSearchName(before)
	switch {
	case strings.HasPrefix(l.text, "Endless: "):
		f.answer(false).EndlessLine = l.number
	case labels == nil && l.denies:
		f.answer(false).NoSolutionLine = l.number
	}
	f.remarks = false
	for i, label := range labels {
		if i == len(labels)-1 && strings.TrimSpace(label.value) == "" {
			f.heading = &label
		} else {
			f.readLabel(label)
		}
	}
	if f.remarks {
		f.Leave(l.number, l.number)
	}
}

func (f *routeFile) endHeading() {
	if f.heading == nil {
		return
	}
	label := *f.heading
	label.value = strings.Join(f.below, " ")
	label.loose = label.loose || len(f.below) > 1 // the lines may be those of a log
	f.heading = nil
	f.below = nil
	f.readLabel(label)
}

func (f *routeFile) isList(value string) bool {
	list, fit := f.list(value)
	return fit.items > 0 && fit.strays == nil && (!list.Moves || !digitsAnywhere().MatchString(value))
}

func (f *routeFile) readUnlabelled(l line) {
	list, fit := f.list(l.text)
	if fit.items > 1 && (f.of.IsGrid() || list.States[0] == f.of.Start()) {
		list.Span = Span{l.number, l.number}
		list.Unsure = true
		f.unlabelled = list
	}
}

// readSearchName takes the name of a search, unless the words offer a choice.
func (f *routeFile) readSearchName(words string) {
	const longestHeading = 200
	lower := strings.ToLower(words[:min(len(words), longestHeading)])
	var names []string
	if uniformCost().MatchString(lower) {
		names = append(names, statespace.UniformCost.Name)
		lower = uniformCost().ReplaceAllString(lower, "")
	}
	for _, each := range searchNames {
		if each.pattern().MatchString(lower) {
			names = append(names, each.name)
			lower = each.pattern().ReplaceAllString(lower, "")
		}
	}
	if len(names) == 1 && (f.current == nil || f.current.Search != names[0]) {
		f.search = names[0]
		if f.current != nil && (f.current.Search != "" || f.current.Path != nil && f.current.Cost != nil) {
			f.current = nil
		}
	}
}

var uniformCost = text.Pattern(`uniform.cost|\bucs\b|dijkstra`)

// readObject reads boardwalk's own JSON.
func (f *routeFile) readObject(l line) bool {
	var o struct {
		Algorithm, Status string
		Cost, Expanded    json.Number
		Path, Expansions  []string
	}
	if !strings.HasPrefix(l.text, `{"`) || json.Unmarshal([]byte(l.text), &o) != nil || o.Status == "" {
		return false
	}
	f.search = o.Algorithm
	a := f.answer(true)
	switch o.Status {
	case "unsolvable":
		a.NoSolutionLine = l.number
	case "endless":
		a.EndlessLine = l.number
	}
	for _, label := range []routeLabel{
		{part: pathPart, value: strings.Join(o.Path, " -> ")},
		{part: costPart, value: o.Cost.String()},
		{part: orderPart, value: strings.Join(o.Expansions, " -> ")},
		{part: countPart, value: o.Expanded.String()},
	} {
		if label.value != "" {
			label.Span = Span{l.number, l.number}
			f.readLabel(label)
		}
	}
	return true
}
