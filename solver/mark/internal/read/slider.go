package read

import (
	"slices"
	"strings"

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
	NoSolutionLine  int
	EmptyPathLine   int
	PathHeadingLine int // "Path:", with no moves after it
	GaveUpLine      int // the search ended without an answer
}

func (a *Attempt) hasAnswer() bool {
	hasPath := len(a.Lists) > 0 || len(a.Singles.Steps) > 0 || len(a.Tiles.Steps) > 0 || len(a.Boards) > 2
	hasEnding := a.NoSolutionLine > 0 || a.EmptyPathLine > 0 || a.GaveUpLine > 0
	return hasPath || hasEnding || len(a.Lengths) > 0
}

// Searches is a file of slider searches, such as one for each choice from a menu.
type Searches struct {
	Reading
	Attempts []*Attempt
}

// sliderFile is the state of reading one.
type sliderFile struct {
	Searches
	problem slider.Problem
	rows    []row
	above   *content // the latest line that is not blank
	role    Role     // of the next board
	list    *Steps   // the list that the next line may go on with
	menu    menu
	boards  map[string]slider.Board
}

// Slider reads the boards, moves and claims in a file.
func Slider(contents string, problem slider.Problem) Searches {
	f := &sliderFile{problem: problem, boards: map[string]slider.Board{}}
	f.Attempts = []*Attempt{{}}
	for l := range f.lines(text.Plain(contents)) {
		switch {
		case slices.ContainsFunc(l.tokens, func(t token) bool { return t.kind != symbol || t.is(arrowSigns) }):
			f.readLine(l)
		case strings.Trim(l.text, " []") == "" && strings.Contains(l.text, "[]"):
			f.attempt().EmptyPathLine = l.number
		}
	}
	f.closeRows()
	f.settleUnfit()
	return f.Searches
}

func (f *sliderFile) attempt() *Attempt { return f.Attempts[len(f.Attempts)-1] }

// nextAttempt starts another attempt, unless this one has no answer yet.
func (f *sliderFile) nextAttempt() *Attempt {
	if a := f.attempt(); a.hasAnswer() {
		f.Attempts = append(f.Attempts, &Attempt{Start: a.Start})
		f.list = nil
		f.menu = menu{}
	}
	return f.attempt()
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

// readBoardsLine takes the boards that lie along a line, and then the rest of the line.
func (f *sliderFile) readBoardsLine(l line, boards []flatBoard, rest line) {
	f.above = l.content
	if mentions(l.words, "example") || strings.Contains(l.words, "such as") || strings.Contains(l.words, "e g") {
		return
	}
	f.readName(rest)
	f.checkBesideBoards(rest)
	for i, board := range boards {
		caption := l.wordsBefore(board.token)
		if i == 0 {
			caption = wordsOf(l.tokens[:board.token])
		}
		f.readRole(caption, false)
		f.addBoard(board.Board)
	}
	if !rest.isBare() || len(boards) == 1 {
		f.readMoves(rest)
	}
	f.readClaims(rest)
}

func (f *sliderFile) readWords(l line) {
	defer func() { f.above = l.content }()
	if f.readTableRow(l) {
		return
	}
	if l.asks {
		f.dropMenu()
	}
	f.readName(l)
	label, labelled := l.labelled("path")
	if labelled {
		f.list = nil
	}
	listsTiles := f.readTileList(l)
	if !listsTiles {
		f.readMoves(l)
	}
	if labelled {
		f.checkPath(l, label)
	}
	if listsTiles {
		return
	}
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
// On a line that counts nodes, "expanded" and "generated" caption no board.
func (f *sliderFile) readRole(words string, counts bool) {
	switch {
	case words == "":
	case childWords().MatchString(words) && !counts && !expandedWords().MatchString(words):
		f.role = Child
	case expandedWords().MatchString(words) && !counts && !strings.Contains(words, "path"):
		f.role = Expanded
	case pathWords().MatchString(words):
		f.role = Plain
	case goalWords().MatchString(words) && !startWords().MatchString(words):
		f.role = Goal
	case startWords().MatchString(words):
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
	a := f.attempt()
	isNewStart := board.Role == Start && board.Flaw == "" && board.Board != a.Start && board.Board != f.problem.Goal
	if isNewStart {
		isExpected := a.Start == slider.Board{} && board.Board == f.problem.Start
		if !isExpected {
			a = f.nextAttempt()
			a.Boards = nil
			f.menu = menu{}
		}
		a.Start = board.Board
	}
	f.list = nil
	a.Boards = append(a.Boards, board)
	if board.Role != Child { // which is not checked
		f.Take(board.Line, board.Last)
	}
	f.menu.add(f.above)
}
