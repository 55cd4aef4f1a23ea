package picture

import (
	"slices"

	"boardwalk/solver/tree"
	"boardwalk/views/internal/canvas"
)

// Sideways is a tree of pictures with its root at the left, and a column for each depth.
// A terminal is wide and low, so a deep and narrow tree fits only this way.
type Sideways struct {
	lens    Lens
	room    canvas.Size
	nodes   []*sidewaysNode   // in preorder
	columns [][]*sidewaysNode // each from the top down
	// Partial says that it shows only the end of the path to the cursor, with the branches beside that.
	Partial bool
}

type sidewaysNode struct {
	tree.Branch
	parent   *sidewaysNode
	children []*sidewaysNode
	column   int
	y        int
	above    []clearance // what it must stay below
	below    []clearance
}

// clearance is the least number of rows from one node to another.
type clearance struct {
	other *sidewaysNode
	rows  int
}

// LayOutSideways lays out what lies under a root at a moment, which may be later than the lens's own.
// Nothing then moves as the tree grows up to that moment. It returns nil if that does not fit.
func (lens Lens) LayOutSideways(room canvas.Size, root tree.ID, until tree.Moment) *Sideways {
	return lens.layOutSideways(room, root, until, func(tree.ID) bool { return true })
}

// LayOutPathSideways lays out as much of the path to the cursor as fits, with the children of each node on it.
func (lens Lens) LayOutPathSideways(room canvas.Size) *Sideways {
	m := lens.Moment
	columns := lens.Nodes.SidewaysCapacity(room).W
	if m.Fate(lens.Cursor) == tree.Expanded {
		columns-- // for its children
	}
	top := lens.Cursor
	for ; columns > 1 && m.Parent(top) != tree.None; columns-- {
		top = m.Parent(top)
	}
	s := lens.layOutSideways(room, top, m, func(id tree.ID) bool { return m.Contains(id, lens.Cursor) })
	if s != nil {
		s.Partial = true
	}
	return s
}

// SidewaysCapacity is how many columns a room holds, and how many nodes in each.
func (s NodeStyle) SidewaysCapacity(room canvas.Size) canvas.Size {
	return canvas.Size{W: room.W / s.columnWidth(), H: room.H / s.sidewaysRows()}
}

// tagWidth is the room left of a picture, for the branch that leads to it and a tag over that.
func (s NodeStyle) tagWidth() int { return max(2, s.OrderWidth, s.NoteWidth-s.Picture.W) }

// columnWidth allows for the upright of the forks.
func (s NodeStyle) columnWidth() int { return s.tagWidth() + s.Picture.W + 1 }

// sidewaysRows has a row under the picture, for its note or as a gap.
func (s NodeStyle) sidewaysRows() int { return s.Picture.H + 1 }

func (lens Lens) layOutSideways(room canvas.Size, top tree.ID, until tree.Moment, opens func(tree.ID) bool) *Sideways {
	s := &Sideways{lens: lens, room: room}
	capacity := lens.Nodes.SidewaysCapacity(room)
	var add func(n *sidewaysNode) bool
	add = func(n *sidewaysNode) bool {
		if n.column == len(s.columns) {
			s.columns = append(s.columns, nil)
		}
		s.nodes = append(s.nodes, n)
		s.columns[n.column] = append(s.columns[n.column], n)
		if n.column >= capacity.W || len(s.columns[n.column]) > capacity.H {
			return false
		}
		if n.Child == tree.None || !opens(n.Child) {
			return true
		}
		for _, branch := range until.Branches(n.Child) {
			if branch.Step > until.Step || branch.Child == tree.None && !lens.Cuts {
				continue
			}
			child := &sidewaysNode{Branch: branch, parent: n, column: n.column + 1}
			n.children = append(n.children, child)
			if !add(child) {
				return false
			}
		}
		return true
	}
	if !add(&sidewaysNode{Branch: tree.Branch{Child: top}}) {
		return nil
	}
	for gap := 2; gap >= 0; gap-- {
		if s.place(lens.Nodes.sidewaysRows() + gap) {
			return s
		}
	}
	return nil
}

// keepClear notes what keeps the nodes of a column apart, and its forks from touching.
func (s *Sideways) keepClear(pitch int) {
	for _, n := range s.nodes {
		n.above, n.below = nil, nil
	}
	keep := func(upper, lower *sidewaysNode, rows int) {
		lower.above = append(lower.above, clearance{upper, rows})
		upper.below = append(upper.below, clearance{lower, rows})
	}
	for _, column := range s.columns {
		var fork *sidewaysNode // the last one with children
		for i, n := range column {
			if i > 0 {
				keep(column[i-1], n, pitch)
			}
			if len(n.children) == 0 {
				continue
			}
			if fork != nil {
				keep(fork.children[len(fork.children)-1], n, 1)
				keep(fork, n.children[0], 1)
			}
			fork = n
		}
	}
}

// place gives each node its row, and reports whether they all fit. Every clearance runs forward in preorder,
// so one pass packs the nodes against the top, and one against the bottom. They start half way between.
func (s *Sideways) place(pitch int) bool {
	s.keepClear(pitch)
	last := s.room.H - s.lens.Nodes.sidewaysRows()
	highest := make([]int, len(s.nodes))
	for i, n := range s.nodes {
		n.y = n.highest()
		highest[i] = n.y
	}
	if slices.Max(highest) > last {
		return false
	}
	for _, n := range slices.Backward(s.nodes) {
		n.y = n.lowest(last)
	}
	for i, n := range s.nodes {
		n.y = (n.y + highest[i]) / 2
	}
	s.straighten(pitch, last)
	return true
}

func (n *sidewaysNode) highest() (y int) {
	for _, c := range n.above {
		y = max(y, c.other.y+c.rows)
	}
	return y
}

func (n *sidewaysNode) lowest(last int) int {
	for _, c := range n.below {
		last = min(last, c.other.y-c.rows)
	}
	return last
}

// straighten moves children to face their parent, and then parents to face their children, as far as each can go.
func (s *Sideways) straighten(pitch, last int) {
	move := func(n *sidewaysNode, y int) { n.y = canvas.Clamp(y, n.highest(), n.lowest(last)) }
	for range s.lens.Nodes.SidewaysCapacity(s.room).H { // a node may have to wait for each of its neighbours
		for _, n := range s.nodes {
			for i, child := range n.children {
				move(child, n.y+i*pitch-(len(n.children)-1)*pitch/2)
			}
		}
	}
	for _, n := range slices.Backward(s.nodes) {
		if len(n.children) == 1 {
			move(n, n.children[0].y)
		}
	}
}
