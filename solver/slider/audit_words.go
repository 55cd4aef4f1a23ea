package slider

import (
	"fmt"
	"math"
	"strconv"

	"boardwalk/solver/text"
)

// Guess is a value of h, which may have a fraction.
type Guess float64

// String keeps enough decimals to show any fault.
func (g Guess) String() string {
	return strconv.FormatFloat(math.Round(float64(g)*1e4)/1e4+0, 'f', -1, 64) // adding 0 makes 0 of -0
}

// Explain says in one sentence what the case shows.
func (c Case) Explain() string {
	away := text.Count(len(c.Way), "move") + " from the goal"
	switch {
	case c.Flaw == Inconsistent:
		next, _ := c.Board.Slide(c.Move)
		slid := Node{Board: next, Move: c.Move}.Slid()
		return fmt.Sprintf("When %s, h falls from %s to %s, but one move can save only 1.", slid, c.H, c.NextH)
	case c.Flaw == Negative:
		return fmt.Sprintf("h is %s on this board, but no board has fewer than 0 moves left.", c.H)
	case len(c.Way) == 0:
		return fmt.Sprintf("h is %s on the goal itself, where no moves are left.", c.H)
	case c.Flaw == TooHigh:
		return fmt.Sprintf("h is %s on this board, but it is only %s.", c.H, away)
	}
	return fmt.Sprintf("h is %s on this board, which is %s.", c.H, away)
}
