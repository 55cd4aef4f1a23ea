package slider

import (
	"fmt"
	"slices"

	"boardwalk/solver/search"
	"boardwalk/solver/text"
)

// The actions of a deepening search.
const (
	newBound search.Action = iota + 1
	visitState
	visitGoal
	cutChild
)

func deepeningCode(cost string) []string {
	return []string{
		"for each bound: visit(the start)",
		"visit: if it is the goal, stop",
		"  for each child but the parent:",
		"    if " + cost + " > bound: cut it",
		"    else visit(the child)",
		"the next bound is the least one cut",
	}
}

var deepeningSteps = []step{
	search.Start: {Name: "start", Say: func(Snapshot) string { return "The path holds only the start. No other state is ever remembered." }},
	newBound: {Name: "bound", Line: 1, Event: search.Deeper, Say: func(s Snapshot) string {
		return fmt.Sprintf("A new round begins at the start, with the bound at %d.", s.Bound)
	}},
	visitState: {Name: "expand", Line: 5, Say: func(s Snapshot) string {
		return fmt.Sprintf("Visit %s (%s), which is within the bound of %d.", s.Current.name(), s.cost(s.Current), s.Bound)
	}},
	visitGoal: {Name: "goal", Line: 2, Event: search.Solution, Say: sayGoal},
	cutChild: {Name: "cut", Line: 4, Say: func(s Snapshot) string {
		child, _ := s.Latest()
		return fmt.Sprintf("%s: %s is past the bound %d. Cut it.", text.Capital(child.Slid()), s.cost(child.Node), s.Bound)
	}},
}

// deepening is the bookkeeping behind the recursion in idastar.go: one board,
// and the path that led to it.
type deepening struct {
	Totals
	goal            Board
	heuristic       estimator
	exits           onwardExits
	tiles           []byte
	path            []pathStep
	bound, leastCut int
	solved          bool
}

type pathStep struct {
	exit       // that led here; the start's has the move noMove
	h, met int // met counts the children that have met their fate
	fates  [4]Fate
}

const noMove = Right + 1

// onwardExits lists, by cell and by the move that led there, the exits that do not undo it.
type onwardExits [][noMove + 1][]exit

func (o Order) onward(shape Shape) onwardExits {
	table := make(onwardExits, shape.Cells())
	for cell, exits := range o.exits(shape, false) {
		for last := range noMove + 1 {
			table[cell][last] = slices.DeleteFunc(slices.Clone(exits), func(e exit) bool { return e.move == last.Opposite() })
		}
	}
	return table
}

func newDeepening(p Problem, heuristic estimator) *deepening {
	s := &deepening{goal: p.Goal, heuristic: heuristic, exits: p.Order.onward(p.Start.Shape), tiles: []byte(p.Start.tiles)}
	s.bound, s.MaxFrontier = heuristic.of(s.tiles), 1
	s.path = []pathStep{{exit: exit{noMove, p.Start.Find(Gap)}, h: s.bound}}
	return s
}

func (s *deepening) end() *pathStep { return &s.path[len(s.path)-1] }
func (s *deepening) onward() []exit { return s.exits[s.end().to][s.end().move] }

func (s *deepening) atGoal() bool {
	s.MaxFrontier = max(s.MaxFrontier, int64(len(s.path)))
	s.solved = s.end().h == 0 && s.goal.tiles[s.end().to] == Gap && string(s.tiles) == s.goal.tiles
	return s.solved
}

// push makes a move and returns the child's f.
func (s *deepening) push(e exit) int {
	s.Generated++
	parent := s.end()
	s.tiles[parent.to], s.tiles[e.to] = s.tiles[e.to], Gap
	h := s.heuristic.after(s.tiles, parent.h, e.to, parent.to)
	s.path = append(s.path, pathStep{exit: e, h: h})
	return len(s.path) - 1 + h
}

func (s *deepening) pop(fate Fate) {
	gap := s.end().to
	s.path = s.path[:len(s.path)-1]
	parent := s.end()
	s.tiles[gap], s.tiles[parent.to] = s.tiles[parent.to], Gap
	parent.fates[parent.met] = fate
	parent.met++
}

func (s *deepening) Snapshot() Snapshot {
	snapshot := Snapshot{
		Totals: s.Totals, Goal: s.goal, Structure: "path", Waiting: int64(len(s.path)), Informed: s.heuristic != blind{}, Bound: s.bound,
	}
	board := Board{s.goal.Shape, string(s.tiles)}
	for g := len(s.path) - 1; g >= max(0, len(s.path)-shownFrontier); g-- {
		snapshot.Frontier = append(snapshot.Frontier, Node{Board: board, G: g, H: s.path[g].h, Move: s.path[g].move})
		if g > 0 {
			board, _ = board.Slide(s.path[g].move.Opposite())
		}
	}
	snapshot.Current, snapshot.Ancestors = snapshot.Frontier[0], snapshot.Frontier[1:min(len(snapshot.Frontier), 1+shownAncestors)]
	if !s.solved {
		snapshot.Children = children(snapshot.Current, s.onward(), s.end().fates[:s.end().met], s.heuristic)
		return snapshot
	}
	snapshot.Moves = make([]Move, 0, len(s.path))
	for _, step := range s.path[1:] {
		snapshot.Moves = append(snapshot.Moves, step.move)
	}
	return snapshot
}
