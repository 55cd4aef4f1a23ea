package plain

import (
	"fmt"
	"time"

	"boardwalk/solver/queens"
	"boardwalk/solver/queens/count"
	"boardwalk/solver/text"
)

// QueensMenu is the first handout's menu.
const QueensMenu = `=====n_Queens Test Menu=====
size - Checker Board Size
display - Display solutions
unique - Display Unique solutions
quit - Quit
`

// Board draws a solution as the handout does.
func Board(board queens.Board) string {
	edge := []byte("*|")
	for col := range board {
		edge = append(edge, lastDigit(col), '|')
	}
	edge = append(edge, '*', '\n')
	out := append(make([]byte, 0, len(edge)*(len(board)+2)), edge...)
	for row, queen := range board {
		out = append(out, lastDigit(row), '|')
		for col := range board {
			if col == queen {
				out = append(out, 'X', '|')
			} else {
				out = append(out, '_', '|')
			}
		}
		out = append(out, lastDigit(row), '\n')
	}
	return string(append(out, edge...))
}

func lastDigit(n int) byte { return '0' + byte(n%10) }

// Label writes a solution's line of the handout's map, without a line end.
func Label(s queens.Solution) string {
	if s.Class == 0 {
		return fmt.Sprintf("m[%s] = %s", s.Board.Key(), s.Label)
	}
	return fmt.Sprintf("m[%s] = #%d %s", s.Board.Key(), s.Class, s.Label)
}

// SolutionsFound is the handout's last line, which keeps its plural for any count.
func SolutionsFound(n int64) string { return fmt.Sprintf("%d solutions found.\n", n) }

// UniqueSolutions is the handout's line after the unique boards.
func UniqueSolutions(n int64) string { return fmt.Sprintf("%d Unique solutions\n", n) }

// QueensJSON writes a solution as one object.
func QueensJSON(index int64, s queens.Solution) string {
	o := new(object).int("index", index).ints("columns", s.Board)
	if s.Class == 0 {
		o.null("class")
	} else {
		o.int("class", s.Class)
	}
	return o.text("label", s.Label.String()).String()
}

// QueensCount writes the totals for a size. Unique is nil if it was not counted.
func QueensCount(size int, total int64, unique *int64, elapsed time.Duration, asJSON bool) string {
	o := new(object).int("n", int64(size)).int("total", total)
	classes := ""
	if unique == nil {
		o.null("unique")
	} else {
		o.int("unique", *unique)
		classes = fmt.Sprintf(", %d unique", *unique)
	}
	if asJSON {
		return o.seconds(elapsed).String()
	}
	return fmt.Sprintf("Size %d: %d solutions%s (%s).\n", size, total, classes, text.Duration(elapsed))
}

// TimeLeft says how far a count has come.
func TimeLeft(totals count.Totals) string {
	left, known := totals.Left()
	if !known {
		return "time left unknown"
	}
	left = max(time.Second, left.Round(time.Second))
	if left < 99*time.Second { // whole seconds, where Duration would give tenths
		return fmt.Sprintf("about %d s left", left/time.Second)
	}
	return "about " + text.Duration(left) + " left"
}
