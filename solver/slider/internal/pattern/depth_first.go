package pattern

import "slices"

const (
	deepestPath = 96 // no 15-puzzle needs more than 80 moves
	pollMask    = 1<<14 - 1
)

// depthFirst is one thread's search within a bound.
type depthFirst struct {
	*Heuristic
	Totals
	automaton  automaton
	bound      int
	path       [deepestPath]uint8 // the gap's cell after each move
	splitAt    int                // the depth at which it lists subtrees in place of searching them
	subtrees   []subtree
	shouldStop func() bool
	stopped    bool

	// The memory of holdsGoal.
	stack    []node
	children [batchSize * mostChildren]node
}

// searchSubtree sweeps a subtree in batches. Only one that holds the goal is then searched in order,
// for its first path and the work that comes before it.
func (d *depthFirst) searchSubtree(tree *subtree) {
	if d.holdsGoal(tree.root) {
		d.Totals = Totals{}
		copy(d.path[:], tree.path)
		if d.visit(tree.root, splitDepth) && !d.stopped {
			tree.found = true
			tree.path = slices.Clone(d.path[:d.bound])
		}
	}
	tree.work = d.Totals
	d.Totals = Totals{}
}

// visit expands a node that is within the bound. It returns true to unwind: at the goal, or on being stopped.
func (d *depthFirst) visit(n node, depth int) bool {
	if n.movesLeft == 0 {
		return true // only the goal has an estimate of 0
	}
	if depth == d.splitAt {
		d.subtrees = append(d.subtrees, subtree{root: n, path: slices.Clone(d.path[:depth]), before: d.Totals})
		return false
	}
	d.Expanded++
	if d.Expanded&pollMask == 0 && d.shouldStop() {
		d.stopped = true
		return true
	}
	d.MaxFrontier = max(d.MaxFrontier, int64(depth+1))
	moves := d.automaton[n.arrival.state()]
	if depth == 0 && n.direct == n.reflected {
		moves = d.withoutReflections(moves)
	}
	for _, move := range moves {
		if move == noTransition {
			break
		}
		d.Generated++
		var child node
		child.setToChild(&n, move, d.Heuristic)
		if d.lookUp(child.direct) > int(child.movesLeft) || d.lookUp(child.reflected) > int(child.movesLeft) {
			continue
		}
		d.path[depth] = move.cell()
		if d.visit(child, depth+1) {
			return true
		}
	}
	return false
}

// withoutReflections is for a board that is its own reflection. Each path from it has a reflection
// that is as long, so the first shortest path begins with the earlier of two moves that reflect each other.
func (h *Heuristic) withoutReflections(moves transitions) transitions {
	var kept transitions
	count := 0
	for _, move := range moves {
		reflects := func(earlier transition) bool { return h.mirror[earlier.cell()] == move.cell() }
		if move != noTransition && !slices.ContainsFunc(kept[:count], reflects) {
			kept[count] = move
			count++
		}
	}
	return kept
}
