package slider

import (
	"fmt"
	"slices"

	"boardwalk/solver/search"
	"boardwalk/solver/text"
)

// Bidirectional is two breadth-first searches, one from each end. Each takes a
// whole layer in its turn, so the first meeting lies on a shortest path.
var Bidirectional = Algorithm{Shortest: true, Algorithm: script{
	Name:  "bidirectional",
	Title: "Bidirectional",
	About: "breadth first from both ends until they meet",
	Code: []string{
		"pick the end with the smaller queue:",
		"  take each state of its layer",
		"  for each child:",
		"    if the other end saw it: stop",
		"    if it was seen: skip it",
		"    else add it to the queue",
	},
	Steps: append(slices.Clone(graphSteps[:goalChild]), step{Name: "goal", Line: 4, Event: search.Solution, Say: sayMeeting}),
	New:   newBidirectional,
}}

type bidirectional struct {
	forward, backward *graphSearch
	near, far         *graphSearch // the one whose turn it is, and the other
	peak              int64
	moves             []Move
}

func newBidirectional(p Problem) search.Run[Snapshot] {
	b := &bidirectional{forward: newGraphSearch(p, strategy{structure: "start's queue", frontier: &queue{}}), peak: 2}
	p.Start, p.Goal = p.Goal, p.Start
	b.backward = newGraphSearch(p, strategy{structure: "goal's queue", frontier: &queue{}})
	b.near, b.far = b.forward, b.backward
	return b
}

func (b *bidirectional) Search(probe *search.Probe) search.Outcome {
	if b.near.isGoal(b.near.scratch) {
		b.moves = []Move{}
		probe.Step(goalChild)
		return search.Found
	}
	for b.near.waiting > 0 {
		if b.bytes() > b.near.memory {
			return search.Limit
		}
		if b.far.waiting < b.near.waiting {
			b.near, b.far = b.far, b.near
		}
		if outcome := b.layer(probe); outcome != search.Running {
			return outcome
		}
	}
	return search.Exhausted
}

func (b *bidirectional) layer(probe *search.Probe) search.Outcome {
	for range b.near.waiting {
		if b.bytes() > b.near.memory {
			return search.Limit
		}
		if b.near.take(); !probe.Step(b.near.expand()) {
			return search.Stopped
		}
		for _, exit := range b.near.exits[b.near.node.gap] {
			action := b.near.consider(exit)
			if b.peak = max(b.peak, b.near.waiting+b.far.waiting); action == addChild && b.meet() {
				probe.Step(goalChild)
				return search.Found
			}
			if !probe.Step(action) {
				return search.Stopped
			}
		}
	}
	return search.Running
}

func (b *bidirectional) bytes() int64 { return b.near.bytes() + b.far.bytes() }

// meet joins the two halves of the path, if the other end has seen the newest state.
func (b *bidirectional) meet() bool {
	tiles := b.near.space.tiles(b.near.space.count)
	if *b.far.space.slot(tiles) == noNode {
		return false
	}
	b.near.fates[len(b.near.fates)-1] = Reached
	b.moves = b.forward.space.path(*b.forward.space.slot(tiles))
	for _, move := range slices.Backward(b.backward.space.path(*b.backward.space.slot(tiles))) {
		b.moves = append(b.moves, move.Opposite())
	}
	return true
}

func (b *bidirectional) Snapshot() Snapshot {
	s := b.near.Snapshot()
	s.Totals = Totals{s.Expanded + b.far.Expanded, s.Generated + b.far.Generated, b.peak}
	s.Goal, s.Moves, s.Seen, s.Opposite = b.forward.goal, b.moves, s.Seen+b.far.space.seen, b.far.waiting
	return s
}

func sayMeeting(s Snapshot) string {
	if child, ok := s.Latest(); ok {
		return fmt.Sprintf("%s: the other end has seen that state, so the two meet, on a path of %s.", text.Capital(child.Slid()), text.Count(len(s.Moves), "move"))
	}
	return sayGoal(s)
}
