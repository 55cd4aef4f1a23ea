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

const backtrackingRule = "Rows are filled top down. In a row, the columns are tried left to right, " +
	"and a queen is pushed on the first square that no queen attacks."

// stackChange is a push or a pop of backtracking.
type stackChange struct {
	frame
	isPush  bool
	refused []int // the columns that were tried in vain since the change before
}

func stackChanges(problem queens.Problem) (changes []stackChange) {
	var refused []int
	var before queens.Snapshot
	queens.Backtracking.Trace(problem, 1, func(f frame) bool {
		if f.State.Refused {
			refused = append(refused, f.State.At.Col)
			return true
		}
		changes = append(changes, stackChange{f, f.State.Placed > before.Placed, refused})
		refused = nil
		before = f.State
		return true
	})
	return changes
}

func (c stackChange) name() string {
	if c.isPush {
		return "push"
	}
	return "pop"
}

// continueBacktracking asks for a stretch of the search that backs up two rows at once, and meets no solution.
func continueBacktracking(_ context.Context, random *search.Random) sheet.Exercise {
	const size, asked, leastPushes = 7, 8, 3
	all := stackChanges(queens.Problem{Size: size})
	for {
		stretch := all[random.Below(len(all)-asked):][:asked+1]
		start, changes := stretch[0], stretch[1:]
		pushes := changes[asked-1].State.Placed - start.State.Placed
		popsTwice := false
		for i := range asked - 1 {
			popsTwice = popsTwice || !changes[i].isPush && !changes[i+1].isPush
		}
		solves := slices.ContainsFunc(stretch, func(c stackChange) bool { return len(c.State.Stack) == size })
		if start.isPush && changes[asked-1].isPush && pushes >= leastPushes && popsTwice && !solves {
			return describeChanges(start, changes)
		}
	}
}

func describeChanges(start stackChange, changes []stackChange) sheet.Exercise {
	last := changes[len(changes)-1]
	table := sheet.Table{Columns: []sheet.Column{
		{Head: "change", Share: 2, Given: true},
		{Head: "columns refused first", Share: 5},
		{Head: "push or pop", Share: 3},
		{Head: "row", Share: 2},
		{Head: "column", Share: 2},
	}}
	var working []string
	for i, c := range changes {
		row, col := strconv.Itoa(c.State.At.Row), strconv.Itoa(c.State.At.Col)
		table.Rows = append(table.Rows, []string{strconv.Itoa(i + 1), sheet.List(c.refused), c.name(), row, col})
		if !c.isPush {
			const format = "Change %d: row %d has no column left, so the queen on %s is popped."
			working = append(working, fmt.Sprintf(format, i+1, c.State.At.Row+1, c.State.At))
		}
	}
	const steps = "The app makes these changes in steps %d to %d, and this opens on the last"
	shows := fmt.Sprintf(steps, start.Step+1, last.Step)
	return sheet.Exercise{
		Title: "Continue the backtracking",
		Task: fmt.Sprintf("The queen on %s has just been pushed. Write the next %d changes to the stack, "+
			"each with the attacked columns that were tried since the change before. Then draw the board.",
			start.State.At, len(changes)),
		Rules: []string{
			attackRule,
			backtrackingRule,
			"When a row has no column left, the queen in the row above is popped. " +
				"Her row goes on from the next column.",
		},
		Parts: []sheet.Part{{
			Pictures: []sheet.Picture{
				markedBoard{Board: start.State.Board, caption: "Now"}.picture(),
				markedBoard{Board: last.State.Board, caption: "After the last change"}.toDraw(),
			},
			Table: table,
		}},
		Working:  working,
		Commands: inApp(shows, len(start.State.Board), "--mode trace --at %d", last.Step),
	}
}

const leastLeaves, mostLeaves = 3, 6

// listLeaves asks for a whole subtree that is small, and has both dead ends and a solution.
func listLeaves(_ context.Context, random *search.Random) sheet.Exercise {
	const size, mostPushes = 8, 13
	for {
		problem := queens.Problem{Size: size, Fixed: placeAtRandom(random, size, 0, 1, 2)}
		changes := stackChanges(problem)
		var leaves []queens.Board
		for i := 1; i < len(changes); i++ {
			if changes[i-1].isPush && !changes[i].isPush {
				leaves = append(leaves, changes[i-1].State.Board)
			}
		}
		if len(leaves) < leastLeaves || len(leaves) > mostLeaves {
			continue
		}
		if totals := changes[len(changes)-1].State.Totals; totals.Placed <= mostPushes && totals.Solutions == 1 {
			return describeLeaves(problem, leaves, totals.Placed)
		}
	}
}

func describeLeaves(problem queens.Problem, leaves []queens.Board, pushes int64) sheet.Exercise {
	given := len(problem.Fixed)
	table := sheet.Table{Room: mostLeaves + 1, Columns: []sheet.Column{
		{Head: fmt.Sprintf("the leaf's columns, from row %d down", given), Share: 3},
		{Head: "dead end or solution", Share: 2},
	}}
	solved := markedBoard{caption: "The solution"}
	var working []string
	for _, leaf := range leaves {
		filled := len(leaf.Queens())
		columns := sheet.List(leaf[given:filled])
		if filled == problem.Size {
			solved.Board = leaf
			table.Rows = append(table.Rows, []string{columns, "solution"})
			continue
		}
		table.Rows = append(table.Rows, []string{columns, "dead end"})
		working = append(working, fmt.Sprintf("After %s, every square of row %d is attacked.", columns, filled))
	}
	const shared = "Leaves that begin alike share their first pushes, so these %d take %d in all."
	working = append(working, fmt.Sprintf(shared, len(leaves), pushes))
	start := markedBoard{Board: queens.NewBoard(problem.Size, problem.Fixed...), caption: "Draw the solution here"}
	return sheet.Exercise{
		Title: "Search a whole subtree",
		Task: fmt.Sprintf("The %s on the board stay where they are. Search all that lies below them, "+
			"and list the leaves of the tree in the order in which they are met. Some lines may stay empty.",
			text.Count(given, "queen")),
		Rules: []string{
			attackRule,
			backtrackingRule,
			"A leaf is a solution, or a dead end: a board whose next row has no safe square. " +
				"After either, the search pops and goes on.",
		},
		Parts: []sheet.Part{{
			Pictures: []sheet.Picture{start.solvedAs(solved, usualSquare)},
			Beside:   true,
			Table:    table,
			Blanks:   []sheet.Blank{{Label: "Queens pushed, without those given", Answer: fmt.Sprint(pushes)}},
		}},
		Working:  working,
		Commands: inApp("The tree in the app", problem.Size, "--mode tree %s", fixedFlag(problem.Fixed)),
	}
}
