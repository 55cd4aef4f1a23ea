package slider

import "boardwalk/solver/search"

// Bidirectional is two breadth-first searches, one from each end. Each takes a
// whole layer in its turn, so the first meeting lies on a shortest path.
var Bidirectional = Algorithm{Shortest: true, Algorithm: traceable{
	Name:  "bidirectional",
	Title: "Bidirectional",
	About: "breadth first from both ends until they meet",
	Code:  bidirectionalCode,
	Steps: bidirectionalSteps(),
	New:   newBidirectional,
}}

// Search gives turns to the two ends. This end is the one whose turn it is.
func (b *bidirectional) Search(probe *search.Probe) search.Outcome {
	if b.startIsGoal() {
		probe.Step(b.stopAtStart())
		return search.Found
	}
	for b.thisEnd.frontierSize > 0 {
		if b.outOfMemory() {
			return search.Limit
		}
		if b.otherEnd.frontierSize < b.thisEnd.frontierSize { // pick the end with the smaller queue:
			b.thisEnd, b.otherEnd = b.otherEnd, b.thisEnd
		}
		for range b.thisEnd.frontierSize {
			if b.outOfMemory() {
				return search.Limit
			}
			node := b.thisEnd.takeFromFrontier() // take each state of its layer
			if !probe.Step(b.thisEnd.expand(node)) {
				return search.Stopped
			}
			for _, move := range b.thisEnd.movesFrom(node) { // for each child:
				child := b.thisEnd.generate(node, move)
				var action search.Action
				switch {
				case b.otherEndReached(child): // if the other end saw it: stop
					probe.Step(b.stopAtMeeting(child))
					return search.Found
				case child.wasReached(): // if it was seen: skip it
					action = b.thisEnd.skip()
				default: // else add it to the queue
					action = b.addToFrontier(child)
				}
				if !probe.Step(action) {
					return search.Stopped
				}
			}
		}
	}
	return search.Exhausted
}
