package slider

import (
	"bytes"

	"boardwalk/solver/internal/graph"
)

const mostChildren = 4

// states is the puzzle as a problem for the searches of package graph.
type states interface {
	graph.Problem
	board(graph.State) Board
	gap(graph.State) int
}

// storedStates numbers every board that a search meets, and keeps it.
type storedStates struct {
	*boardStore
	start, goal graph.State
	legalMoves  [][]legalMove // by the gap's cell
	heuristic   estimator     // nil for a blind search
	h           [][]uint16    // by state, in pages
	working     []byte
}

// newStoredStates has no goal if the problem has none.
func newStoredStates(p Problem, heuristic estimator) *storedStates {
	s := &storedStates{
		boardStore: newBoardStore(p.Start.Shape),
		legalMoves: p.Order.legalMoves(p.Start.Shape),
		heuristic:  heuristic,
		working:    make([]byte, p.Start.Cells()),
	}
	s.start = s.add(p.Start)
	if p.Goal != (Board{}) {
		s.goal = s.add(p.Goal)
	}
	return s
}

func (s *storedStates) add(board Board) graph.State {
	tiles := []byte(board.tiles)
	state, _ := s.number(tiles)
	if s.heuristic != nil {
		s.setH(state, s.heuristic.of(tiles))
	}
	return state
}

func (s *storedStates) Start() graph.State            { return s.start }
func (s *storedStates) IsGoal(state graph.State) bool { return state == s.goal }
func (s *storedStates) gap(state graph.State) int     { return bytes.IndexByte(s.tiles(state), Gap) }

func (s *storedStates) Compare(a, b graph.State) int { return bytes.Compare(s.tiles(a), s.tiles(b)) }

// Successors works out each new board's h from its parent's.
func (s *storedStates) Successors(parent graph.State, edges []graph.Edge) []graph.Edge {
	tiles := s.working
	copy(tiles, s.tiles(parent))
	gap := bytes.IndexByte(tiles, Gap)
	for _, legal := range s.legalMoves[gap] {
		slide(tiles, gap, legal.to)
		child, isNew := s.number(tiles)
		if isNew && s.heuristic != nil {
			s.setH(child, s.heuristic.after(tiles, int(s.H(parent)), legal.to, gap))
		}
		slide(tiles, legal.to, gap)
		edges = append(edges, graph.Edge{To: child, Move: graph.Move(legal.move), Cost: 1})
	}
	return edges
}

func (s *storedStates) H(state graph.State) graph.Cost {
	if s.heuristic == nil {
		return 0
	}
	return graph.Cost(s.h[uint32(state)/pageSize][uint32(state)%pageSize])
}

func (s *storedStates) setH(state graph.State, h int) {
	if int(state/pageSize) == len(s.h) {
		s.h = append(s.h, make([]uint16, pageSize))
	}
	s.h[state/pageSize][state%pageSize] = uint16(h)
}

func (s *storedStates) Bytes() int64 { return s.bytes() + 2*pageSize*int64(len(s.h)) }
