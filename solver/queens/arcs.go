package queens

import (
	"fmt"

	"boardwalk/solver/search"
)

// Arc asks that each square of row A leave row B a square.
type Arc struct{ A, B int }

func (a Arc) String() string { return fmt.Sprintf("%d→%d", a.A, a.B) }

// Arcs is AC-3 at one step.
type Arcs struct {
	Revising bool  // this step took an arc off the queue
	Taken    Arc   // that arc
	Queue    []Arc // its front, which is all that a screen has room for
	Waiting  int   // its whole length
	Requeued int   // how many this step added at its back, after it trimmed a row
}

const (
	mostArcs  = MaxSize * MaxSize
	shownArcs = 200
)

// arcQueue is a first-in, first-out queue that holds no arc twice.
type arcQueue struct {
	ring       [mostArcs]Arc
	front, len int
	waiting    [MaxSize]bitSet // for each row A, the rows B
}

func (q *arcQueue) clear() {
	q.len = 0
	clear(q.waiting[:])
}

func (q *arcQueue) at(place int) *Arc { return &q.ring[uint(q.front+place)%mostArcs] }

func (q *arcQueue) push(arc Arc) {
	if !q.waiting[arc.A].has(arc.B) {
		q.waiting[arc.A] |= 1 << arc.B
		*q.at(q.len) = arc
		q.len++
	}
}

func (q *arcQueue) pop() Arc {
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
	taken    Arc
	trimmed  bitSet
	requeued int
}

func newArcSearch(problem Problem) arcSearch {
	return arcSearch{domainSearch: newDomainSearch(problem)}
}

// assignAndQueueArcs queues all the arcs, since a queen may take squares from every free row.
func (a *arcSearch) assignAndQueueArcs(queen Square) {
	a.emptied = !a.assign(queen)
	if a.emptied {
		return
	}
	for from := range a.unassigned.members {
		for to := range a.unassigned.without(from).members {
			a.queue.push(Arc{from, to})
		}
	}
}

func (a *arcSearch) takeArc() Arc {
	a.taken = a.queue.pop()
	a.revising = true
	a.requeued = 0
	a.revised++
	return a.taken
}

// revise crosses out the squares of row A that have no support in row B, and reports whether there were any.
func (a *arcSearch) revise(arc Arc) bool {
	current := a.domains()
	a.trimmed = current.unsupported(arc)
	current[arc.A] &^= a.trimmed
	a.emptied = current[arc.A] == 0
	return a.trimmed != 0
}

// requeueArcsInto queues the arcs whose support may have been among the squares that row A has just lost.
func (a *arcSearch) requeueArcsInto(arc Arc) {
	if a.emptied {
		return
	}
	before := a.queue.len
	for row := range a.unassigned.without(arc.A).without(arc.B).members {
		a.queue.push(Arc{row, arc.A})
	}
	a.requeued = a.queue.len - before
}

// unsupported returns the squares of row A that are attacked from every square of row B.
func (d *domains) unsupported(arc Arc) bitSet {
	attacked := d[arc.A]
	for col := range d[arc.B].members {
		attacked &= attackedIn(arc.A, Square{arc.B, col})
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

func (a *arcSearch) Snapshot() Snapshot {
	s := a.domainSearch.Snapshot()
	s.Own = []search.Counter{
		{Name: "placed", Value: s.Placed},
		{Name: "backtracks", Value: s.Backtracks},
		{Name: "arcs", Value: a.revised},
	}
	s.Arcs = &Arcs{Waiting: a.queue.len, Requeued: a.requeued, Queue: make([]Arc, min(a.queue.len, shownArcs))}
	for place := range s.Arcs.Queue {
		s.Arcs.Queue[place] = *a.queue.at(place)
	}
	if a.revising {
		s.Arcs.Revising = true
		s.Arcs.Taken = a.taken
		clear(s.Domains.lost)
		s.Domains.lost[a.taken.A] = a.trimmed
	}
	return s
}
