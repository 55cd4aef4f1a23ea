package queensui

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"boardwalk/model/internal/sheet"
	"boardwalk/solver/queens"
	"boardwalk/solver/search"
	"boardwalk/solver/text"
)

const throughRule = "An attack counts even if another queen stands in between."

// scattered is a problem that starts from a queen anywhere in each row.
func scattered(random *search.Random, size int) queens.Problem {
	start := make(queens.Board, size)
	for row := range start {
		start[row] = random.Below(size)
	}
	return queens.Problem{Size: size, Start: start}
}

// climbHill wants just one best move, so that no tie is left to chance.
func climbHill(_ context.Context, random *search.Random) sheet.Exercise {
	const size, leastH, mostH = 5, 3, 6
	for {
		problem := scattered(random, size)
		h := problem.Start.Conflicts()
		if h < leastH || h > mostH {
			continue
		}
		after := firstFrames(queens.HillClimbing, problem, 2)[2].State
		asGood := slices.DeleteFunc(problem.Start.Neighbours(nil), func(n queens.Neighbour) bool {
			return n.Conflicts > after.Board.Conflicts()
		})
		if after.Board.Conflicts() < h && len(asGood) == 1 {
			return describeClimb(problem.Start, after)
		}
	}
}

func describeClimb(start queens.Board, after queens.Snapshot) sheet.Exercise {
	solved := markedBoard{Board: start, marks: map[queens.Square]string{}, framed: []queens.Square{after.At}}
	for _, move := range start.Neighbours(nil) {
		solved.marks[move.To] = strconv.Itoa(move.Conflicts)
	}
	var pairs []string
	all := start.Queens()
	for i, queen := range all {
		for _, other := range all[i+1:] {
			if queen.Line(other) != "" {
				pairs = append(pairs, fmt.Sprintf("%d and %d", queen.Row, other.Row))
			}
		}
	}
	h, next := start.Conflicts(), after.Board.Conflicts()
	leaves, joins := start.ConflictsAt(after.From), start.ConflictsAt(after.At)
	return sheet.Exercise{
		Title: "Make the next hill-climbing move",
		Task:  "In each empty square, write the h that the board would have if that row's queen moved there.",
		Rules: []string{
			attackRule,
			"h is the number of pairs of queens that attack each other. " + throughRule,
			"A move takes one queen to another square of her row. " +
				"Hill climbing makes the move that leaves the least h.",
		},
		Parts: []sheet.Part{{
			Pictures: []sheet.Picture{markedBoard{Board: start}.solvedAs(solved, roomySquare+4)},
			Beside:   true,
			Blanks: []sheet.Blank{
				{Label: "h now", Answer: strconv.Itoa(h)},
				{Label: "The square that a queen moves to", Answer: after.At.String()},
				{Label: "h after it", Answer: strconv.Itoa(next)},
			},
		}},
		Working: []string{
			"The pairs are those of rows " + strings.Join(pairs, "; ") + ".",
			fmt.Sprintf("A move ends the pairs that its queen is in, "+
				"and makes one for each attacker of her new square. The best one gives %d − %d + %d = %d.",
				h, leaves, joins, next),
		},
		Commands: inApp("These numbers in the app, whose next step is the move", len(start),
			"--algorithm hill-climbing --start %s --mode trace --at 1", start.Key()),
	}
}

// minimizeConflicts names the queens that the app picks with some seed. Each must have just one best square.
func minimizeConflicts(_ context.Context, random *search.Random) sheet.Exercise {
	const size, moves, seeds = 8, 3, 1000
	for {
		problem := scattered(random, size)
		problem.Seed = uint64(random.Below(seeds))
		frames := firstFrames(queens.MinConflicts, problem, 1+moves)
		var made []queens.Snapshot
		for _, f := range frames[2:] {
			movedBefore := slices.ContainsFunc(made, func(s queens.Snapshot) bool { return s.At.Row == f.State.At.Row })
			if f.State.Board.Conflicts() > 0 && f.State.At != f.State.From && !movedBefore && isOnlyBest(f.State) {
				made = append(made, f.State)
			}
		}
		if len(made) == moves {
			return describeRepairs(problem, made)
		}
	}
}

// attackersAlong counts the attackers of each square in the row of a move.
func attackersAlong(move queens.Snapshot) []int {
	counts := make([]int, len(move.Board))
	for col := range counts {
		counts[col] = move.Board.ConflictsAt(queens.Square{Row: move.At.Row, Col: col})
	}
	return counts
}

func isOnlyBest(move queens.Snapshot) bool {
	counts := slices.Sorted(slices.Values(attackersAlong(move)))
	return counts[0] < counts[1]
}

func describeRepairs(problem queens.Problem, moves []queens.Snapshot) sheet.Exercise {
	table := sheet.Table{Columns: []sheet.Column{{Head: "row", Share: 1, Given: true}}}
	for col := range problem.Size {
		table.Columns = append(table.Columns, sheet.Column{Head: fmt.Sprint("col ", col), Share: 1})
	}
	table.Columns = append(table.Columns, sheet.Column{Head: "moves to", Share: 2})
	solved := markedBoard{Board: moves[len(moves)-1].Board, caption: "After the moves"}
	var rows, working []string
	for _, move := range moves {
		row, counts := strconv.Itoa(move.At.Row), attackersAlong(move)
		rows = append(rows, row)
		line := append([]string{row}, sheet.Cells(counts)...)
		table.Rows = append(table.Rows, append(line, fmt.Sprint("column ", move.At.Col)))
		const format = "Row %s's queen has %s on column %d, and only %d on column %d."
		attackers := text.Count(counts[move.From.Col], "attacker")
		working = append(working, fmt.Sprintf(format, row, attackers, move.From.Col, counts[move.At.Col], move.At.Col))
	}
	return sheet.Exercise{
		Title: "Repair with min-conflicts",
		Task: fmt.Sprintf("Min-conflicts picks the queens of rows %s, in that order. "+
			"For each, count the attackers of every square in her row, and move her. Then draw the board.",
			text.List(rows, "and")),
		Rules: []string{
			attackRule,
			"Count only the queens of the other rows, where they stand after the moves so far. " + throughRule,
			"The queen moves to the square of her row that has the fewest attackers.",
		},
		Parts: []sheet.Part{{
			Pictures: []sheet.Picture{
				markedBoard{Board: problem.Start, caption: "Now"}.picture(),
				solved.toDraw(),
			},
			Table: table,
		}},
		Working: working,
		Commands: inApp("The last of these moves in the app", problem.Size,
			"--algorithm min-conflicts --start %s --seed %d --mode trace --at %d",
			problem.Start.Key(), problem.Seed, 1+len(moves)),
	}
}
