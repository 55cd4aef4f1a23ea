package mark

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"boardwalk/solver/mark/internal/bugs"
	"boardwalk/solver/mark/internal/read"
	"boardwalk/solver/queens"
	"boardwalk/solver/queens/count"
	"boardwalk/solver/queens/index"
	"boardwalk/solver/text"
)

// LargestQueens is the largest size whose answer fits in a file that can be read.
const LargestQueens = 16

// LargestOne is the largest size at which one solution is marked.
const LargestOne = read.LargestQueens

// QueensTask is what a class was asked to print.
type QueensTask struct {
	Problem  queens.Problem
	Unique   bool // one solution of each class
	One      bool // any one solution
	Local    bool // by a local search, whose earlier boards may be wrong; it implies One
	Counting count.Options
}

// queensMarker marks the answers to one task, and keeps what it has worked out.
type queensMarker struct {
	QueensTask
	ctx     context.Context
	totals  map[int]count.Totals // by size
	classes map[string]int64
	index   *index.Index
}

// Marker marks lists of solutions.
func (t QueensTask) Marker(ctx context.Context) Marker {
	t.One = t.One || t.Local
	return (&queensMarker{QueensTask: t, ctx: ctx, totals: map[int]count.Totals{}}).mark
}

// Queens is the marker of a task that asks for all solutions, or all unique ones. It needs no catalog.
func Queens(problem queens.Problem, _ *queens.Catalog, unique bool) Marker {
	return QueensTask{Problem: problem, Unique: unique}.Marker(context.Background())
}

func (m *queensMarker) mark(contents string) Report {
	file := read.Queens(contents, m.Problem.Size)
	j := &setJudge{truth: m, file: file, noun: "solution", example: "02413 or a drawn board", byClass: m.Unique}
	forms := m.formsIn(j)
	if at := slices.IndexFunc(forms, func(f form) bool { return f.name == read.Mapped }); at >= 0 && !m.One {
		forms[0], forms[at] = forms[at], forms[0]
		// The handout's "unique" prints the whole map, which is then marked whole.
		j.byClass = m.Unique && 2*int64(len(forms[0].entries())) <= m.count(true).Int64()+m.count(false).Int64()
	}
	switch {
	case m.One && len(forms) > 0:
		j.takeDoubts(file.Doubts)
		m.judgeOne(j, forms)
	case m.Problem.Size > LargestQueens && len(file.Totals) > 0: // too large to count, so checkTotals decides
		j.takeDoubts(file.Doubts)
	default:
		j.judge(forms)
	}
	for _, f := range forms {
		unlabelled := func(e entry) bool { return e.flaw != "" || e.Label == "" && e.Class == 0 }
		m.checkLabels(&j.findings, slices.DeleteFunc(f.entries(), unlabelled), j.byClass || m.One)
	}
	m.checkTotals(j, copiesIn(forms))
	return j.report()
}

// formsIn examines the answers, and sets aside those of other sizes, the steps of a search and the boards' headings.
func (m *queensMarker) formsIn(j *setJudge) []form {
	size := m.Problem.Size
	origins := originsOf(j.file, size)
	hasBoards := slices.ContainsFunc(j.file.Listings, func(l *read.Listing) bool { return l.Form != read.Columns })
	var others []read.Answer
	partial := map[int]bool{} // the numbers of queens on boards that are not full yet
	short := isOneShort(j.file, size)
	forms := formsOf(j.file, func(form string, a read.Answer) (entry, bool) {
		switch side := sideOf(a); {
		case hasBoards && form == read.Columns && isHeading(a.Values):
			return entry{}, false
		case side != size && side == len(a.Values) && (read.IsSolution(a.Values) && side > 3 || side == 1) && !short:
			others = append(others, a)
			return entry{}, false
		}
		e := m.examine(a, origins[form])
		e.Unsure = e.Unsure || sideOf(a) != size && (!short || sideOf(a) != size-1)
		if isPartial(e, size) {
			partial[len(e.spot.Queens)] = true
		}
		return e, true
	})
	forms = j.withoutSteps(forms, func(e entry) bool { return e.Working || len(partial) > 1 && isPartial(e, size) })
	switch {
	case len(others) > 0 && len(forms) == 0 && !m.statesTotal(j.file):
		j.doubt(others[0].Line, otherInput, fmt.Sprintf("it solves size %d, not size %d", sideOf(others[0]), size))
		fallthrough
	case len(others) > 0:
		what := text.Count(len(others), "solution") + " of other sizes, all valid"
		j.saw(what, others[0].Line, others[len(others)-1].Last)
	}
	for _, f := range forms[min(1, len(forms)):] {
		if valid, _ := tally(f.entries(), false); valid == 0 && len(f.entries()) != len(forms[0].entries()) {
			markUnsure(f) // it is no second form of the answers, and may be something else
		}
	}
	return forms
}

// isOneShort reports whether all answers lack a queen, and some show that their board has the right size.
func isOneShort(file *read.List, size int) bool {
	wrong := false
	for _, listing := range file.Listings {
		for _, a := range listing.Answers {
			if sideOf(a) == size {
				return false
			}
			wrong = wrong || sideOf(a) == size-1 && slices.Contains(a.Values, size-1) && slices.Contains(a.Values, 0)
		}
	}
	return wrong
}

// isHeading reports whether numbers count the columns of a drawn board, perhaps by their last digits.
func isHeading(numbers []int) bool {
	for i, number := range numbers {
		if number%10 != (numbers[0]+i)%10 {
			return false
		}
	}
	return true
}

func markUnsure(f form) {
	for _, listing := range f.listings {
		for i := range listing {
			listing[i].Unsure = true
		}
	}
}

func (m *queensMarker) statesTotal(file *read.List) bool {
	return slices.ContainsFunc(file.Totals, func(t read.Total) bool { return t.Size == m.Problem.Size })
}

func sideOf(a read.Answer) int {
	if a.Side > 0 {
		return a.Side
	}
	return len(a.Values)
}

func isPartial(e entry, size int) bool {
	return e.flaw != "" && len(e.spot.Queens) < size && (e.Side == 0 || e.Side == size)
}

// originsOf decides, once for each form of a file, whether its rows and its columns count from 0 or from 1.
func originsOf(file *read.List, size int) map[string]queens.Square {
	vote := func(values []int) int {
		switch {
		case slices.Contains(values, 0):
			return -1
		case slices.Contains(values, size):
			return 1
		}
		return 0
	}
	votes := map[string]queens.Square{}
	for _, listing := range file.Listings {
		sum := votes[listing.Form]
		for _, a := range listing.Answers {
			if !a.FromZero && len(a.Values) <= size {
				sum.Row += vote(a.Rows)
				sum.Col += vote(a.Values)
			}
		}
		votes[listing.Form] = sum
	}
	for form, sum := range votes {
		votes[form] = queens.Square{Row: min(1, max(0, sum.Row)), Col: min(1, max(0, sum.Col))}
	}
	return votes
}

func (m *queensMarker) examine(a read.Answer, origin queens.Square) entry {
	size := m.Problem.Size
	if a.FromZero {
		origin = queens.Square{}
	}
	if !a.FromZero && len(a.Rows) == size && isHeading(a.Rows) {
		origin.Row = min(1, a.Rows[0])
	}
	var squares []queens.Square
	for i, col := range a.Values {
		square := queens.Square{Row: i, Col: col - origin.Col}
		if a.Rows != nil {
			square.Row = a.Rows[i] - origin.Row
		}
		if col != queens.Empty {
			squares = append(squares, square)
		}
	}
	flaw := m.flawIn(a, squares)
	if flaw == "" {
		e := m.valid(queens.NewBoard(size, squares...))
		e.Answer = a
		return e
	}
	e := entry{Answer: a, shown: "the board", flaw: flaw, spot: &Spot{Queens: squares}}
	if a.Rows == nil {
		e.shown = spelled(a.Values)
	}
	return e
}

func spelled(columns []int) string {
	words := make([]string, len(columns))
	for i, col := range columns {
		words[i] = strconv.Itoa(col)
	}
	if key := strings.Join(words, ""); len(key) == len(words) {
		return text.Shorten(key)
	}
	return text.Shorten(strings.Join(words, ","))
}

func (m *queensMarker) flawIn(a read.Answer, squares []queens.Square) string {
	size := m.Problem.Size
	if a.Side > 0 && a.Side != size {
		return fmt.Sprintf("it is of size %d, not %d", a.Side, size)
	}
	for row := range a.Side {
		elsewhere := func(r int) bool { return r != row }
		if inRow := len(slices.DeleteFunc(slices.Clone(a.Rows), elsewhere)); inRow != 1 && len(squares) != size {
			return fmt.Sprintf("row %d has %s", row, text.Count(inRow, "queen"))
		}
	}
	if len(squares) != size {
		return fmt.Sprintf("it has %s, not %d", text.Count(len(squares), "queen"), size)
	}
	if err := queens.CheckPeace(squares, size); err != nil {
		return err.Error()
	}
	for _, fixed := range m.Problem.Fixed {
		if !slices.Contains(squares, fixed) {
			return "it lacks the fixed queen on " + fixed.String()
		}
	}
	return ""
}

// judgeOne marks a task that asks for one solution. Wrong boards before a right one may be steps towards it.
func (m *queensMarker) judgeOne(j *setJudge, forms []form) {
	solved := 0 // the line where the last solution ends
	for _, f := range forms {
		for _, e := range f.entries() {
			if e.flaw == "" && f.name == forms[0].name {
				solved = max(solved, e.Last)
			}
		}
	}
	for _, listing := range forms[0].listings {
		for i, e := range listing {
			listing[i].Unsure = e.Unsure || e.Line < solved && (m.Local || !e.Announced)
		}
	}
	if m.Local {
		forms = j.withoutSteps(forms, func(e entry) bool { return e.flaw != "" && e.Line < solved && !e.Announced })
	}
	for _, f := range forms {
		j.checkValid(f)
	}
	if j.findings.count > 0 && !m.Local {
		j.blame(m.explain(forms[0].entries(), false))
	}
}

func (m *queensMarker) checkTotals(j *setJudge, listed int) {
	size := m.Problem.Size
	own := 0
	for _, t := range j.file.Totals {
		countsShown := t.Value == 1 || t.Value == int64(listed) || t.Value == int64(t.SoFar)
		countable := t.Size >= 1 && t.Size <= LargestQueens
		switch {
		case t.Unsure && t.Value == int64(size) && listed > 0: // the echo of the size
		case m.One && t.Value > 0 && countsShown && listed > 0:
			j.saw("a total of "+text.Number(t.Value), t.Line, t.Line)
		case m.One && t.Value == 0 && t.Size == size && listed == 0 && size > LargestQueens:
			own++
			m.checkLargeDenial(j, t)
		case t.Size == size && countable:
			own++
			j.checkTotal(t, listed)
			if listed == 0 && j.findings.count > 0 && len(m.Problem.Fixed) == 0 && !m.Local {
				j.blame(bugs.QueensTotal(size, t.Value))
			}
		case countable && m.isTotalOf(t.Size, t.Value):
			j.saw(fmt.Sprintf("the right total for size %d", t.Size), t.Line, t.Line)
		case size <= LargestQueens && t.Value == m.count(j.byClass).Int64() && listed > 0:
			j.saw("a total of "+text.Number(t.Value), t.Line, t.Line)
		default:
			j.doubt(t.Line, "",
				fmt.Sprintf("it seems to give %s as the total for size %d", text.Number(t.Value), t.Size))
		}
	}
	if listed == 0 && own == 0 && len(j.doubts) == 0 {
		j.doubt(wholeFile, otherInput, fmt.Sprintf("it says nothing about size %d", size))
	}
}

func (m *queensMarker) isTotalOf(size int, value int64) bool {
	totals := m.totalsOf(size, nil)
	return value == totals.All || value == totals.Unique
}

// checkLargeDenial judges a claim that there is no solution, on a board that is too large to count.
func (m *queensMarker) checkLargeDenial(j *setJudge, t read.Total) {
	j.saw("a claim that there is none", t.Line, t.Line)
	if len(m.Problem.Fixed) > 0 {
		j.doubt(t.Line, "", "it says that there is none, which cannot be checked with fixed queens at this size")
		return
	}
	j.faultIfSure(!t.Unsure, t.Line, wrongDenial, nil, "it says that there is none, but every size from 4 on has one")
}
