package complete

import (
	"fmt"
	"slices"

	"boardwalk/solver/internal/ask"
	"boardwalk/solver/queens/internal/chess"
	"boardwalk/solver/queens/internal/state"
	"boardwalk/solver/search"
)

// ForwardChecking keeps each row's domain: the squares that it has left. It fills the row
// with the smallest domain first (minimum remaining values), and turns back as soon as any is empty.
var ForwardChecking = traceable{
	Name:  "forward-checking",
	Title: "Forward checking + MRV",
	About: "the same, and fill the tightest row first",
	Code: []string{
		"fill: if no row is free, report",
		"  in the row with fewest squares:",
		"    for each square that it has left:",
		"      push; cross out what it attacks",
		"      if every row has a square: fill",
		"      pop, and restore the squares",
	},
	Steps: []step{
		search.Start: {Name: "start", Say: sayFullDomains},
		popStuck:     {Name: "pop", Line: 6, Event: search.Backtrack, Say: sayRestored},
		refuse:       {Name: "dead end", Line: 5, Say: sayEmptied, Stress: stressDeadEnd},
		place:        {Name: "place", Line: 4, Say: sayFewest},
		complete:     {Name: "solution", Line: 1, Event: search.Solution, Say: saySolved},
	},
	Ask:    ask.Fixed(fewestSquaresFirst.askQueen),
	Askers: askers(fewestSquaresFirst.askQueen, askWhyCrossed),
	New: func(problem chess.Problem) search.Run[state.Snapshot] {
		return &forwardChecker{newDomainSearch(problem)}
	},
}

type forwardChecker struct{ domainSearch }

func (f *forwardChecker) Search(probe *search.Probe) search.Outcome { return f.searchBy(f.fill, probe) }

// fill extends the assignment in every way. It returns false if it is told to stop.
func (f *forwardChecker) fill(probe *search.Probe) bool {
	row := f.rowWithSmallestDomain()         // in the row with fewest squares:
	for col := range f.domain(row).Members { // for each square that it has left:
		consistent := f.assign(chess.Square{Row: row, Col: col}) // push; cross out what it attacks

		var goOn bool
		switch {
		case f.full(): // fill: if no row is free, report
			goOn = probe.Step(complete)
		case consistent: // if every row has a square: fill
			goOn = probe.Step(place) && f.fill(probe)
		default: // a dead end
			goOn = probe.Step(refuse)
		}
		if !goOn {
			return false
		}

		f.unassign() // pop, and restore the squares
		if !probe.Step(popStuck) {
			return false
		}
	}
	return true
}

func sayFewest(s state.Snapshot) string {
	return fmt.Sprintf("No row had fewer squares left than row %d: push a queen on column %d.", s.At.Row, s.At.Col)
}

func sayEmptied(s state.Snapshot) string {
	return fmt.Sprintf("A dead end: a queen on %s leaves row %d without a square.", s.At, slices.Index(s.Choices, 0))
}

func sayRestored(s state.Snapshot) string {
	return fmt.Sprintf("Pop the queen from %s, and restore what she crossed out.", s.At)
}
