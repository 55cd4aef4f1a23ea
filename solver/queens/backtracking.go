package queens

import (
	"fmt"
	"slices"

	"boardwalk/solver/search"
	"boardwalk/solver/text"
)

// Backtracking is the handout's search: depth first, on an explicit stack,
// rows top down and columns left to right.
var Backtracking = Algorithm{MaxSize: MaxSize, Complete: true, Ordered: true, Algorithm: script{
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
		refuse:       {Name: "refuse", Line: 4, Say: sayRefused, Stress: attacked},
		place:        {Name: "place", Line: 6, Say: sayPlaced},
		complete:     {Name: "solution", Line: 6, Event: search.Solution, Say: saySolved},
	},
	Ask: askSquare,
	New: func(problem Problem) search.Run[Snapshot] { return &backtracker{stackSearch: newStackSearch(problem)} },
}}

const (
	popSolved search.Action = iota + 1
	popStuck
	refuse
	place
	complete
)

var attacked = search.Stress{Words: "attacked", Tone: search.Bad}

type backtracker struct {
	stackSearch
	refused bool
}

func (b *backtracker) Search(probe *search.Probe) search.Outcome {
	if b.full() {
		return b.reportFixed(probe)
	}
	rows, size := freeRows(b.problem), b.problem.Size
	for col := 0; col < size || len(b.stack) > 0; {
		var action search.Action
		switch {
		case b.full():
			col, action = b.pop().Col+1, popSolved
		case col == size:
			col, action = b.pop().Col+1, popStuck
		case !b.try(Square{rows[len(b.stack)], col}):
			col, action = col+1, refuse
		default:
			col, action = 0, b.place(b.at)
		}
		b.refused = action == refuse
		if !probe.Step(action) {
			return search.Stopped
		}
	}
	return search.Exhausted
}

// try reports whether a queen would be safe on the square.
func (s *stackSearch) try(square Square) bool {
	s.at = square
	s.Tried++
	return !s.taken.attack(square)
}

func (s *stackSearch) place(queen Square) search.Action {
	if s.push(queen); !s.full() {
		return place
	}
	s.Solutions++
	return complete
}

// reportFixed ends a search whose fixed queens already fill the board.
func (s *stackSearch) reportFixed(probe *search.Probe) search.Outcome {
	s.Solutions++
	probe.Step(complete)
	return search.Exhausted
}

func (b *backtracker) Snapshot() Snapshot {
	snapshot := b.stackSearch.Snapshot()
	snapshot.Refused = b.refused
	return snapshot
}

func freeRows(problem Problem) []int {
	rows := make([]int, 0, problem.Size)
	for row := range problem.Size {
		if !slices.ContainsFunc(problem.Fixed, func(queen Square) bool { return queen.Row == row }) {
			rows = append(rows, row)
		}
	}
	return rows
}

func sayEmptyStack(Snapshot) string {
	return "The stack is empty. The search starts at the top left."
}

func sayPopSolved(s Snapshot) string {
	return fmt.Sprintf("The solution is reported: pop %s, and look for another.", s.At)
}

func sayPopStuck(s Snapshot) string {
	return fmt.Sprintf("The next row is used up, so backtrack: pop the queen from %s.", s.At)
}

func sayRefused(s Snapshot) string {
	attacker, _ := s.Attacker()
	return fmt.Sprintf("%s is attacked by the queen in row %d, along a %s.",
		text.Capital(s.At.String()), attacker.Row, attacker.Line(s.At))
}

func sayPlaced(s Snapshot) string {
	return text.Capital(s.At.String()) + " is safe: push a queen there."
}

func saySolved(s Snapshot) string {
	return fmt.Sprintf("Every row has its queen: solution %s is %s.", text.Number(s.Solutions), text.Shorten(s.Board.Key()))
}
