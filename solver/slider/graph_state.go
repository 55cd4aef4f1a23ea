package slider

import "boardwalk/solver/search"

// strategy is what sets one graph search apart from the others.
type strategy struct {
	structure  string // what sentences call the frontier
	frontier   frontier
	heuristic  estimator // nil for a blind search
	goalTest   GoalTest
	depthLimit DepthLimit
	reversed   bool // generate children last to first, so that a stack pops them in order
	requeues   bool // add a state again when it is reached more cheaply
}

// workingNode is a node with its own copy of the tiles. A search has two and
// reuses them, so that its loop allocates nothing.
type workingNode struct {
	node
	id    nodeID // noNode for a child that is not in the frontier
	tiles []byte
	entry *nodeID // of a child: its state's entry in the reached set
}

// wasReached reports whether the search has met a child's state before.
func (n *workingNode) wasReached() bool { return *n.entry != noNode }

// graphSearch is the bookkeeping behind the loop in graph_search.go. A method
// that makes a step counts it and returns its action.
type graphSearch struct {
	Totals
	strategy
	goal       Board
	memory     int64
	weight     Weight // only to be shown: the frontier applies it
	mostDepth  int32
	legalMoves [][]legalMove // by the gap's cell
	nodes      *nodeStore

	// A heap cannot cheaply drop a node that a cheaper one replaces. The node stays
	// there, but is marked as removed, left out of frontierSize and passed over.
	frontierSize int64
	removed      []bool // by node; kept only if the search requeues

	current   workingNode // the node last taken
	child     workingNode // the child last generated
	fates     []Fate      // of the current node's children so far
	expanding bool        // the current node's children are being generated
	replaced  nodeID      // by the latest cheaper way
	deepest   int32
	hasCut    bool // a child lay past the depth limit
	solution  []Move
}

func newGraphSearch(problem Problem, how strategy) *graphSearch {
	if how.heuristic == nil {
		how.heuristic = blind{}
	}
	start := problem.Start
	s := &graphSearch{
		strategy:   how,
		goal:       problem.Goal,
		memory:     problem.memory(),
		weight:     problem.Weight,
		mostDepth:  int32(how.depthLimit.Moves()),
		legalMoves: problem.Order.legalMoves(start.Shape, how.reversed),
		nodes:      newNodeStore(start.Shape),
		removed:    []bool{noNode: true},
		current:    workingNode{tiles: []byte(start.tiles)},
		child:      workingNode{tiles: make([]byte, start.Cells())},
	}
	root := &s.current
	root.gap = uint8(start.Find(Gap))
	root.h = uint16(s.heuristic.of(root.tiles))
	root.entry = s.nodes.entry(root.tiles)
	s.push(root)
	return s
}

func (s *graphSearch) isGoal(n *workingNode) bool { return string(n.tiles) == s.goal.tiles }

// testsOnTaking is true of the start under either goal test, since the start is never generated.
func (s *graphSearch) testsOnTaking(n *workingNode) bool {
	return s.goalTest == OnExpand || n.parent == noNode
}

func (s *graphSearch) movesFrom(n *workingNode) []legalMove { return s.legalMoves[n.gap] }

// isCheaperWay reports whether a child should replace the node that reached its state before.
func (s *graphSearch) isCheaperWay(child *workingNode) bool {
	return s.requeues && child.g < s.nodes.node(*child.entry).g
}

// Bytes is what the search may hold after one more expansion.
func (s *graphSearch) Bytes() int64 {
	return s.nodes.bytes() + frontierBytes*int64(s.frontier.size()) + 2*int64(len(s.removed))
}

// takeFromFrontier returns the next node, which is good until the next call.
func (s *graphSearch) takeFromFrontier() *workingNode {
	id := s.frontier.pop()
	for s.isRemoved(id) {
		id = s.frontier.pop()
	}
	s.remove(id)
	s.current.id = id
	s.current.node = *s.nodes.node(id)
	copy(s.current.tiles, s.nodes.tiles(id))
	s.fates = s.fates[:0]
	s.expanding = false
	return &s.current
}

func (s *graphSearch) expand(n *workingNode) search.Action {
	s.Expanded++
	s.expanding = true
	if n.g > s.deepest {
		s.deepest = n.g
		return takeDeeper
	}
	return take
}

// generate returns the child that a move leads to, which is good until the next call.
func (s *graphSearch) generate(parent *workingNode, move legalMove) *workingNode {
	s.Generated++
	child := &s.child
	child.id = noNode
	child.parent = parent.id
	child.g = parent.g + 1
	child.gap = uint8(move.to)
	child.move = move.move
	copy(child.tiles, parent.tiles)
	slide(child.tiles, int(parent.gap), move.to)
	child.entry = s.nodes.entry(child.tiles)
	return child
}

func (s *graphSearch) skip() search.Action {
	s.fates = append(s.fates, Repeat)
	return repeatChild
}

func (s *graphSearch) cut() search.Action {
	s.hasCut = true
	s.fates = append(s.fates, Cut)
	return tooDeep
}

// addToFrontier also marks the child's state as reached. Only a child that gets this far is given its h.
func (s *graphSearch) addToFrontier(child *workingNode) search.Action {
	parent := &s.current
	child.h = uint16(s.heuristic.after(child.tiles, int(parent.h), int(child.gap), int(parent.gap)))
	if child.wasReached() {
		s.replaced = *child.entry
		s.remove(s.replaced)
		s.push(child)
		s.fates = append(s.fates, Cheaper)
		return cheaperChild
	}
	s.push(child)
	s.fates = append(s.fates, Added)
	return addChild
}

func (s *graphSearch) stopAtNode(goal *workingNode) search.Action {
	s.solution = s.nodes.path(goal.id)
	return takeGoal
}

func (s *graphSearch) stopAtChild(goal *workingNode) search.Action {
	s.solution = append(s.nodes.path(goal.parent), goal.move)
	s.fates = append(s.fates, Reached)
	return goalChild
}

func (s *graphSearch) push(n *workingNode) {
	n.id = s.nodes.add(n.entry, n.tiles, n.node)
	s.frontier.push(n.id, int(n.g), int(n.h))
	if s.requeues {
		s.removed = append(s.removed, false)
	}
	s.frontierSize++
	s.MaxFrontier = max(s.MaxFrontier, s.frontierSize)
}

func (s *graphSearch) isRemoved(id nodeID) bool { return s.requeues && s.removed[id] }

// remove counts a node out of the frontier, unless it has left already.
func (s *graphSearch) remove(id nodeID) {
	if s.isRemoved(id) {
		return
	}
	s.frontierSize--
	if s.requeues {
		s.removed[id] = true
	}
}
