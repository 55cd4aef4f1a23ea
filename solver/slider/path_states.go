package slider

import (
	"slices"
	"strings"

	"boardwalk/solver/internal/graph"
)

// pathStates is the tuned problem for a deepening search. It keeps one board, which follows the search down
// and up. Each depth has four numbers, which go to the children of the node last expanded above it.
// The move that would undo the last one is never offered.
type pathStates struct {
	goal      Board
	onward    onwardMoves
	heuristic estimator
	goalH     int32       // which saved values may not have at 0
	children  []pathChild // by state; the start is state 0
	tiles     []byte
	gaps      []int // the gap's cell at each depth, down to that of the tiles
}

// pathChild is a board, as one move from its parent's.
type pathChild struct {
	h    int32
	gap  uint8
	move Move
}

func newPathStates(p Problem, heuristic estimator) *pathStates {
	if heuristic == nil {
		heuristic = zero(p.Goal)
	}
	s := &pathStates{
		goal:      p.Goal,
		onward:    p.Order.onwardMoves(p.Start.Shape),
		heuristic: heuristic,
		goalH:     int32(heuristic.of([]byte(p.Goal.tiles))),
		children:  make([]pathChild, mostChildren),
		tiles:     []byte(p.Start.tiles),
		gaps:      []int{p.Start.Find(Gap)},
	}
	s.children[0] = pathChild{h: int32(heuristic.of(s.tiles)), gap: uint8(s.gaps[0]), move: noMove}
	return s
}

func (s *pathStates) Start() graph.State             { return 0 }
func (s *pathStates) H(state graph.State) graph.Cost { return graph.Cost(s.children[state].h) }
func (s *pathStates) gap(state graph.State) int      { return int(s.children[state].gap) }

// Bytes is too little to count beside the search's own path.
func (s *pathStates) Bytes() int64 { return 0 }

func (s *pathStates) Compare(a, b graph.State) int {
	return strings.Compare(s.board(a).tiles, s.board(b).tiles)
}

// IsGoal compares the tiles only if two quicker tests pass.
func (s *pathStates) IsGoal(state graph.State) bool {
	child := &s.children[state]
	if child.h != s.goalH || s.goal.tiles[child.gap] != Gap {
		return false
	}
	s.goTo(state)
	return string(s.tiles) == s.goal.tiles
}

// goTo takes moves back as far as a state's parent, and then makes the state's own.
func (s *pathStates) goTo(state graph.State) {
	depth := int(uint32(state) / mostChildren)
	last := len(s.gaps) - 1
	for ; last >= depth && last > 0; last-- {
		slide(s.tiles, s.gaps[last], s.gaps[last-1])
	}
	s.gaps = s.gaps[:last+1]
	if depth > 0 {
		slide(s.tiles, s.gaps[last], s.gap(state))
		s.gaps = append(s.gaps, s.gap(state))
	}
}

func (s *pathStates) board(state graph.State) Board {
	twin := pathStates{children: s.children, tiles: slices.Clone(s.tiles), gaps: slices.Clone(s.gaps)}
	twin.goTo(state)
	return Board{s.goal.Shape, string(twin.tiles)}
}

func (s *pathStates) Successors(state graph.State, edges []graph.Edge) []graph.Edge {
	s.goTo(state)
	next := len(s.gaps) * mostChildren
	if len(s.children) == next {
		s.children = append(s.children, make([]pathChild, mostChildren)...)
	}
	tiles := s.tiles
	parent := &s.children[state]
	gap := int(parent.gap)
	for _, legal := range s.onward[gap][parent.move] {
		slide(tiles, gap, legal.to)
		child := &s.children[next]
		child.h = int32(s.heuristic.after(tiles, int(parent.h), legal.to, gap))
		child.gap = uint8(legal.to)
		child.move = legal.move
		slide(tiles, legal.to, gap)
		edges = append(edges, graph.Edge{To: graph.State(next), Move: graph.Move(legal.move), Cost: 1})
		next++
	}
	return edges
}
