package pattern

import "slices"

const (
	batchSize      = 64  // nodes that are expanded together
	mostChildren   = 3   // since no move turns back
	batchesPerPoll = 256 // between two calls of shouldStop
)

// holdsGoal reports whether the goal lies below a node that is not the start. Where it does not, this
// counts the same nodes as visit, in another order. It is quicker because visit waits for memory at each
// look-up before it knows where to go, while the look-ups of a batch need no branch and all wait together.
func (d *depthFirst) holdsGoal(root node) bool {
	d.stack = append(d.stack[:0], root)
	for batches := 1; len(d.stack) > 0; batches++ {
		if batches%batchesPerPoll == 0 && d.shouldStop() {
			d.stopped = true
			return false
		}
		rest := max(0, len(d.stack)-batchSize)
		parents := d.stack[rest:]
		fewestLeft := slices.MinFunc(parents, func(a, b node) int { return int(a.movesLeft - b.movesLeft) }).movesLeft
		if fewestLeft == 0 {
			return true
		}
		children := d.expand(parents)
		d.Expanded += int64(len(parents))
		d.Generated += int64(len(children))
		d.MaxFrontier = max(d.MaxFrontier, int64(d.bound-int(fewestLeft)+1))
		d.stack = append(d.stack[:rest], d.keepWithinBound(children)...)
	}
	return false
}

// expand lists the children of a batch. The next call overwrites the list.
func (d *depthFirst) expand(parents []node) []node {
	var moves [batchSize]transitions
	for i := range parents {
		moves[i] = d.automaton[parents[i].arrival.state()]
	}
	count := 0
	for i := range parents {
		for _, move := range moves[i][:mostChildren] {
			d.children[count].setToChild(&parents[i], move, d.Heuristic)
			count += oneIfNegative(-int(move)) // what noTransition made is overwritten
		}
	}
	return d.children[:count]
}

// keepWithinBound drops the nodes that either placing shows to be too far from the goal.
func (d *Databases) keepWithinBound(nodes []node) []node {
	var estimates [batchSize * mostChildren]uint8
	for i := range nodes {
		estimates[i] = uint8(d.lookUp(nodes[i].direct))
	}
	nodes = keep(nodes, estimates[:])
	for i := range nodes {
		estimates[i] = uint8(d.lookUp(nodes[i].reflected))
	}
	return keep(nodes, estimates[:])
}

// keep moves the nodes whose estimates are within their moves left to the front, and returns them.
func keep(nodes []node, estimates []uint8) []node {
	kept := 0
	for i := range nodes {
		within := oneIfNegative(int(estimates[i]) - int(nodes[i].movesLeft) - 1)
		nodes[kept] = nodes[i]
		kept += within
	}
	return nodes[:kept]
}

// oneIfNegative is arithmetic, because the processor could not guess an if.
func oneIfNegative(n int) int { return int(uint64(n) >> 63) }
