package slider

import (
	"cmp"
	"context"
	"runtime"
	"slices"

	"boardwalk/solver/internal/graph"
	"boardwalk/solver/tree"
)

// Tree is the tree of a search. It has a root for each bound of a deepening search,
// and in a bidirectional search a second root at the goal.
type Tree struct {
	*tree.Tree
	Title     string
	Algorithm Algorithm
	Problem   Problem
	Result    Result // of the search, as far as it was recorded; or Stuck, if it would never end

	bounds      []Cost
	heuristic   estimator
	checkpoints map[tree.ID]Board // so that a deep node's board is never far from a known one
}

// Tree records the search. Of one that would never end it keeps enough to see it go round.
func (a Algorithm) Tree(ctx context.Context, problem Problem, options tree.Options) *Tree {
	options.Memory = cmp.Or(options.Memory, problem.Memory)
	endless, isEndless := a.Endless(ctx, problem)
	if isEndless {
		options.Limit = cmp.Or(options.Limit, 2*int(endless.Generated+1))
	}
	searched := a.For(problem)
	made := searched.New(problem)
	t := &Tree{Title: searched.Title, Algorithm: a, Problem: a.Waiting(problem).Problem}
	t.Tree = tree.Record(ctx, made, options)
	t.Result = a.Waiting(problem).at(made.Snapshot(), t.Outcome)
	if isEndless {
		t.Result = endless
	}
	t.heuristic = t.Problem.Heuristic.StandIn().toward(problem.Goal)
	if recorded, ok := made.(*run); ok { // and not the parity check
		t.heuristic = cmp.Or(recorded.heuristic, t.heuristic)
		for _, bound := range graph.BoundsInThousandths(recorded.Run) {
			t.bounds = append(t.bounds, Cost(bound))
		}
	}
	// The search may have held far more than its tree. Until the collector
	// learns that it is gone, it would let the heap grow to twice that size.
	if t.Bytes() > largeTree {
		runtime.GC()
	}
	t.checkpoints = map[tree.ID]Board{}
	for id := range tree.ID(t.Len()) {
		if t.DepthOf(id)%treeCheckpointEvery == 0 {
			t.checkpoints[id] = t.Board(id)
		}
	}
	return t
}

const (
	treeCheckpointEvery = 256
	largeTree           = 2 << 20 // bytes
)

// FromGoal reports whether a root is the goal, from which a bidirectional search works back.
func (t *Tree) FromGoal(root tree.ID) bool { return t.bounds == nil && root != t.Roots[0] }

// Bound returns the bound of a deepening search's round, or false for any other search.
func (t *Tree) Bound(root tree.ID) (Cost, bool) {
	if t.bounds == nil {
		return 0, false
	}
	return t.bounds[slices.Index(t.Roots, root)], true
}

// Board returns the state at a node.
func (t *Tree) Board(id tree.ID) Board {
	var moves []Move
	for ; t.Parent(id) != tree.None; id = t.Parent(id) {
		if _, known := t.checkpoints[id]; known {
			break
		}
		moves = append(moves, t.LastMove(id))
	}
	slices.Reverse(moves)
	switch {
	case t.Parent(id) != tree.None:
		return t.checkpoints[id].follow(moves)
	case t.FromGoal(id):
		return t.Problem.Goal.follow(moves)
	}
	return t.Problem.Start.follow(moves)
}

// Node returns a node with its board and its costs.
func (t *Tree) Node(id tree.ID) Node {
	return t.withCosts(t.Board(id), t.DepthOf(id), t.LastMove(id))
}

func (t *Tree) withCosts(board Board, g int, move Move) Node {
	return Node{Board: board, G: g, H: t.heuristic.of([]byte(board.tiles)), Move: move}
}

// F is what an informed search orders or bounds a node by.
func (t *Tree) F(node Node) Cost {
	if t.Algorithm.Name == Greedy.Name {
		return weighted(Weight{}, 0, node.H)
	}
	return weighted(t.Problem.Weight, node.G, node.H)
}

// LastMove returns the move from a node's parent.
func (t *Tree) LastMove(id tree.ID) Move { return unpackMove(t.MoveTo(id)).move }

// Cut returns the child that a node made in a slot, and then refused.
func (t *Tree) Cut(id tree.ID, slot uint8) Node {
	move := unpackMove(tree.Move{Slot: slot}).move
	board, _ := t.Board(id).Slide(move)
	return t.withCosts(board, t.DepthOf(id)+1, move)
}

// Disc lays the tree out.
func (t *Tree) Disc() *tree.Disc {
	return tree.NewDisc(t.Tree, func(packed tree.Move) (part, of int) {
		move := unpackMove(packed)
		return move.part, move.of
	})
}
