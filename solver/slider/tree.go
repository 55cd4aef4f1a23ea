package slider

import (
	"context"
	"slices"

	"boardwalk/solver/search"
	"boardwalk/solver/tree"
)

// Tree is the tree of a search. It has a root for each bound of a deepening search,
// and in a bidirectional search a second root at the goal.
type Tree struct {
	*tree.Tree
	Title     string
	Algorithm Algorithm
	Problem   Problem

	bounds      []Cost
	heuristic   estimator
	checkpoints map[tree.ID]Board // so that a deep node's board is never far from a known one
}

// Tree records the search.
func (a Algorithm) Tree(ctx context.Context, problem Problem, options tree.Options) *Tree {
	searched := a.For(problem)
	run := searched.New(problem)
	t := &Tree{Title: searched.Title, Algorithm: a, Problem: a.Waiting(problem).Problem, heuristic: blind{}}
	t.Tree = tree.Record(ctx, run, options)
	switch run := run.(type) {
	case *deepening:
		t.bounds = run.bounds
		t.heuristic = run.heuristic
	case *graphSearch:
		t.heuristic = run.heuristic
	}
	t.checkpoints = map[tree.ID]Board{}
	for id := range tree.ID(t.Len()) {
		if t.DepthOf(id)%treeCheckpointEvery == 0 {
			t.checkpoints[id] = t.Board(id)
		}
	}
	return t
}

const treeCheckpointEvery = 256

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
		moves = append(moves, unpackMove(t.MoveTo(id)).move)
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
	board := t.Board(id)
	return Node{Board: board, G: t.DepthOf(id), H: t.heuristic.of([]byte(board.tiles)), Move: t.LastMove(id)}
}

// F is what an informed search orders or bounds a node by.
func (t *Tree) F(node Node) Cost {
	if t.Algorithm.Name == Greedy.Name {
		return Weight{}.f(0, node.H)
	}
	return t.Problem.Weight.f(node.G, node.H)
}

// LastMove returns the move from a node's parent.
func (t *Tree) LastMove(id tree.ID) Move { return unpackMove(t.MoveTo(id)).move }

// Cut returns the child that a node made in a slot, and then refused.
func (t *Tree) Cut(id tree.ID, slot uint8) Node {
	move := Move(slot % 4)
	board, _ := t.Board(id).Slide(move)
	return Node{Board: board, G: t.DepthOf(id) + 1, H: t.heuristic.of([]byte(board.tiles)), Move: move}
}

// Disc lays the tree out.
func (t *Tree) Disc() *tree.Disc {
	return tree.NewDisc(t.Tree, func(packed tree.Move) (part, of int) {
		move := unpackMove(packed)
		return move.part, move.of
	})
}

// treeMove is a move with its share of a disc: which it is, in the order UDLR, of the moves that do not undo the last.
type treeMove struct {
	move     Move
	part, of int
}

func unpackMove(m tree.Move) treeMove {
	return treeMove{Move(m.Slot % 4), int(m.Detail % 4), int(m.Detail / 4)}
}

// slotOf puts the tries of one node in order, and keeps the move.
func slotOf(try int, move Move) int { return 4*try + int(move) }

// discShares holds the Detail of a tree's move: by the gap's cell, the move that led there, and the move made.
type discShares [][noMove + 1][4]uint8

func newDiscShares(shape Shape) discShares {
	shares := make(discShares, shape.Cells())
	for gap, byArrival := range (Order{}).onwardMoves(shape) {
		for arrival, onward := range byArrival {
			for part, move := range onward {
				shares[gap][arrival][move.move] = uint8(4*len(onward) + part)
			}
		}
	}
	return shares
}

func (d discShares) move(gap int, arrival Move, try int, move Move) tree.Move {
	return tree.Move{Slot: uint8(slotOf(try, move)), Detail: d[gap][arrival][move]}
}

// graphRecorder notes the steps of one graph search, or of one end of a bidirectional search.
type graphRecorder struct {
	*tree.Recorder
	search *graphSearch
	shares discShares
	ids    []tree.ID // by the search's own node
}

func newGraphRecorder(r *tree.Recorder, s *graphSearch) *graphRecorder {
	root := r.Add(tree.None, tree.Move{})
	return &graphRecorder{r, s, newDiscShares(s.goal.Shape), []tree.ID{noNode: tree.None, root}}
}

func (r *graphRecorder) note(action search.Action) {
	s := r.search
	current := r.ids[s.current.id]
	switch action {
	case take, takeDeeper:
		r.Expand(current)
	case takeGoal:
		r.EndIn(current, tree.Solution)
	case repeatChild, tooDeep:
		r.Cut(current, slotOf(len(s.fates)-1, s.child.move))
	case addChild:
		r.addChild()
	case cheaperChild:
		if old := r.ids[s.replaced]; !r.IsExpanded(old) {
			r.Replace(old)
		}
		r.addChild()
	case goalChild:
		r.EndIn(r.addChild(), tree.Solution)
	}
}

func (r *graphRecorder) addChild() tree.ID {
	s := r.search
	arrival := s.current.move
	if s.current.parent == noNode {
		arrival = noMove
	}
	id := r.Add(r.ids[s.current.id], r.shares.move(int(s.current.gap), arrival, len(s.fates)-1, s.child.move))
	r.ids = append(r.ids, id)
	return id
}

// Record makes a node for each state that joins the frontier, and a cut for each repeat.
func (s *graphSearch) Record(r *tree.Recorder) func(search.Action) {
	return newGraphRecorder(r, s).note
}

// Record grows a tree from each end. The state where they meet is a solution in both.
func (b *bidirectional) Record(r *tree.Recorder) func(search.Action) {
	forward := newGraphRecorder(r, b.forward)
	backward := newGraphRecorder(r, b.backward)
	return func(action search.Action) {
		this, other := forward, backward
		if b.thisEnd == b.backward {
			this, other = backward, forward
		}
		if other.ids[1] == tree.None { // the limit left no room for the second root
			return
		}
		if b.startIsGoal() {
			r.EndIn(this.ids[1], tree.Solution)
			r.EndIn(other.ids[1], tree.Solution)
			return
		}
		this.note(action)
		if action == goalChild {
			r.EndIn(other.ids[b.otherEnd.nodes.find(b.thisEnd.child.tiles)], tree.Solution)
		}
	}
}

// Record makes a node for each state that is visited, and a cut for each that lies past the bound.
func (s *deepening) Record(r *tree.Recorder) func(search.Action) {
	shares := newDiscShares(s.goal.Shape)
	var path []tree.ID
	visit := func() tree.ID {
		depth := len(s.path) - 1
		if depth > 0 {
			parent := &s.path[depth-1]
			move := shares.move(parent.gap, parent.move, parent.finished, s.last().move)
			path = append(path[:depth], r.Add(path[depth-1], move))
		}
		return path[depth]
	}
	return func(action search.Action) {
		switch action {
		case firstBound, nextBound:
			path = append(path[:0], r.Add(tree.None, tree.Move{}))
			s.bounds = append(s.bounds, s.bound)
		case visitStart, visitChild:
			r.Expand(visit())
		case visitGoal:
			r.EndIn(visit(), tree.Solution)
		case cutChild:
			try := s.last().finished - 1
			r.Cut(path[len(s.path)-1], slotOf(try, s.movesOnward()[try].move))
		}
	}
}

// Record has only the start, which parity shows to lead nowhere.
func (parityRun) Record(r *tree.Recorder) func(search.Action) {
	root := r.Add(tree.None, tree.Move{})
	return func(search.Action) { r.EndIn(root, tree.DeadEnd) }
}
