package plain

import (
	"fmt"

	"boardwalk/solver/queens"
	"boardwalk/solver/text"
)

// QueensStuck writes the end of a local search that had no restart left.
func QueensStuck(last queens.Snapshot, asJSON bool) string {
	if asJSON {
		o := new(object).text("status", "stuck")
		if last.Board != nil {
			o.ints("board", last.Board)
		}
		return o.counters(last.Counters()).String()
	}
	where := ""
	if last.Board != nil {
		conflicts := text.Count(last.Board.Conflicts(), "conflict")
		where = fmt.Sprintf(" at %s, with %s", text.Shorten(last.Board.Key()), conflicts)
	}
	return fmt.Sprintf("The search is stuck%s, and has no restart left.\n", where) +
		"That does not show whether the board can be solved; raise --restarts, or leave it out.\n"
}
