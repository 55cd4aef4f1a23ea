package graph

import "boardwalk/solver/search"

// Search is two breadth-first searches, one from each end. Each takes a whole layer in its
// turn, so the first meeting lies on a shortest path. This end is the one whose turn it is.
func (b *bidirectional) Search(probe *search.Probe) search.Outcome {
	if b.startIsGoal() {
		probe.Step(b.stopAtStart())
		return search.Found
	}
	for b.thisEnd.waiting > 0 {
		if b.outOfRoom() {
			return search.Limit
		}
		if b.otherEnd.waiting < b.thisEnd.waiting { // pick the end with the smaller queue:
			b.thisEnd, b.otherEnd = b.otherEnd, b.thisEnd
		}
		for range b.thisEnd.waiting {
			if b.outOfRoom() {
				return search.Limit
			}
			node := b.thisEnd.takeFromFrontier() // take each state of its layer
			if !probe.Step(b.thisEnd.expand(node)) {
				return search.Stopped
			}
			for _, edge := range b.thisEnd.successors { // for each child:
				child := b.thisEnd.generate(node, edge)
				var action search.Action
				switch {
				case b.otherEnd.HasReached(child.state): // if the other end saw it: stop
					probe.Step(b.stopAtMeeting(child))
					return search.Found
				case b.thisEnd.HasReached(child.state): // if it was seen: skip it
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
