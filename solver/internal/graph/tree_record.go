package graph

import (
	"boardwalk/solver/search"
	"boardwalk/solver/tree"
)

// TreeMove is how a tree's node differs from its parent.
type TreeMove = tree.Move

// Branch is one thing that a node tries.
type Branch struct {
	From    State
	IsRoot  bool
	Arrival Move // at From, unless that is the root
	Try     int  // how many edges it has tried before
	Edge    Edge
}

// lastSlot is shared by all the children that a tree has no slot for.
const lastSlot = 63

// recording is what a Tree needs beside its nodes.
type recording struct {
	*tree.Recorder
	pack   func(Branch) TreeMove
	nodes  []recordedNode // by the tree's ID, unless the moves are packed
	bounds []Cost         // of each round of a deepening search
}

type recordedNode struct {
	state State
	g     Cost
}

func (r *recording) move(branch Branch) TreeMove {
	if r.pack != nil {
		return r.pack(branch)
	}
	return TreeMove{Slot: uint8(min(branch.Try, lastSlot))}
}

func (r *recording) add(parent tree.ID, move TreeMove, node recordedNode) tree.ID {
	id := r.Add(parent, move)
	if r.pack == nil && id != tree.None {
		r.nodes = append(r.nodes, node)
	}
	return id
}

func (r *recording) cut(parent tree.ID, branch Branch) { r.Cut(parent, int(r.move(branch).Slot)) }

// frontierRecorder notes the steps of one search with a frontier, or of one end of a bidirectional search.
type frontierRecorder struct {
	*recording
	search *frontierSearch
	ids    []tree.ID // by the search's own node
}

func newFrontierRecorder(r *recording, s *frontierSearch) *frontierRecorder {
	root := r.add(tree.None, TreeMove{}, recordedNode{state: s.Problem.Start()})
	return &frontierRecorder{r, s, []tree.ID{noNode: tree.None, root}}
}

func (r *frontierRecorder) root() tree.ID { return r.ids[1] }

func (r *frontierRecorder) note(action search.Action) {
	s := r.search
	current := r.ids[s.current.id]
	switch action {
	case take, takeDeeper:
		r.Expand(current)
	case takeGoal:
		r.EndIn(current, tree.Solution)
	case drop:
		r.EndIn(current, tree.DeadEnd)
	case repeatChild, tooDeep:
		r.cut(current, r.branch())
	case addChild, addChildAgain:
		r.addChild()
	case cheaperChild:
		r.noteReplaced()
		r.addChild()
	case goalChild:
		r.EndIn(r.addChild(), tree.Solution)
	}
}

func (r *frontierRecorder) noteReplaced() {
	switch old := r.ids[r.search.earlier]; {
	case !r.search.replaced: // it had been expanded, and stays so
	case r.pack != nil:
		r.Replace(old)
	default:
		r.EndIn(old, tree.DeadEnd)
	}
}

func (r *frontierRecorder) branch() Branch {
	s := r.search
	try := len(s.fates) - 1
	return Branch{s.current.state, s.current.parent == noNode, s.current.move, try, s.successors[try]}
}

func (r *frontierRecorder) addChild() tree.ID {
	s := r.search
	id := r.add(r.ids[s.current.id], r.move(r.branch()), recordedNode{s.child.state, s.child.g})
	r.ids = append(r.ids, id)
	return id
}

func (s *frontierSearch) recording() *recording { return &s.recorded }
func (b *bidirectional) recording() *recording  { return &b.forward.recorded }
func (s *deepening) recording() *recording      { return &s.recorded }

// Record makes a node for each that joins the frontier, and a cut for each repeat.
func (s *frontierSearch) Record(r *tree.Recorder) func(search.Action) {
	s.recorded = recording{Recorder: r, pack: s.PackMove}
	return newFrontierRecorder(&s.recorded, s).note
}

// Record grows a tree from each end. The state where they meet is a solution in both.
func (b *bidirectional) Record(r *tree.Recorder) func(search.Action) {
	b.forward.recorded = recording{Recorder: r, pack: b.forward.PackMove}
	forward := newFrontierRecorder(b.recording(), b.forward)
	backward := newFrontierRecorder(b.recording(), b.backward)
	return func(action search.Action) {
		this, other := forward, backward
		if b.thisEnd == b.backward {
			this, other = backward, forward
		}
		if other.root() == tree.None { // the limit left no room for the second root
			return
		}
		if b.startIsGoal() {
			r.EndIn(this.root(), tree.Solution)
			r.EndIn(other.root(), tree.Solution)
			return
		}
		this.note(action)
		if action == goalChild {
			meeting := b.otherEnd.reached.get(int32(b.thisEnd.child.state))
			r.EndIn(other.ids[meeting], tree.Solution)
		}
	}
}

// Record makes a node for each state that is visited, and a cut for each that lies past the bound.
func (s *deepening) Record(recorder *tree.Recorder) func(search.Action) {
	s.recorded = recording{Recorder: recorder, pack: s.PackMove}
	r := &s.recorded
	var path []tree.ID
	visit := func() tree.ID {
		depth := len(s.path) - 1
		if depth > 0 {
			move := r.move(s.branch(depth-1, len(s.path[depth-1].fates)))
			path = append(path[:depth], r.add(path[depth-1], move, recordedNode{s.last().state, s.last().g}))
		}
		return path[depth]
	}
	return func(action search.Action) {
		switch action {
		case firstBound, nextBound:
			path = append(path[:0], r.add(tree.None, TreeMove{}, recordedNode{state: s.last().state}))
			r.bounds = append(r.bounds, s.bound)
		case visitStart, visitChild:
			r.Expand(visit())
		case visitGoal:
			r.EndIn(visit(), tree.Solution)
		case cutChild:
			depth := len(s.path) - 1
			r.cut(path[depth], s.branch(depth, len(s.last().fates)-1))
		}
	}
}

func (s *deepening) branch(depth, try int) Branch {
	node := &s.path[depth]
	return Branch{node.state, depth == 0, node.move, try, node.successors[try]}
}

// BoundsInThousandths lists the rounds of a recorded deepening search over a problem that counts in moves.
func BoundsInThousandths(run Run) []int64 {
	var bounds []int64
	measure := run.Snapshot().Measure
	for _, bound := range run.recording().bounds {
		bounds = append(bounds, measure.inThousandths(bound))
	}
	return bounds
}
