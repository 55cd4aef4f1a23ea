package slider

import (
	"fmt"

	"boardwalk/solver/text"
)

var bidirectionalCode = []string{
	"pick the end with the smaller queue:",
	"  take each state of its layer",
	"  for each child:",
	"    if the other end saw it: stop",
	"    if it was seen: skip it",
	"    else add it to the queue",
}

// bidirectionalSteps are those of a graph search that tests each child, with a meeting for its goal.
func bidirectionalSteps() []step {
	steps := graphSteps(OnGenerate)
	steps[goalChild].Say = sayMeeting
	return steps
}

func sayMeeting(s Snapshot) string {
	child, ok := s.Latest()
	if !ok {
		return sayGoal(s)
	}
	return fmt.Sprintf("%s: the other end has seen that state, so the two meet, on a path of %s.",
		text.Capital(child.Slid()), text.Count(len(s.Moves), "move"))
}
