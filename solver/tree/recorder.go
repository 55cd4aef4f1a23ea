package tree

import (
	"cmp"
	"context"
	"math"

	"boardwalk/solver/search"
)

// recordable is a run that keeps a tree. Record makes the roots that exist before the
// first step, and returns the function that is called after each step to note what it did.
// So an algorithm's own loop knows nothing of trees, and pays nothing when none is recorded.
type recordable interface {
	Record(*Recorder) func(search.Action)
}

// Recorder builds a tree while its search runs.
type Recorder struct {
	tree       *Tree
	limit      int
	step       uint32
	latest     ID
	replaced   []ID
	depthFirst bool // so far the nodes have been made in preorder

	note      func(search.Action)
	grouped   search.Action // see Group
	noteGroup func(steps int)

	progress     func(nodes int) // may be nil
	nextProgress int64

	room        *room
	outOfMemory bool
}

// Options bound and watch a recording. The zero value keeps MaxNodes in silence.
type Options struct {
	Limit    int
	Progress func(nodes int)
	Memory   int64 // bytes for the tree, its map and its search together; 0 means the context's budget
}

const progressEvery = 1 << 16 // steps

// Record runs a search until it ends, ctx is done, or the tree or its memory is full.
// It returns nil for a run that keeps no tree.
func Record[S search.State](ctx context.Context, run search.Run[S], options Options) *Tree {
	source, ok := run.(recordable)
	if !ok {
		return nil
	}
	t := &Tree{}
	r := &Recorder{
		tree: t, limit: min(cmp.Or(options.Limit, MaxNodes), MaxNodes), latest: None, depthFirst: true,
		progress: options.Progress, nextProgress: progressEvery,
	}
	r.room = newRoom(ctx, run, cmp.Or(options.Memory, search.Budget(ctx)))
	defer r.room.claim.Release()
	r.note = source.Record(r)
	t.Outcome = search.Observe(r.room.claim.Context(), run, r.grouped, r.visit)
	if t.Truncated {
		t.Outcome = search.Stopped
	} else if r.outOfMemory && t.Outcome == search.Stopped {
		t.Outcome = search.Limit
	}
	if r.replaced != nil {
		t.remove(r.replaced)
	}
	t.measureSubtrees()
	if !r.depthFirst {
		t.putInPreorder()
	}
	return t
}

// Group hands the steps of one action to a function of their own, as many as come in a row at one call.
// That suits an action which is cheap and frequent. By then the search has gone on, so note must not read its state.
func (r *Recorder) Group(action search.Action, note func(steps int)) {
	r.grouped = action
	r.noteGroup = note
}

// visit notes a step, and before it those that were not shown. It returns false once the tree or its memory is full.
func (r *Recorder) visit(step int64, action search.Action) bool {
	t := r.tree
	if action == r.grouped {
		r.endGroup(step)
	} else {
		if t.Steps < step-1 {
			r.endGroup(step - 1)
		}
		r.step = uint32(step)
		r.note(action)
	}
	t.Truncated = t.Truncated || step >= math.MaxUint32
	if t.Truncated {
		return false
	}
	t.Steps = step
	if step >= r.nextProgress && r.progress != nil {
		r.nextProgress += progressEvery
		r.progress(t.count)
	}
	return !r.outOfMemory
}

// endGroup notes the steps up to the last, from the first that the tree does not cover yet.
func (r *Recorder) endGroup(last int64) {
	r.step = uint32(last)
	r.noteGroup(int(last - r.tree.Steps))
	r.tree.Steps = last
}

// Parent is None for a root.
func (r *Recorder) Parent(id ID) ID { return r.tree.Parent(id) }

// Add makes a node, or a root if the parent is None. When the tree is full it
// returns None, which the other methods then pass over, and the search is stopped.
func (r *Recorder) Add(parent ID, move Move) ID {
	t := r.tree
	if t.count-len(r.replaced) == r.limit {
		t.Truncated = true
		return None
	}
	if t.count%pageSize == 0 {
		t.pages = append(t.pages, new(page))
		r.outOfMemory = !r.room.hold(t.count)
	}
	id := ID(t.count)
	t.count++
	n := t.node(id)
	n.parent = parent
	n.move = move
	n.madeAt = r.step
	if parent == None {
		t.Roots = append(t.Roots, id)
	} else {
		above := t.node(parent)
		above.closedAt = r.step
		n.depth = above.depth + 1
		t.Depth = max(t.Depth, int(n.depth))
	}
	r.depthFirst = r.depthFirst && r.onLatestPath(parent)
	r.latest = id
	return id
}

// onLatestPath reports whether a node is the latest one or above it. Over a whole search it climbs each edge once.
func (r *Recorder) onLatestPath(id ID) bool {
	at := r.latest
	for at > id {
		at = r.tree.node(at).parent
	}
	return at == id
}

// Expand notes that the search begins to try a node's moves.
func (r *Recorder) Expand(id ID) {
	if id == None {
		return
	}
	n := r.tree.node(id)
	n.expanded = true
	n.expandedAt = r.step
	n.closedAt = r.step
	n.fate = Expanded
	r.tree.expansions = append(r.tree.expansions, id)
}

// Cut notes a move of a node that was tried and refused.
func (r *Recorder) Cut(id ID, slot int) { r.CutRun(id, slot, 1) }

// CutRun notes that the latest steps each cut one of a node's slots, from the first on.
func (r *Recorder) CutRun(id ID, first, count int) {
	n := r.tree.node(id)
	n.cuts |= (1<<count - 1) << first
	n.closedAt = r.step
	r.tree.Cuts += int64(count)
}

// Childless reports whether a node is the latest, and so has no child.
func (r *Recorder) Childless(id ID) bool { return id == r.latest }

// IsExpanded reports whether Expand was called for a node.
func (r *Recorder) IsExpanded(id ID) bool { return r.tree.node(id).expanded }

// EndIn settles a node's fate as DeadEnd or Solution.
func (r *Recorder) EndIn(id ID, fate Fate) {
	if id == None || r.tree.Truncated {
		return
	}
	n := r.tree.node(id)
	n.fate = fate
	n.closedAt = r.step
	if fate == Solution {
		r.tree.solutions = append(r.tree.solutions, id)
	} else {
		r.tree.deadEnds = append(r.tree.deadEnds, r.step)
	}
}
