package complete

import (
	"boardwalk/solver/queens/internal/chess"
	"boardwalk/solver/queens/internal/state"
	"boardwalk/solver/search"
)

const (
	mostArcs  = chess.MaxSize * chess.MaxSize
	shownArcs = 200
)

// arcQueue is a first-in, first-out queue that holds no arc twice.
type arcQueue struct {
	ring       [mostArcs]state.Arc
	front, len int
	waiting    [chess.MaxSize]chess.BitSet // for each row A, the rows B
}

func (q *arcQueue) clear() {
	q.len = 0
	clear(q.waiting[:])
}

func (q *arcQueue) at(place int) *state.Arc { return &q.ring[uint(q.front+place)%mostArcs] }

func (q *arcQueue) push(arc state.Arc) {
	if !q.waiting[arc.A].Has(arc.B) {
		q.waiting[arc.A] |= 1 << arc.B
		*q.at(q.len) = arc
		q.len++
	}
}

func (q *arcQueue) pop() state.Arc {
	arc := *q.at(0)
	q.front = (q.front + 1) % mostArcs
	q.len--
	q.waiting[arc.A] &^= 1 << arc.B
	return arc
}

// arcSearch is a domainSearch with the queue of AC-3.
type arcSearch struct {
	domainSearch
	queue   arcQueue
	emptied bool // some row has no square
	revised int64

	// These describe the latest step.
	revising bool
	taken    state.Arc
	trimmed  chess.BitSet
	requeued int
}

func newArcSearch(problem chess.Problem) arcSearch {
	return arcSearch{domainSearch: newDomainSearch(problem)}
}

// assignAndQueueArcs queues all the arcs, since a queen may take squares from every free row.
func (a *arcSearch) assignAndQueueArcs(queen chess.Square) {
	a.emptied = !a.assign(queen)
	if a.emptied {
		return
	}
	for from := range a.unassigned.Members {
		for to := range a.unassigned.Without(from).Members {
			a.queue.push(state.Arc{A: from, B: to})
		}
	}
}

func (a *arcSearch) takeArc() state.Arc {
	a.taken = a.queue.pop()
	a.revising = true
	a.requeued = 0
	a.revised++
	return a.taken
}

// revise crosses out the squares of row A that have no support in row B, and reports whether there were any.
func (a *arcSearch) revise(arc state.Arc) bool {
	current := a.domains()
	a.trimmed = current.unsupported(arc)
	current[arc.A] &^= a.trimmed
	a.emptied = current[arc.A] == 0
	return a.trimmed != 0
}

// requeueArcsInto queues the arcs whose support may have been among the squares that row A has just lost.
func (a *arcSearch) requeueArcsInto(arc state.Arc) {
	if a.emptied {
		return
	}
	before := a.queue.len
	for row := range a.unassigned.Without(arc.A).Without(arc.B).Members {
		a.queue.push(state.Arc{A: row, B: arc.A})
	}
	a.requeued = a.queue.len - before
}

// unsupported returns the squares of row A that are attacked from every square of row B.
func (d *domains) unsupported(arc state.Arc) chess.BitSet {
	attacked := d[arc.A]
	for col := range d[arc.B].Members {
		attacked &= attackedIn(arc.A, chess.Square{Row: arc.B, Col: col})
		if attacked == 0 {
			break
		}
	}
	return attacked
}

// endPropagation forgets the queue, so that later steps do not show an arc that is not theirs.
func (a *arcSearch) endPropagation() {
	a.queue.clear()
	a.revising = false
	a.requeued = 0
}

func (a *arcSearch) Snapshot() state.Snapshot {
	s := a.domainSearch.Snapshot()
	s.Own = []search.Counter{
		{Name: "placed", Value: s.Placed},
		{Name: "backtracks", Value: s.Backtracks},
		{Name: "arcs", Value: a.revised},
	}
	s.Arcs = &state.Arcs{Waiting: a.queue.len, Requeued: a.requeued}
	s.Arcs.Queue = make([]state.Arc, min(a.queue.len, shownArcs))
	for place := range s.Arcs.Queue {
		s.Arcs.Queue[place] = *a.queue.at(place)
	}
	if a.revising {
		s.Arcs.Revising = true
		s.Arcs.Taken = a.taken
		lost := make([]chess.BitSet, a.problem.Size)
		lost[a.taken.A] = a.trimmed
		s.Domains = state.NewDomains(a.left(), lost)
	}
	return s
}
