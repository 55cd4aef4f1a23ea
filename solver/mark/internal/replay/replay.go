// Package replay follows an order of expansion, and finds the first step that no right program could make.
//
// Right programs differ in how they break ties, and in which repeats they skip. None of them passes over
// a state that it has never expanded, so only those states are held to the search's rule here. That makes
// one replay cover them all, where a statespace.Dictation follows one rule for skipping.
package replay

import (
	"container/heap"
	"slices"

	"boardwalk/solver/statespace"
)

// Node is a state with the best way to it so far.
type Node struct {
	State statespace.State
	G     statespace.Cost
	Depth int
	Added int // the step that added it, from 1

	rank statespace.Cost
}

// Search is the rule by which nodes leave a frontier.
type Search struct {
	Space statespace.Space
	Rank  func(Node) statespace.Cost // the least leaves first
	Slack statespace.Cost            // ranks that differ by no more than this tie
	// KeepsFirst leaves a waiting state as it is when a way of a lower rank is found, as some right DFS do.
	KeepsFirst bool
}

// Ending is how an order ends.
type Ending uint8

// The endings. The first three are those of a whole search.
const (
	TakesGoal     Ending = iota // a goal is listed last, or is due next
	GeneratesGoal               // the last expansion is the first to generate a goal
	Exhausts                    // nothing waits
	StopsShort                  // Due is left waiting
	OutOfTurn                   // Taken is listed while Due waits
)

// Outcome is how far an order could be followed.
type Outcome struct {
	Ending     Ending
	Steps      int // that are possible
	Taken, Due Node
	FirstGoal  Node // that was generated
}

// FirstUnreached returns the place of the first state that is listed more often than the steps before it have
// led to it, or -1. No search can take it there. With rounds, the start may be taken at any time.
func FirstUnreached(space statespace.Space, order []statespace.State, rounds bool) int {
	added := map[statespace.State]int{space.Start(): 1}
	var edges []statespace.Edge
	for step, state := range order {
		if added[state] <= 0 && (!rounds || state != space.Start()) {
			return step
		}
		added[state]--
		edges = space.Successors(state, edges[:0])
		for _, edge := range edges {
			added[edge.To]++
		}
	}
	return -1
}

type run struct {
	Search
	best      map[statespace.State]Node
	expanded  map[statespace.State]bool
	waiting   byRank // which keeps nodes that were replaced or taken, until they come to its top
	firstGoal Node
}

// Follow replays an order that has no unreached state, and no goal before its end.
func (s Search) Follow(order []statespace.State) Outcome {
	r := &run{Search: s, best: map[statespace.State]Node{}, expanded: map[statespace.State]bool{}}
	r.add(Node{State: s.Space.Start()})
	for step, state := range order {
		taken := r.best[state]
		due, _ := r.due()
		inTurn := r.expanded[state] || taken.rank <= due.rank+s.Slack
		switch isGoal := s.Space.IsGoal(state); {
		case isGoal && inTurn:
			return Outcome{Ending: TakesGoal, Steps: step + 1}
		case isGoal && r.firstGoal.Added == step:
			return Outcome{GeneratesGoal, step, taken, due, r.firstGoal}
		case !inTurn:
			return Outcome{Ending: OutOfTurn, Steps: step, Taken: taken, Due: due}
		}
		r.expanded[state] = true
		for _, edge := range s.Space.Successors(state, nil) {
			r.add(Node{State: edge.To, G: taken.G + edge.Cost, Depth: taken.Depth + 1, Added: step + 1})
		}
	}
	return r.end(len(order))
}

func (r *run) add(n Node) {
	n.rank = r.Rank(n)
	if earlier, reached := r.best[n.State]; reached && (r.KeepsFirst || earlier.rank <= n.rank) {
		return
	}
	if r.firstGoal.Added == 0 && r.Space.IsGoal(n.State) {
		r.firstGoal = n
	}
	r.best[n.State] = n
	heap.Push(&r.waiting, n)
}

// due is the waiting node of the least rank, among the states that were never expanded.
func (r *run) due() (Node, bool) {
	for len(r.waiting) > 0 {
		if top := r.waiting[0]; !r.expanded[top.State] {
			return top, true
		}
		heap.Pop(&r.waiting)
	}
	return Node{}, false
}

func (r *run) end(steps int) Outcome {
	due, waits := r.due()
	isDueGoal := func(n Node) bool { return r.Space.IsGoal(n.State) && n.rank <= due.rank+r.Slack }
	outcome := Outcome{Ending: StopsShort, Steps: steps, Due: due, FirstGoal: r.firstGoal}
	switch {
	case !waits:
		outcome.Ending = Exhausts
	case slices.ContainsFunc(r.waiting, isDueGoal):
		outcome.Ending = TakesGoal
	case steps > 0 && r.firstGoal.Added == steps:
		outcome.Ending = GeneratesGoal
	}
	return outcome
}

// byRank is a heap.Interface.
type byRank []Node

func (h *byRank) Len() int           { return len(*h) }
func (h *byRank) Less(i, j int) bool { return (*h)[i].rank < (*h)[j].rank }
func (h *byRank) Swap(i, j int)      { (*h)[i], (*h)[j] = (*h)[j], (*h)[i] }
func (h *byRank) Push(node any)      { *h = append(*h, node.(Node)) }

func (h *byRank) Pop() any {
	last := (*h)[len(*h)-1]
	*h = (*h)[:len(*h)-1]
	return last
}
