package slider

import (
	"math"

	"boardwalk/solver/search"
)

// deepening is the bookkeeping behind the recursion in deepening.go: one board,
// and the path that led to it. A method that makes a step counts it and returns its action.
type deepening struct {
	Totals
	goal      Board
	heuristic estimator
	onward    onwardMoves
	tiles     []byte // of the path's last node
	path      []pathNode
	rounds    int
	weight    Weight
	bound     Cost
	leastCut  Cost // the least f that this round has cut
	solved    bool
	bounds    []Cost // of each round; kept only while a tree is recorded
}

// pathNode is one node of the path. Its g is its place there.
type pathNode struct {
	gap      int
	move     Move // from the parent; noMove for the start
	fates    [4]Fate
	h        int
	finished int // the children that have a fate
}

func newDeepening(p Problem, heuristic estimator) *deepening {
	tiles := []byte(p.Start.tiles)
	start := pathNode{gap: p.Start.Find(Gap), move: noMove, h: heuristic.of(tiles)}
	return &deepening{
		Totals:    Totals{MaxFrontier: 1},
		goal:      p.Goal,
		heuristic: heuristic,
		onward:    p.Order.onwardMoves(p.Start.Shape),
		tiles:     tiles,
		path:      []pathNode{start},
		weight:    p.Weight,
		bound:     p.Weight.f(0, start.h),
	}
}

func (s *deepening) last() *pathNode { return &s.path[len(s.path)-1] }

func (s *deepening) movesOnward() []legalMove {
	node := s.last()
	return s.onward[node.gap][node.move]
}

// atGoal compares the tiles only if two quicker tests pass.
func (s *deepening) atGoal() bool {
	node := s.last()
	return node.h == 0 && s.goal.tiles[node.gap] == Gap && string(s.tiles) == s.goal.tiles
}

func (s *deepening) beginRound() search.Action {
	s.rounds++
	s.leastCut = math.MaxInt64
	s.path[0].finished = 0
	if s.rounds == 1 {
		return firstBound
	}
	return nextBound
}

func (s *deepening) expand() search.Action {
	s.Expanded++
	s.countPath()
	if len(s.path) == 1 {
		return visitStart
	}
	return visitChild
}

func (s *deepening) stopAtGoal() search.Action {
	s.solved = true
	s.countPath()
	return visitGoal
}

// countPath counts the path as the search's frontier.
func (s *deepening) countPath() { s.MaxFrontier = max(s.MaxFrontier, int64(len(s.path))) }

// pushChild makes a move and returns the child's f.
func (s *deepening) pushChild(move legalMove) Cost {
	s.Generated++
	parent := s.last()
	slide(s.tiles, parent.gap, move.to)
	h := s.heuristic.after(s.tiles, parent.h, move.to, parent.gap)
	g := len(s.path)
	s.path = append(s.path, pathNode{})
	child := &s.path[g]
	child.gap = move.to
	child.move = move.move
	child.h = h
	return s.weight.f(g, h)
}

// popChild takes the last move back.
func (s *deepening) popChild(fate Fate) {
	gap := s.last().gap
	s.path = s.path[:len(s.path)-1]
	parent := s.last()
	slide(s.tiles, gap, parent.gap)
	parent.fates[parent.finished] = fate
	parent.finished++
}

// Snapshot copies what a screen shows of the search.
func (s *deepening) Snapshot() Snapshot {
	path := s.showPath()
	snapshot := Snapshot{
		Totals:     s.Totals,
		Goal:       s.goal,
		Current:    path[0],
		Ancestors:  path[1:min(len(path), 1+shownAncestors)],
		Structure:  "path",
		Frontier:   path,
		Waiting:    int64(len(s.path)),
		Informed:   s.heuristic != blind{},
		Bound:      int(s.bound / oneMove),
		ExactBound: s.bound,
		Weight:     s.weight,
		atLeast:    s.weight.fewestMoves(s.bound),
	}
	if s.solved {
		snapshot.Moves = s.moves()
	} else {
		node := s.last()
		snapshot.Children = children(snapshot.Current, s.movesOnward(), node.fates[:node.finished], s.heuristic)
	}
	return snapshot
}

// showPath lists the end of the path, its last node first.
func (s *deepening) showPath() []Node {
	var shown []Node
	board := Board{s.goal.Shape, string(s.tiles)}
	for g := len(s.path) - 1; g >= 0 && len(shown) < shownFrontier; g-- {
		node := s.path[g]
		shown = append(shown, Node{Board: board, G: g, H: node.h, Move: node.move})
		if g > 0 {
			board, _ = board.Slide(node.move.Opposite())
		}
	}
	return shown
}

func (s *deepening) moves() []Move {
	moves := make([]Move, 0, len(s.path))
	for _, node := range s.path[1:] {
		moves = append(moves, node.move)
	}
	return moves
}
