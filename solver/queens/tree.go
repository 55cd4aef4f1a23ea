package queens

import (
	"cmp"
	"context"
	"slices"

	"boardwalk/solver/queens/internal/chess"
	"boardwalk/solver/queens/internal/complete"
	"boardwalk/solver/tree"
)

// Tree is the tree of a complete search. Each node below the root places one queen.
type Tree struct {
	*tree.Tree // nil for a local search, which keeps none
	Algorithm  Algorithm
	Problem    Problem
}

// Tree records the search.
func (a Algorithm) Tree(ctx context.Context, problem Problem, options tree.Options) Tree {
	options.Memory = cmp.Or(options.Memory, problem.Memory)
	return Tree{tree.Record(ctx, a.New(problem), options), a, problem}
}

// Queen returns the one that a node places.
func (t Tree) Queen(id tree.ID) Square { return complete.QueenOf(t.MoveTo(id)) }

// Board returns the queens at a node, the fixed ones included.
func (t Tree) Board(id tree.ID) Board {
	board := NewBoard(t.Problem.Size, t.Problem.Fixed...)
	for at := id; t.Parent(at) != tree.None; at = t.Parent(at) {
		board[t.Queen(at).Row] = t.Queen(at).Col
	}
	// A walk makes no swap for its last place: the last column is the one left over.
	if t.Algorithm.Name == Permutation.Name && len(board.Queens()) == len(board)-1 {
		row := slices.Index(board, Empty)
		for col := range board {
			if !slices.Contains(board, col) {
				board[row] = col
				break
			}
		}
	}
	return board
}

// RowsInOrder lists the row that each depth fills, or is nil if that differs from branch to branch.
func (t Tree) RowsInOrder() []int {
	rows := chess.FreeRows(t.Problem)
	if len(rows) == 0 {
		return nil
	}
	for id := range tree.ID(t.Len()) {
		if depth := t.DepthOf(id); depth > 0 && t.Queen(id).Row != rows[depth-1] {
			return nil
		}
	}
	return rows
}

// Find returns the node of a solution, or None if the tree does not reach it.
func (t Tree) Find(solution Board) tree.ID {
	id := t.Roots[0]
	onBoard := func(_ int, child tree.ID) bool { return solution[t.Queen(child).Row] == t.Queen(child).Col }
	for id != tree.None && t.Size(id) > 1 {
		id = t.Follow(id, 1, onBoard)
	}
	if id == tree.None || !slices.Equal(t.Board(id), solution) {
		return tree.None
	}
	return id
}
