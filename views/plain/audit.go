package plain

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"boardwalk/solver/text"
)

// soundness is what the command heuristic says of any puzzle's h.
type soundness struct {
	heuristic              string
	state, move            string // what the puzzle calls them
	states, moves          int
	tooHigh, inconsistent  int
	mean                   float64
	admissible, consistent bool
}

// verdicts is given the words for what h may fall by on a move.
func (s soundness) verdicts(fall string) string {
	admissible := "yes"
	if !s.admissible {
		admissible = fmt.Sprintf("no, h is too high on %s of %s", text.Number(s.tooHigh), text.Count(s.states, s.state))
	}
	consistent := "yes"
	switch {
	case s.inconsistent > 0:
		consistent = fmt.Sprintf("no, h falls by more than %s on %s of %s",
			fall, text.Number(s.inconsistent), text.Count(s.moves, s.move))
	case !s.consistent:
		consistent = fmt.Sprintf("no, h is not 0 at the goal, though no %s is at fault", s.move)
	}
	return "Admissible: " + admissible + "\nConsistent: " + consistent + "\n"
}

// object is given the example of each fault, or nil.
func (s soundness) object(tooHigh, inconsistent *object) *object {
	o := new(object).text("heuristic", s.heuristic).int("states", int64(s.states)).int("moves", int64(s.moves))
	o.int("too_high", int64(s.tooHigh)).int("inconsistent", int64(s.inconsistent))
	encoded(o, "mean", s.mean)
	o.raw("admissible", strconv.FormatBool(s.admissible)).raw("consistent", strconv.FormatBool(s.consistent))
	if cmp.Or(tooHigh, inconsistent) == nil {
		return o.null("example")
	}
	examples := new(object).raw("too_high", nested(tooHigh)).raw("inconsistent", nested(inconsistent))
	return o.raw("example", examples.value())
}

func nested(o *object) string {
	if o == nil {
		return "null"
	}
	return o.value()
}

// value writes an object that stands inside another.
func (o *object) value() string { return strings.TrimSuffix(o.String(), "\n") }
