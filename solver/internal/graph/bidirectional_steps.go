package graph

import "fmt"

var bidirectionalCode = []string{
	"pick the end with the smaller queue:",
	"  take each state of its layer",
	"  for each child:",
	"    if the other end saw it: stop",
	"    if it was seen: skip it",
	"    else add it to the queue",
}

// BidirectionalScript has the steps of a BFS that tests each child, with a meeting for its goal.
func BidirectionalScript[S comparable](words Words[S]) Script[S] {
	n := narrator[S]{words, BFS, Rules{GoalTest: OnGenerate}}
	_, lines := n.frontierCode()
	steps := n.frontierSteps(lines)
	steps[goalChild].Say = n.sayMeeting
	return Script[S]{Code: bidirectionalCode, Steps: steps}
}

func (n narrator[S]) sayMeeting(s Snapshot[S]) string {
	child, ok := s.Latest()
	if !ok {
		return n.sayGoal(s)
	}
	return fmt.Sprintf("%s: the other end has seen that state, so the two meet, on a path of %s.",
		n.arrival(s, child), s.length())
}
