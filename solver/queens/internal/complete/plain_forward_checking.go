package complete

import (
	"fmt"

	"boardwalk/solver/internal/ask"
	"boardwalk/solver/queens/internal/chess"
	"boardwalk/solver/queens/internal/state"
	"boardwalk/solver/search"
)

// PlainForwardChecking is backtracking with one idea added: it keeps each row's domain, the squares
// that the row has left, and turns back as soon as any is empty. It still fills the rows top down.
var PlainForwardChecking = traceable{
	Name:  "plain-forward-checking",
	Title: "Plain forward checking",
	About: "cross out attacked squares after each queen",
	Code: []string{
		"fill: if no row is free, report",
		"  in the top free row:",
		"    for each square that it has left:",
		"      push; cross out what it attacks",
		"      if every row has a square: fill",
		"      pop, and restore the squares",
	},
	Steps: []step{
		search.Start: {Name: "start", Say: sayFullDomains},
		popStuck:     {Name: "pop", Line: 6, Event: search.Backtrack, Say: sayRestored},
		refuse:       {Name: "dead end", Line: 5, Say: sayEmptied, Stress: stressDeadEnd},
		place:        {Name: "place", Line: 4, Say: sayCrossedOut},
		complete:     {Name: "solution", Line: 1, Event: search.Solution, Say: saySolved},
	},
	Ask:    ask.Fixed(topRowFirst.askQueen),
	Askers: askers(topRowFirst.askQueen, askWhyCrossed),
	New:    func(problem chess.Problem) search.Run[state.Snapshot] { return &plainChecker{newDomainSearch(problem)} },
}

type plainChecker struct{ domainSearch }

func (p *plainChecker) Search(probe *search.Probe) search.Outcome { return p.searchBy(p.fill, probe) }

// fill extends the assignment in every way. It returns false if it is told to stop.
func (p *plainChecker) fill(probe *search.Probe) bool {
	row := p.unassigned.Least()              // in the top free row:
	for col := range p.domain(row).Members { // for each square that it has left:
		consistent := p.assign(chess.Square{Row: row, Col: col}) // push; cross out what it attacks

		var goOn bool
		switch {
		case p.full(): // fill: if no row is free, report
			goOn = probe.Step(complete)
		case consistent: // if every row has a square: fill
			goOn = probe.Step(place) && p.fill(probe)
		default: // a dead end
			goOn = probe.Step(refuse)
		}
		if !goOn {
			return false
		}

		p.unassign() // pop, and restore the squares
		if !probe.Step(popStuck) {
			return false
		}
	}
	return true
}

func sayCrossedOut(s state.Snapshot) string {
	return fmt.Sprintf("Push a queen on %s. She crosses out %s, and every row still has one.", s.At, squaresLost(s))
}
