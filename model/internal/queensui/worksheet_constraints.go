package queensui

import (
	"context"
	"fmt"
	"slices"
	"strconv"

	"boardwalk/model/internal/sheet"
	"boardwalk/solver/queens"
	"boardwalk/solver/search"
	"boardwalk/solver/text"
)

const forwardCheckingRule = "A row without a queen is free. " +
	"Forward checking crosses out each square of a free row that some queen attacks."

// someFixed is a problem with queens in a few rows anywhere.
func someFixed(random *search.Random, size, count int) queens.Problem {
	rows := make([]int, size)
	for row := range rows {
		rows[row] = row
	}
	search.Shuffle(random, rows)
	slices.Sort(rows[:count])
	return queens.Problem{Size: size, Fixed: placeAtRandom(random, size, rows[:count]...)}
}

// columnsWhere lists the columns of a row whose squares pass a test.
func columnsWhere(s queens.Snapshot, row int, passes func(queens.Square) bool) (columns []int) {
	for col := range s.Board {
		if passes(queens.Square{Row: row, Col: col}) {
			columns = append(columns, col)
		}
	}
	return columns
}

func crossedOut(s queens.Snapshot) markedBoard {
	board := markedBoard{Board: s.Board, marks: map[queens.Square]string{}}
	board.mark(s.CrossedOut(), crossMark)
	return board
}

// newlyLost lists the squares that some work took from the rows that are still free.
func newlyLost(before, after queens.Snapshot) []queens.Square {
	wasLost := func(square queens.Square) bool { return !before.Domains.Has(square) }
	return slices.DeleteFunc(after.CrossedOut(), wasLost)
}

// checkForward wants one row to be the tightest, and not the top one, so that MRV and plain forward checking disagree.
func checkForward(_ context.Context, random *search.Random) sheet.Exercise {
	const size, given = 8, 3
	wantsDeadEnd := random.Below(3) == 0 // by chance it would be one sheet in a hundred
	for {
		problem := someFixed(random, size, given)
		frames := firstFrames(queens.ForwardChecking, problem, 1)
		if len(frames) < 2 { // a row is empty from the start
			continue
		}
		before, after := frames[0].State, frames[1].State
		fewest := before.Choices[after.At.Row]
		ties := 0
		for _, choices := range before.Choices {
			if choices == fewest {
				ties++
			}
		}
		isDeadEnd := slices.Contains(after.Choices, 0)
		if ties == 1 && after.At.Row != before.Board.FreeRows()[0] && isDeadEnd == wantsDeadEnd {
			return describeForwardChecking(problem, before, after)
		}
	}
}

func describeForwardChecking(problem queens.Problem, before, after queens.Snapshot) sheet.Exercise {
	table := sheet.Table{Columns: []sheet.Column{
		{Head: "row", Share: 1, Given: true},
		{Head: "columns left", Share: 3},
		{Head: "left after the next queen", Share: 4},
	}}
	for _, row := range before.Board.FreeRows() {
		then := "filled"
		if row != after.At.Row {
			then = sheet.List(columnsWhere(after, row, after.Domains.Has))
		}
		now := sheet.List(columnsWhere(before, row, before.Domains.Has))
		table.Rows = append(table.Rows, []string{strconv.Itoa(row), now, then})
	}
	solved := crossedOut(before)
	solved.mark(newlyLost(before, after), crossMark)
	solved.Board = after.Board
	solved.framed = append(newlyLost(before, after), after.At)
	solved.caption = "Frames show the next queen and the squares that she crosses out."
	outcome := "Every free row still has a square after her, so the search goes on."
	emptied := slices.Index(after.Choices, 0)
	if emptied >= 0 {
		outcome = fmt.Sprintf("She leaves row %d without a square, so the search pops her at once.", emptied)
	}
	return sheet.Exercise{
		Title: "Cross out the squares",
		Task: "Cross out the squares that forward checking rules out, and list what each free row has left. " +
			"Then place the next queen, and list what the other rows have left after her.",
		Rules: []string{
			attackRule,
			forwardCheckingRule,
			"The next queen goes in the free row with the fewest squares left (MRV), on the leftmost of them.",
			"It is a dead end if a free row then has no square left.",
		},
		Parts: []sheet.Part{{
			Pictures: []sheet.Picture{markedBoard{Board: before.Board}.solvedAs(solved, usualSquare+3)},
			Beside:   true,
			Table:    table,
			Blanks: []sheet.Blank{
				{Label: "The next queen's square", Answer: after.At.String()},
				{Label: "A dead end (yes or no)", Answer: sheet.YesNo(emptied >= 0)},
			},
		}},
		Working: []string{
			fmt.Sprintf("Row %d has only %s left, and every other free row has more. "+
				"Without MRV, row %d would be next.",
				after.At.Row, text.Count(before.Choices[after.At.Row], "square"), before.Board.FreeRows()[0]),
			outcome,
		},
		Commands: inApp("The next queen in the app, where step 0 has the first crosses", problem.Size,
			"--algorithm forward-checking --mode trace --at 1 %s", fixedFlag(problem.Fixed)),
	}
}

// makeArcsConsistent wants AC-3 to leave every row a square, since only then is its result the same in any order.
// Some square must fall only because another has, so that one pass over the board is not enough.
func makeArcsConsistent(_ context.Context, random *search.Random) sheet.Exercise {
	const size, given, mostSteps, mostSquares, mostTrims = 8, 2, 60, 14, 5
	algorithm := queens.ArcConsistency
	for {
		problem := someFixed(random, size, given)
		frames := firstFrames(algorithm, problem, mostSteps)
		if len(frames) < 3 {
			continue
		}
		// The app's AC-3 starts after a queen of its own, so the board has that one too.
		start := frames[1].State
		end := 2 + slices.IndexFunc(frames[2:], func(f frame) bool { return !f.State.Arcs.Revising })
		if end <= 2 || slices.Contains(frames[end].State.Choices, 0) {
			continue
		}
		trims := slices.DeleteFunc(slices.Clone(frames[2:end]), func(f frame) bool {
			return columnsWhere(f.State, f.State.Arcs.Taken.A, f.State.Domains.JustLost) == nil
		})
		squares := size*len(start.Board.FreeRows()) - len(start.CrossedOut())
		followsOn := slices.ContainsFunc(trims, func(f frame) bool { return hadSupport(start, f.State) })
		leavesAChoice := slices.Max(frames[end].State.Choices) > 1
		if squares <= mostSquares && leavesAChoice && len(trims) <= mostTrims && followsOn {
			return describeArcs(problem, start, trims, frames[end])
		}
	}
}

// hadSupport reports whether a square that a step trims had support in every row at the start.
func hadSupport(start, trim queens.Snapshot) bool {
	row := trim.Arcs.Taken.A
	return slices.ContainsFunc(columnsWhere(trim, row, trim.Domains.JustLost), func(col int) bool {
		supports := func(other queens.Square) bool {
			return start.Domains.Has(other) && other.Line(queens.Square{Row: row, Col: col}) == ""
		}
		givesNone := func(other int) bool { return columnsWhere(start, other, supports) == nil }
		return !slices.ContainsFunc(start.Board.FreeRows(), givesNone)
	})
}

func describeArcs(problem queens.Problem, start queens.Snapshot, trims []frame, end frame) sheet.Exercise {
	table := sheet.Table{Columns: []sheet.Column{
		{Head: "row", Share: 1, Given: true},
		{Head: "columns now", Share: 3, Given: true},
		{Head: "columns at the end", Share: 4},
	}}
	for _, row := range start.Board.FreeRows() {
		now, then := columnsWhere(start, row, start.Domains.Has), columnsWhere(start, row, end.State.Domains.Has)
		table.Rows = append(table.Rows, []string{strconv.Itoa(row), sheet.List(now), sheet.List(then)})
	}
	var working []string
	for _, trim := range trims {
		s, arc := trim.State, trim.State.Arcs.Taken
		const format = "Row %d loses %s: a queen there attacks all that row %d has left, which is %s."
		trimmed, left := columnsWhere(s, arc.A, s.Domains.JustLost), columnsWhere(s, arc.B, s.Domains.Has)
		working = append(working, fmt.Sprintf(format, arc.A, columnsInWords(trimmed), arc.B, columnsInWords(left)))
	}
	solved := crossedOut(start)
	solved.mark(newlyLost(start, end.State), ringMark)
	solved.caption = "Rings show the squares without support."
	return sheet.Exercise{
		Title: "Make the arcs consistent",
		Task: "Forward checking has crossed out the attacked squares. Ring each square that arc consistency " +
			"removes too, and list what each free row has left at the end. Place no queen.",
		Rules: []string{
			attackRule,
			"A square has support in another free row if that row has a square left that it does not attack.",
			"Remove a square if it lacks support in some free row. A removed square supports no other.",
			"Go on until nothing changes. The order makes no difference to the result.",
		},
		Parts: []sheet.Part{{
			Pictures: []sheet.Picture{crossedOut(start).solvedAs(solved, usualSquare+3)},
			Beside:   true,
			Table:    table,
		}},
		Working: working,
		Commands: inApp("The result in the app, whose AC-3 starts at step 2", problem.Size,
			"--algorithm arc-consistency --mode trace --at %d %s", end.Step, fixedFlag(problem.Fixed)),
	}
}

func columnsInWords(columns []int) string {
	if len(columns) == 1 {
		return fmt.Sprint("column ", columns[0])
	}
	return "columns " + text.List(sheet.Cells(columns), "and")
}
