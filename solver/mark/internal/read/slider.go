package read

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"boardwalk/solver/search"
	"boardwalk/solver/slider"
	"boardwalk/solver/text"
)

// Role is what a caption calls a board.
type Role uint8

// The roles.
const (
	Plain Role = iota
	Start
	Goal
	Expanded
	Child
)

// Board is a slider board that a file shows.
type Board struct {
	slider.Board
	Line, Last int
	Role       Role
	Flaw       string // why its cells are no board
}

// Attempt is what a file says about one search.
type Attempt struct {
	Algorithm *slider.Algorithm
	Start     slider.Board // the latest board that was called the start, if any
	Boards    []Board
	Lists     []*Steps // directions or tiles that share lines
	Singles   Steps    // directions that each have a line
	Tiles     Steps    // tiles that each have a line
	Loose     Steps    // bare numbers, which may be tiles
	Lengths   []Claim
	Counts    []Claim // of nodes

	// Each of these is 0 if no line says so.
	NoSolutionLine int
	EmptyPathLine  int
	GaveUpLine     int // the search ended without an answer
}

func (a *Attempt) hasAnswer() bool {
	hasPath := len(a.Lists) > 0 || len(a.Singles.Steps) > 0 || len(a.Tiles.Steps) > 0 || len(a.Boards) > 2
	hasEnding := a.NoSolutionLine > 0 || a.EmptyPathLine > 0 || a.GaveUpLine > 0
	return hasPath || hasEnding || len(a.Lengths) > 0
}

// Searches is a file of slider searches, such as one for each choice from a menu.
type Searches struct {
	Attempts []*Attempt
	Doubts   Doubts
}

// sliderFile is the state of reading one.
type sliderFile struct {
	Searches
	problem slider.Problem
	rows    []row
	above   *content // the latest line that is not blank
	role    Role     // of the next board
	list    *Steps   // the list that the next line may go on with
	boards  map[string]slider.Board
}

// Slider reads the boards, moves and claims in a file.
func Slider(contents string, problem slider.Problem) Searches {
	f := &sliderFile{problem: problem, boards: map[string]slider.Board{}}
	f.Attempts = []*Attempt{{}}
	for l := range linesOf(text.Plain(contents)) {
		if !slices.ContainsFunc(l.tokens, func(t token) bool { return t.kind != symbol || t.is(arrowSigns) }) {
			if strings.Trim(l.text, " []") == "" && strings.Contains(l.text, "[]") {
				f.now().EmptyPathLine = l.number
			}
			continue
		}
		f.readLine(l)
	}
	f.closeRows()
	return f.Searches
}

func (f *sliderFile) now() *Attempt { return f.Attempts[len(f.Attempts)-1] }

// fresh starts another attempt, if this one has already said something.
func (f *sliderFile) fresh() *Attempt {
	if a := f.now(); a.hasAnswer() {
		f.Attempts = append(f.Attempts, &Attempt{Start: a.Start})
		f.list = nil
	}
	return f.now()
}

func (f *sliderFile) readLine(l line) {
	if o, ok := l.object(); ok && (o.Status != "" || o.Moves != nil || o.Depth != nil) {
		f.closeRows()
		f.readObject(l.number, o)
		return
	}
	l = f.withPlainGaps(l)
	groups := f.groupsOn(l)
	if boards, rest := f.boardsAlong(l, groups); len(boards) > 0 {
		f.closeRows()
		f.readBoardsLine(l, boards, rest)
		return
	}
	if cells := f.rowOf(l, groups); cells != nil {
		f.rows = append(f.rows, row{l, cells})
		return
	}
	f.closeRows()
	f.readWords(l)
}

func (f *sliderFile) readBoardsLine(l line, boards []Board, rest line) {
	f.above = l.content
	if mentions(l.words, "example") || strings.Contains(l.words, "such as") || strings.Contains(l.words, "e g") {
		return
	}
	f.readName(rest)
	for i, board := range boards {
		f.readRole(l.clauseBefore(board.Last, i == 0), false)
		board.Last = l.number
		f.addBoard(board)
	}
	if !rest.isBare() || len(boards) == 1 {
		f.readMoves(rest)
	}
	f.readClaims(rest)
}

// clauseBefore returns the words between a token and the number before it, or all before it.
func (c *content) clauseBefore(token int, all bool) string {
	if all {
		return wordsOf(c.tokens[:token])
	}
	return c.clause(token, -1)
}

func (f *sliderFile) readWords(l line) {
	defer func() { f.above = l.content }()
	if f.readTableRow(l) {
		return
	}
	f.readName(l)
	if f.readTileList(l) {
		return
	}
	f.readMoves(l)
	counts := f.readClaims(l)
	f.readRole(l.words, counts)
}

var (
	childWords = anyWord(`child(ren)?|neighbou?rs?|successors?|generat(ed|ing)|frontier|push(ed|ing)?|` +
		`enqueu(ed|ing)|add(ed|ing)|open|fringe`)
	expandedWords = anyWord(`expan(d|ds|ded|ding|sion)|visit(ed|ing)?|explor(e|ed|ing)|pop(ped|ping)?|` +
		`dequeu(e|ed|ing)|considering|processing|examining|checking|closed|iteration`)
	pathWords  = anyWord(`path|solution|route|moves?|steps?|sequence|trace|found|solved|reached|actions`)
	goalWords  = anyWord(`goal|target|final|end|desired`)
	startWords = anyWord(`start|starting|initial|puzzle is|original|scrambled|shuffled|given|from|input`)
)

// readRole takes a caption. That of a log holds for all the boards below it.
func (f *sliderFile) readRole(words string, counts bool) {
	switch {
	case words == "":
	case childWords.MatchString(words) && !counts && !expandedWords.MatchString(words):
		f.role = Child
	case expandedWords.MatchString(words) && !counts && !strings.Contains(words, "path"):
		f.role = Expanded
	case pathWords.MatchString(words):
		f.role = Plain
	case goalWords.MatchString(words) && !startWords.MatchString(words):
		f.role = Goal
	case startWords.MatchString(words):
		f.role = Start
	case f.role == Child && strings.Contains(words, "current"):
		f.role = Expanded
	}
}

func (f *sliderFile) addBoard(board Board) {
	board.Role = f.role
	if f.role == Start || f.role == Goal {
		f.role = Plain
	}
	a := f.now()
	if board.Role == Start && board.Flaw == "" && board.Board != a.Start && board.Board != f.problem.Goal {
		if a.Start != (slider.Board{}) || board.Board != f.problem.Start {
			a = f.fresh()
			a.Boards = nil
		}
		a.Start = board.Board
	}
	f.list = nil
	a.Boards = append(a.Boards, board)
}

var (
	searchNames = []struct {
		pattern *regexp.Regexp
		name    string
	}{
		{regexp.MustCompile(`\bida ?_?(\*|star)|deepening a ?(\*|star)`), "idastar"},
		{regexp.MustCompile(`\biddfs\b|\bids\b|deepening( depth.first| dfs)?`), "iddfs"},
		{regexp.MustCompile(`bi-?directional( bfs| breadth)?`), "bidirectional"},
		{regexp.MustCompile(`\ba[ _-]?(\*|star)`), "astar"},
		{regexp.MustCompile(`greedy|best.first|hill.climb|uniform.cost|\bucs\b|\bbeam\b|branch.and.bound`), "greedy"},
		{regexp.MustCompile(`\bbfs\b|breadth`), "bfs"},
		{regexp.MustCompile(`\bdfs\b|\bdls\b|depth.first|depth.limited`), "dfs"},
	}
	menuItem = regexp.MustCompile(`^\W*\w[.)\]:]\s|^\W*\w\s+-\s|\b(choose|or|press|select)\b`)
)

// readName takes the name of a search, unless the line offers a choice.
func (f *sliderFile) readName(l line) {
	if !mentions(l.words, "fs first star id deep direc greedy hill cost ucs beam branch dls limited breadth") &&
		!strings.Contains(l.text, "*") {
		return
	}
	lower := strings.ToLower(l.text)
	var names []string
	for _, each := range searchNames {
		if each.pattern.MatchString(lower) {
			names = append(names, each.name)
			lower = each.pattern.ReplaceAllString(lower, "")
		}
	}
	if len(names) != 1 || menuItem.MatchString(lower) {
		return
	}
	algorithm, _ := search.Pick("algorithm", names[0], slider.Algorithms)
	if names[0] == "greedy" && !strings.Contains(l.words, "greedy") || mentions(l.words, "weighted inadmissible") {
		algorithm = slider.Algorithm{} // another search, which promises nothing
	}
	a := f.now()
	switch {
	case a.Algorithm == nil && len(a.Lengths)+a.NoSolutionLine == 0: // the name may follow its path
		a.Algorithm = &algorithm
	case a.Algorithm == nil || a.Algorithm.Name != algorithm.Name || len(l.runs) == 0 && len(a.Lengths) > 0 &&
		len(a.Counts) > 0 && !pathWords.MatchString(l.words):
		f.fresh().Algorithm = &algorithm
	}
}

// readObject reads a line of boardwalk's own JSON.
func (f *sliderFile) readObject(number int, o printed) {
	a := f.fresh()
	if algorithm, err := search.Pick("algorithm", o.Algorithm, slider.Algorithms); err == nil {
		a.Algorithm = &algorithm
	}
	if start, err := slider.Parse(fmt.Sprint(o.Start), f.problem.Start.Shape); err == nil {
		a.Start = start
	}
	if o.Depth != nil {
		a.Lengths = []Claim{{Line: number, Value: *o.Depth, Measure: Moves}}
	}
	if o.Expanded != nil {
		a.Counts = []Claim{{Line: number, Value: *o.Expanded, Measure: Nodes}}
	}
	switch {
	case o.Moves != nil:
		a.EmptyPathLine = number
		f.readMoves(line{number, newContent("moves: "+*o.Moves, map[string]wording{})})
	case o.Status == "unsolvable":
		a.NoSolutionLine = number
	case o.Status != "" && o.Depth == nil:
		a.GaveUpLine = number
	}
}

var tableRow = regexp.MustCompile(`^([a-z]+)(?: [a-z-]+)?(?: w=[\d.]+| to \d+)? +([\d,]+|none|limit|cut off) +` +
	`(?:yes|no|by luck|not sure|-) +([\d,]+) `)

// readTableRow reads a row of boardwalk's own comparison.
func (f *sliderFile) readTableRow(l line) bool {
	match := tableRow.FindStringSubmatch(l.text)
	if match == nil {
		return false
	}
	o := printed{Algorithm: match[1], Status: match[2]}
	if depth, err := text.ParseWhole(match[2], 0, search.End); err == nil {
		o.Depth = &depth
	}
	if expanded, err := text.ParseWhole(match[3], 0, search.End); err == nil {
		o.Expanded = &expanded
	}
	if o.Status == "none" {
		o.Status = "unsolvable"
	}
	f.readObject(l.number, o)
	return true
}
