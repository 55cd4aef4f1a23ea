package mark

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"boardwalk/solver/mark/internal/read"
	"boardwalk/solver/queens"
	"boardwalk/solver/text"
)

// formsIn examines the answers, and sets aside those of other sizes, the steps of a search and the boards' headings.
func (m *queensMarker) formsIn(j *setJudge) []form {
	size := m.Problem.Size
	origins := originsOf(j.file, size)
	hasBoards := slices.ContainsFunc(j.file.Listings, func(l *read.Listing) bool { return l.Form != read.Columns })
	oneShort := isOneShort(j.file, size)
	var otherSizes []read.Answer
	partial := map[int]bool{} // the numbers of queens on boards that are not full yet
	forms := formsOf(j.file, func(form string, a read.Answer) (entry, bool) {
		if hasBoards && form == read.Columns && isHeading(a.Values) && !a.Labelled {
			return entry{}, false
		}
		side := sideOf(a)
		if side != size && !oneShort && solvesItsOwnSize(a) {
			otherSizes = append(otherSizes, a)
			return entry{}, false
		}
		e := m.examine(a, origins[form])
		fits := side == size || oneShort && side == size-1
		e.Unsure = e.Unsure || !fits && !e.Labelled
		if isPartial(e, size) && !e.Labelled {
			partial[len(e.spot.Queens)] = true
		}
		return e, true
	})
	fillsUp := len(partial) > 1 // boards with different numbers of queens show a search at work
	isStep := func(e entry) bool { return e.Working || fillsUp && isPartial(e, size) && !e.Labelled }
	forms = j.withoutSteps(j.withoutUnlabelled(forms), isStep)
	if len(otherSizes) > 0 {
		m.reportOtherSizes(j, otherSizes, len(forms) > 0)
	}
	doubtUnrelatedForms(forms)
	return forms
}

func solvesItsOwnSize(a read.Answer) bool {
	side := sideOf(a)
	return side == len(a.Values) && (side == 1 || side > 3 && read.IsSolution(a.Values))
}

func (m *queensMarker) reportOtherSizes(j *setJudge, solutions []read.Answer, hasOwn bool) {
	size := m.Problem.Size
	first, last := solutions[0], solutions[len(solutions)-1]
	statesTotal := slices.ContainsFunc(j.file.Totals, func(t read.Total) bool { return t.Size == size })
	if !hasOwn && !statesTotal || hasOwn && first.Labelled && !j.file.NamesSize {
		j.doubt(first.Line, otherInput, fmt.Sprintf("it solves size %d, not size %d", sideOf(first), size))
	}
	j.saw(text.Count(len(solutions), "solution")+" of other sizes, all valid", first.Line, last.Last)
}

// doubtUnrelatedForms marks as unsure each later form that has no valid answer, and not as many as the first.
// It does not show the same answers again, so it may be something else.
func doubtUnrelatedForms(forms []form) {
	for i := 1; i < len(forms); i++ {
		entries := forms[i].entries()
		if slices.ContainsFunc(entries, entry.isValid) || len(entries) == len(forms[0].entries()) {
			continue
		}
		for _, listing := range forms[i].listings {
			for k := range listing {
				listing[k].Unsure = !listing[k].Labelled
			}
		}
	}
}

// isOneShort reports whether all answers lack a queen, and some show that their board has the right size.
func isOneShort(file *read.List, size int) bool {
	spansBoard := false
	for _, listing := range file.Listings {
		for _, a := range listing.Answers {
			if sideOf(a) == size {
				return false
			}
			if sideOf(a) == size-1 && slices.Contains(a.Values, 0) && slices.Contains(a.Values, size-1) {
				spansBoard = true
			}
		}
	}
	return spansBoard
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

func sideOf(a read.Answer) int {
	if a.Side > 0 {
		return a.Side
	}
	return len(a.Values)
}

// isPartial reports whether an answer is a board of the right size with too few queens.
func isPartial(e entry, size int) bool {
	return !e.isValid() && len(e.spot.Queens) < size && (e.Side == 0 || e.Side == size)
}

// originsOf decides, once for each form of a file, whether its rows and its columns count from 0 or from 1.
func originsOf(file *read.List, size int) map[string]queens.Square {
	vote := func(values []int) int { // for counting from 1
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
	origins := map[string]queens.Square{}
	for form, sum := range votes {
		var origin queens.Square
		if sum.Row > 0 {
			origin.Row = 1
		}
		if sum.Col > 0 {
			origin.Col = 1
		}
		origins[form] = origin
	}
	return origins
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
	if len(squares) != size {
		inRow := map[int]int{}
		for _, row := range a.Rows {
			inRow[row]++
		}
		for row := range a.Side { // of a drawn board
			if inRow[row] != 1 {
				return fmt.Sprintf("row %d has %s", row, text.Count(inRow[row], "queen"))
			}
		}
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
