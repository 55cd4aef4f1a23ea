package cli

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// These solvers know only what a sheet prints. They must import nothing of boardwalk.

// paperBoard is the column of each row's queen, or -1.
type paperBoard []int

func readQueens(board cells) (b paperBoard) {
	for _, row := range board {
		b = append(b, slices.Index(row, "Q"))
	}
	return b
}

// drawn has the sign that mark gives on each square without a queen.
func (b paperBoard) drawn(mark func(row, col int) string) (board cells) {
	for row := range b {
		signs := slices.Repeat([]string{"."}, len(b))
		for col := range signs {
			if b[row] == col {
				signs[col] = "Q"
			} else if mark != nil {
				signs[col] = mark(row, col)
			}
		}
		board = append(board, signs)
	}
	return board
}

func (b paperBoard) with(row, col int) paperBoard {
	b = slices.Clone(b)
	b[row] = col
	return b
}

func (b paperBoard) digits() string { return strings.Join(numerals(b...), "") }

func inLine(row, col, otherRow, otherCol int) bool {
	return col == otherCol || row+col == otherRow+otherCol || row-col == otherRow-otherCol
}

func (b paperBoard) attackers(row, col int) (count int) {
	for other, at := range b {
		if other != row && at >= 0 && inLine(row, col, other, at) {
			count++
		}
	}
	return count
}

func (b paperBoard) pairs() (count int) {
	for row, col := range b {
		count += b.attackers(row, col)
	}
	return count / 2
}

// safe lists the columns that no queen attacks, for each free row.
func (b paperBoard) safe() map[int][]int {
	left := map[int][]int{}
	for row := range b {
		if b[row] >= 0 {
			continue
		}
		left[row] = nil
		for col := range b {
			if b.attackers(row, col) == 0 {
				left[row] = append(left[row], col)
			}
		}
	}
	return left
}

// crossesAndRings marks what a free row had lost before some work, and what it has lost by it.
func crossesAndRings(before, after map[int][]int) func(row, col int) string {
	return func(row, col int) string {
		had, wasFree := before[row]
		has, isFree := after[row]
		switch {
		case wasFree && !slices.Contains(had, col):
			return "x"
		case isFree && !slices.Contains(has, col):
			return "o"
		}
		return "."
	}
}

// onlyLeast is the place of the least number, which no other may equal.
func onlyLeast(t *testing.T, numbers []int) int {
	least := slices.Index(numbers, slices.Min(numbers))
	if slices.Contains(numbers[least+1:], numbers[least]) {
		t.Errorf("no rule breaks the tie in %v", numbers)
	}
	return least
}

func squareInWords(row, col int) string { return fmt.Sprintf("row %d, column %d", row, col) }

const (
	statedCounting = "Rows and columns count from 0, and row 0 is on top"
	statedThrough  = "An attack counts even if another queen stands in between"
	statedOrder    = "Rows are filled top down. In a row, the columns are tried left to right"
)

func solveForwardChecking(t *testing.T, e printedExercise) answers {
	e.states(t, statedCounting, "the free row with the fewest squares left (MRV), on the leftmost",
		"a dead end if a free row then has no square left")
	board, table := readQueens(e.Boards[0]), e.Tables[0]
	before := board.safe()
	var rows, counts []int
	for _, line := range table {
		row, _ := strconv.Atoi(line[0])
		rows, counts = append(rows, row), append(counts, len(before[row]))
	}
	next := rows[onlyLeast(t, counts)]
	if next == rows[0] || len(rows) != len(before) {
		t.Errorf("MRV makes no difference, or the rows %v are not the free ones", rows)
	}
	board = board.with(next, before[next][0])
	after, isDeadEnd := board.safe(), false
	for i, row := range rows {
		table[i][1], table[i][2] = listOrNone(numerals(before[row]...)), "filled"
		if row != next {
			table[i][2] = listOrNone(numerals(after[row]...))
			isDeadEnd = isDeadEnd || after[row] == nil
		}
	}
	drawn := board.drawn(crossesAndRings(before, after))
	var framed [][2]int
	for row, signs := range drawn {
		for col, sign := range signs {
			if sign == "o" || sign == "Q" && row == next {
				framed = append(framed, [2]int{row, col})
				signs[col] = strings.ReplaceAll(sign, "o", "x")
			}
		}
	}
	return answers{
		Tables: []cells{table},
		Boards: []cells{drawn},
		Framed: framed,
		Blanks: []string{squareInWords(next, board[next]), yesOrNo(isDeadEnd)},
	}
}

// withSupport is the squares that have support in every other row.
func withSupport(left map[int][]int) map[int][]int {
	kept := map[int][]int{}
	for row, columns := range left {
		kept[row] = slices.DeleteFunc(slices.Clone(columns), func(col int) bool {
			for other, theirs := range left {
				supports := func(at int) bool { return !inLine(row, col, other, at) }
				if other != row && !slices.ContainsFunc(theirs, supports) {
					return true
				}
			}
			return false
		})
	}
	return kept
}

func solveArcs(t *testing.T, e printedExercise) answers {
	e.states(t, statedCounting, "Remove a square if it lacks support in some free row", "until nothing changes")
	board, table := readQueens(e.Boards[0]), e.Tables[0]
	before := board.safe()
	after, passes := before, 0
	for ; fmt.Sprint(withSupport(after)) != fmt.Sprint(after); passes++ {
		after = withSupport(after)
	}
	if passes < 2 {
		t.Errorf("%d passes over the board are enough", passes)
	}
	if crossed := board.drawn(crossesAndRings(before, before)); !slices.EqualFunc(crossed, e.Boards[0], slices.Equal) {
		t.Errorf("forward checking gives %v", crossed)
	}
	for _, line := range table {
		row, _ := strconv.Atoi(line[0])
		line[1], line[2] = listOrNone(numerals(before[row]...)), listOrNone(numerals(after[row]...))
	}
	return answers{Tables: []cells{table}, Boards: []cells{board.drawn(crossesAndRings(before, after))}}
}

// moved is where a symmetry takes a square.
func moved(square [2]int, size int, mirrored bool, turns int) [2]int {
	at := complex(float64(2*square[1]-size+1), float64(size-1-2*square[0])) // about the centre, with y upward
	if mirrored {
		at = complex(real(at), -imag(at))
	}
	for range turns {
		at *= 1i
	}
	return [2]int{(size - 1 - int(imag(at))) / 2, (int(real(at)) + size - 1) / 2}
}

func (b paperBoard) under(mirrored bool, turns int) paperBoard {
	image := make(paperBoard, len(b))
	for row, col := range b {
		to := moved([2]int{row, col}, len(b), mirrored, turns)
		image[to[0]] = to[1]
	}
	return image
}

var statedSymmetry = []string{"first mirrors the board or does not", "swaps top and bottom", "counter-clockwise"}

func solveSymmetries(t *testing.T, e printedExercise) answers {
	e.states(t, statedSymmetry...)
	original := readQueens(e.Boards[0])
	followed := [2]int{0, original[0]}
	for followed[0] == followed[1] || followed[0]+followed[1] == len(original)-1 { // on a long diagonal
		followed = [2]int{followed[0] + 1, original[followed[0]+1]}
	}
	var table cells // a board with two names would get two rows
	framed := [][2]int{followed}
	for i, asked := range e.Tables[0] {
		for symmetry := range 8 {
			mirrored, turns := symmetry >= 4, symmetry%4
			if slices.Equal(original.under(mirrored, turns), readQueens(e.Boards[i+1])) {
				table = append(table, []string{asked[0], yesOrNo(mirrored), strconv.Itoa(turns)})
				framed = append(framed, moved(followed, len(original), mirrored, turns))
			}
		}
	}
	return answers{Tables: []cells{table}, Boards: e.Boards, Framed: framed}
}

func solveClass(t *testing.T, e printedExercise) answers {
	e.states(t, statedSymmetry...)
	b := readQueens(e.Boards[0])
	e.states(t, "This one is "+b.digits(), "The unique solution is the least")
	var table cells
	var class []string
	for turns := range 4 {
		images := []string{b.under(false, turns).digits(), b.under(true, turns).digits()}
		table = append(table, append(numerals(turns), images...))
		class = append(class, images...)
	}
	slices.Sort(class)
	class = slices.Compact(class)
	return answers{
		Tables: []cells{table},
		Boards: []cells{b.drawn(nil), b.under(false, 1).drawn(nil), b.under(true, 0).drawn(nil)},
		Blanks: []string{strconv.Itoa(len(class)), class[0]},
	}
}

func solveClimb(t *testing.T, e printedExercise) answers {
	e.states(t, statedCounting, statedThrough, "the number of pairs", "the move that leaves the least h")
	b := readQueens(e.Boards[0])
	var values []int // staying put is among them, so the best move must also be a gain
	for square := range len(b) * len(b) {
		values = append(values, b.with(square/len(b), square%len(b)).pairs())
	}
	best := onlyLeast(t, values)
	row, col := best/len(b), best%len(b)
	return answers{
		Boards: []cells{b.drawn(func(row, col int) string { return strconv.Itoa(values[row*len(b)+col]) })},
		Framed: [][2]int{{row, col}},
		Blanks: []string{strconv.Itoa(b.pairs()), squareInWords(row, col), strconv.Itoa(values[best])},
	}
}

func solveRepairs(t *testing.T, e printedExercise) answers {
	e.states(t, statedCounting, statedThrough, "where they stand after the moves so far", "the fewest attackers")
	b := readQueens(e.Boards[0])
	task, _, _ := strings.Cut(e.words, "in that order")
	var table cells
	for _, row := range numbersIn(task) {
		var counts []int
		for col := range b {
			counts = append(counts, b.attackers(row, col))
		}
		b = b.with(row, onlyLeast(t, counts))
		line := append(numerals(row), numerals(counts...)...)
		table = append(table, append(line, fmt.Sprint("column ", b[row])))
	}
	return answers{Tables: []cells{table}, Boards: []cells{e.Boards[0], b.drawn(nil)}}
}

func solveStack(t *testing.T, e printedExercise) answers {
	e.states(t, statedCounting, statedOrder, "the queen in the row above is popped", "goes on from the next column")
	b := readQueens(e.Boards[0])
	row, col := slices.Index(b, -1), 0
	e.states(t, squareInWords(row-1, b[row-1])+" has just been pushed")
	var table cells
	for _, asked := range e.Tables[0] {
		var refused []int
		for ; col < len(b) && b.attackers(row, col) > 0; col++ {
			refused = append(refused, col)
		}
		line := []string{asked[0], listOrNone(numerals(refused...))}
		if col < len(b) {
			table = append(table, append(line, "push", strconv.Itoa(row), strconv.Itoa(col)))
			b[row] = col
			row, col = row+1, 0
			continue
		}
		row--
		table = append(table, append(line, "pop", strconv.Itoa(row), strconv.Itoa(b[row])))
		col, b[row] = b[row]+1, -1
	}
	return answers{Tables: []cells{table}, Boards: []cells{e.Boards[0], b.drawn(nil)}}
}

func solveSubtree(t *testing.T, e printedExercise) answers {
	e.states(t, statedCounting, statedOrder, "a board whose next row has no safe square", "pops and goes on")
	start := readQueens(e.Boards[0])
	given, pushes := slices.Index(start, -1), 0
	var leaves cells
	var solutions []cells
	var descend func(b paperBoard, row int)
	descend = func(b paperBoard, row int) {
		columns := b.safe()[row]
		if row == len(b) {
			leaves = append(leaves, []string{listOrNone(numerals(b[given:]...)), "solution"})
			solutions = append(solutions, b.drawn(nil))
		} else if columns == nil {
			leaves = append(leaves, []string{listOrNone(numerals(b[given:row]...)), "dead end"})
		}
		for _, col := range columns {
			pushes++
			descend(b.with(row, col), row+1)
		}
	}
	descend(start, given)
	if len(leaves) >= len(e.Tables[0]) || pushes > 15 {
		t.Errorf("%d leaves and %d pushes are too many", len(leaves), pushes)
	}
	return answers{Tables: []cells{leaves}, Boards: solutions, Blanks: numerals(pushes)}
}
