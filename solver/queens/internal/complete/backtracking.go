package complete

import (
	"fmt"

	"boardwalk/solver/internal/ask"
	"boardwalk/solver/queens/internal/chess"
	"boardwalk/solver/queens/internal/state"
	"boardwalk/solver/search"
	"boardwalk/solver/text"
)

// Backtracking is the handout's search: depth first, on an explicit stack,
// rows top down and columns left to right.
var Backtracking = traceable{
	Name:  "backtracking",
	Title: "Backtracking",
	About: "row by row on a stack; back up at a dead end",
	Code: []string{
		"until every square is tried:",
		"  if N queens stand: report, pop",
		"  else if the row is used up: pop",
		"  else if the square is attacked:",
		"    try the next column",
		"  else push the queen",
	},
	Steps: []step{
		search.Start: {Name: "start", Say: sayEmptyStack},
		popSolved:    {Name: "pop", Line: 2, Event: search.Backtrack, Say: sayPopSolved},
		popStuck:     {Name: "pop", Line: 3, Event: search.Backtrack, Say: sayPopStuck},
		refuse:       {Name: "refuse", Line: 5, Say: sayRefused, Stress: stressAttacked},
		place:        {Name: "place", Line: 6, Say: sayPlaced},
		complete:     {Name: "solution", Line: 6, Event: search.Solution, Say: saySolved},
	},
	Ask:    ask.Fixed(askSquare),
	Askers: askers(askSquare, askWhyRefused),
	New:    func(problem chess.Problem) search.Run[state.Snapshot] { return &backtracker{newStackSearch(problem)} },
}

type backtracker struct{ stackSearch }

func (b *backtracker) Search(probe *search.Probe) search.Outcome {
	if b.full() {
		return b.reportFixed(probe)
	}
	size := b.problem.Size
	col := 0 // the column to try in the next row

	for col < size || len(b.stack) > 0 { // until every square is tried:
		var action search.Action
		switch {
		case b.full(): // if N queens stand: report, pop
			col = b.pop().Col + 1
			action = popSolved
		case col == size: // else if the row is used up: pop
			col = b.pop().Col + 1
			action = popStuck
		case b.attacked(b.inNextRow(col)): // else if the square is attacked:
			b.reject(b.inNextRow(col))
			col++ // try the next column
			action = refuse
		default: // else push the queen
			action = b.push(b.inNextRow(col))
			col = 0
		}
		if !probe.Step(action) {
			return search.Stopped
		}
	}
	return search.Exhausted
}

func sayEmptyStack(state.Snapshot) string {
	return "The stack is empty. The search starts at the top left."
}

func sayPopSolved(s state.Snapshot) string {
	return fmt.Sprintf("The solution is reported: pop %s, and look for another.", s.At)
}

func sayPopStuck(s state.Snapshot) string {
	return fmt.Sprintf("The next row is used up, so backtrack: pop the queen from %s.", s.At)
}

func sayRefused(s state.Snapshot) string {
	attacker, _ := s.Attacker()
	return fmt.Sprintf("%s is attacked by the queen in row %d, along a %s.",
		text.Capital(s.At.String()), attacker.Row, attacker.Line(s.At))
}

func sayPlaced(s state.Snapshot) string {
	return text.Capital(s.At.String()) + " is safe: push a queen there."
}

func saySolved(s state.Snapshot) string {
	key := text.Shorten(s.Board.Key())
	return fmt.Sprintf("Every row has its queen: solution %s is %s.", text.Number(s.Solutions), key)
}
