package complete

import (
	"fmt"
	"slices"

	"boardwalk/solver/internal/ask"
	"boardwalk/solver/queens/internal/chess"
	"boardwalk/solver/queens/internal/state"
	"boardwalk/solver/search"
	"boardwalk/solver/text"
)

// The actions that AC-3 adds to those of a search on a stack.
const (
	keepRow search.Action = complete + 1 + iota // an arc crosses out nothing
	trimRow                                     // an arc crosses out some squares
	settle                                      // the queue is empty, and no row is
)

// ArcConsistency is forward checking with MRV, and with AC-3 after each queen. A square of row A has support
// in row B if B has a square left that it does not attack. One without support can be part of no solution.
var ArcConsistency = traceable{
	Name:  "arc-consistency",
	Title: "Arc consistency",
	About: "MRV, and AC-3 crosses out unsupported squares",
	Code: []string{
		"fill: for each square of the MRV row:",
		"  push; cross out; queue every arc",
		"  take each arc A→B off the queue",
		"    trim A to what B allows; requeue",
		"  if no row is empty: report or fill",
		"  pop, and restore the squares",
	},
	Steps: []step{
		search.Start: {Name: "start", Say: sayFullDomains},
		place:        {Name: "place", Line: 2, Event: search.CrossOut, Say: sayQueued},
		keepRow:      {Name: "keep", Line: 3, Say: saySupported},
		trimRow:      {Name: "trim", Line: 4, Event: search.CrossOut, Say: sayTrimmed, Stress: stressNoSupport},
		settle:       {Name: "settled", Line: 5, Say: sayConsistent},
		refuse:       {Name: "dead end", Line: 5, Say: sayEmptied, Stress: stressDeadEnd},
		complete:     {Name: "solution", Line: 5, Event: search.Solution, Say: saySolved},
		popStuck:     {Name: "pop", Line: 6, Event: search.Backtrack, Say: sayRestored},
	},
	Ask:    ask.Fixed(askArcOrQueen),
	Askers: askers(askArcOrQueen, askWhyCrossed),
	New:    func(problem chess.Problem) search.Run[state.Snapshot] { return &arcChecker{newArcSearch(problem)} },
}

type arcChecker struct{ arcSearch }

func (a *arcChecker) Search(probe *search.Probe) search.Outcome { return a.searchBy(a.fill, probe) }

// fill extends the assignment in every way. It returns false if it is told to stop.
func (a *arcChecker) fill(probe *search.Probe) bool {
	row := a.rowWithSmallestDomain()
	for col := range a.domain(row).Members { // fill: for each square of the MRV row:
		a.assignAndQueueArcs(chess.Square{Row: row, Col: col}) // push; cross out; queue every arc
		if !a.full() {
			if !probe.Step(place) {
				return false
			}
			if !a.ac3(probe) {
				return false
			}
		}

		var goOn bool
		switch { // if no row is empty: report or fill
		case a.emptied:
			goOn = probe.Step(refuse)
		case a.full():
			goOn = probe.Step(complete)
		default:
			goOn = probe.Step(settle) && a.fill(probe)
		}
		if !goOn {
			return false
		}

		a.unassign() // pop, and restore the squares
		if !probe.Step(popStuck) {
			return false
		}
	}
	return true
}

// ac3 goes on until every square has support in every row, or a row is empty. It returns false if it is told to stop.
func (a *arcChecker) ac3(probe *search.Probe) bool {
	for a.queue.len > 0 && !a.emptied {
		arc := a.takeArc()       // take each arc A→B off the queue
		trimmed := a.revise(arc) // trim A to what B allows; requeue
		action := keepRow
		if trimmed {
			a.requeueArcsInto(arc)
			action = trimRow
		}
		if !probe.Step(action) {
			return false
		}
	}
	a.endPropagation()
	return true
}

func sayQueued(s state.Snapshot) string {
	pushed := fmt.Sprintf("Push a queen on %s, and cross out %s.", s.At, squaresLost(s))
	switch {
	case slices.Contains(s.Choices, 0):
		return pushed + " That empties a row, so no arc is needed."
	case s.Arcs.Waiting == 0:
		return pushed + " One row is free, so there is no arc."
	}
	return fmt.Sprintf("%s The %d arcs between free rows join the queue.", pushed, s.Arcs.Waiting)
}

func saySupported(s state.Snapshot) string {
	arc := s.Arcs.Taken
	return fmt.Sprintf("Arc %s: whichever square row %d takes, row %d still has one.", arc, arc.A, arc.B)
}

func sayTrimmed(s state.Snapshot) string {
	arc := s.Arcs.Taken
	lost := state.ColumnsLost(s.Domains, arc.A)
	left := state.ColumnsLeft(s.Domains, arc.B)
	said := fmt.Sprintf("Arc %s: no support for row %d at %s. A queen there attacks all that row %d has left: %s.",
		arc, arc.A, lost.AsColumns(), arc.B, left.AsColumns())
	if s.Arcs.Requeued > 0 {
		said += " Requeue " + text.Count(s.Arcs.Requeued, "arc") + "."
	}
	return said
}

func sayConsistent(state.Snapshot) string {
	return "The queue is empty: every square left has support in every other free row."
}
