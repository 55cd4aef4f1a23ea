package slider

import (
	"boardwalk/solver/search"
	"boardwalk/solver/tree"
)

// graphRecorder notes the steps of one graph search, or of one end of a bidirectional search.
type graphRecorder struct {
	*tree.Recorder
	search *graphSearch
	shares discShares
	ids    []tree.ID // by the search's own node
}

func newGraphRecorder(r *tree.Recorder, s *graphSearch) *graphRecorder {
	root := r.Add(tree.None, tree.Move{})
	ids := []tree.ID{tree.None, root} // the search numbers its nodes from 1
	return &graphRecorder{Recorder: r, search: s, shares: newDiscShares(s.goal.Shape), ids: ids}
}

func (r *graphRecorder) root() tree.ID { return r.ids[1] }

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
	move := r.shares.move(int(s.current.gap), arrival, len(s.fates)-1, s.child.move)
	id := r.Add(r.ids[s.current.id], move)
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
			meeting := b.otherEnd.nodes.find(b.thisEnd.child.tiles)
			r.EndIn(other.ids[meeting], tree.Solution)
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
