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
func Board(board queens.Board) string { return string(AppendBoard(nil, board)) }

// Label writes a solution's line of the handout's map, without a line end.
func Label(s queens.Solution) string { return string(AppendLabel(nil, s)) }

// SolutionsFound is the handout's last line, which keeps its plural for any count.
func SolutionsFound(n int64) string { return fmt.Sprintf("%d solutions found.\n", n) }

// UniqueSolutions is the handout's line after the unique boards.
func UniqueSolutions(n int64) string { return fmt.Sprintf("%d Unique solutions\n", n) }

// QueensJSON writes a solution as one object.
func QueensJSON(index int64, s queens.Solution) string {
	return string(AppendQueensJSON(nil, index, s))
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
