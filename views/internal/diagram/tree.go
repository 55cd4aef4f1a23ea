package diagram

import (
	"cmp"
	"math"

	"boardwalk/solver/tree"
	"boardwalk/views/internal/role"
	"boardwalk/views/internal/vector"
)

// Node is a node of a tree to draw, with all that lies under it.
type Node struct {
	Picture  vector.Drawing
	Fate     tree.Fate
	FateName string // in the key, if it is not the usual one
	Cut      bool   // it was tried and refused
	OnPath   bool   // the branch that leads to it is heavy
	Children []*Node

	offset float64 // from its parent's middle
}

// Bubble is a node's picture that is only a label.
func Bubble(label string) vector.Drawing {
	const radius = 7.5
	d := vector.Drawing{W: max(2*radius, Medium.Width(label)+5), H: 2 * radius}
	center := Pt(d.W/2, radius)
	style := Filled(Pen(role.Muted, 0.6), role.Paper)
	if d.W > 2*radius+2 {
		d.Add(Rect(Pt(0, 0), d.W, d.H, style))
	} else {
		d.Add(Circle(center, d.W/2, style))
	}
	d.Add(Write(center, vector.Middle, label, Medium))
	return d
}

func (n *Node) size() vector.Point { return Pt(n.Picture.W, n.Picture.H) }

// growth is the way in which a tree grows. It is laid out as if that were down, and then turned.
type growth bool

const (
	downward  growth = false
	rightward growth = true
)

func (g growth) turn(p vector.Point) vector.Point {
	if g == rightward {
		return Pt(p.Y, p.X)
	}
	return p
}

// extent is how far a subtree reaches on one level, from its top's middle.
type extent struct{ left, right float64 }

// layOut packs the children's subtrees as close as their levels allow, and centres the node over them.
// It returns the extent of each level, from the node's own.
func (n *Node) layOut(way growth) []extent {
	const gap = 6
	var below []extent
	for _, child := range n.Children {
		own := child.layOut(way)
		child.offset = 0
		for level := range min(len(below), len(own)) {
			child.offset = max(child.offset, below[level].right+gap-own[level].left)
		}
		for level, reach := range own {
			if level == len(below) {
				below = append(below, extent{left: reach.left + child.offset})
			}
			below[level].right = reach.right + child.offset
		}
	}
	if len(n.Children) > 0 {
		middle := n.Children[len(n.Children)-1].offset / 2
		for _, child := range n.Children {
			child.offset -= middle
		}
		for level, reach := range below {
			below[level] = extent{reach.left - middle, reach.right - middle}
		}
	}
	breadth := way.turn(n.size()).X
	return append([]extent{{-breadth / 2, breadth / 2}}, below...)
}

// treeDrawing is a tree being drawn.
type treeDrawing struct {
	vector.Drawing
	way   growth
	tops  []float64            // by depth
	fates map[tree.Fate]string // those that were met, with any name of their own
	cuts  bool                 // one was met
}

// Tree draws some roots side by side, with every node under them, and a key to their signs.
// For a phone it grows to the right instead, if that is narrower.
func Tree(roots []*Node, alt string) vector.Drawing {
	d := drawTree(roots, downward)
	picture := d.Described(alt)
	if picture.W > vector.NarrowWidth {
		if turned := drawTree(roots, rightward); turned.W < picture.W {
			picture = picture.OrNarrow(func() vector.Drawing { return turned.Drawing })
		}
	}
	return WithKey(picture, d.key()...)
}

func drawTree(roots []*Node, way growth) *treeDrawing {
	forest := Node{Children: roots}
	var whole extent
	for _, level := range forest.layOut(way) {
		whole = extent{min(whole.left, level.left), max(whole.right, level.right)}
	}
	d := &treeDrawing{way: way, fates: map[tree.Fate]string{}}
	size := way.turn(Pt(whole.right-whole.left, d.placeLevels(roots)))
	d.W, d.H = size.X, size.Y
	for _, root := range roots {
		d.drawNode(root, root.offset-whole.left, 0)
	}
	return d
}

// placeLevels sets the top of each level, and returns the height of the whole.
func (d *treeDrawing) placeLevels(roots []*Node) (bottom float64) {
	const signRoom = 12 // under a node, for its fate
	longestBranch := 90.0
	if d.way == rightward {
		longestBranch = 8
	}
	for level := roots; len(level) > 0; {
		var next []*Node
		var height, reach float64
		for _, node := range level {
			height = max(height, d.way.turn(node.size()).Y)
			next = append(next, node.Children...)
			for _, child := range node.Children {
				reach = max(reach, math.Abs(child.offset))
			}
		}
		d.tops = append(d.tops, bottom)
		bottom += height + signRoom
		if len(next) > 0 { // long branches need height, or they would run together
			bottom += 4 + min(reach/6, longestBranch)
		}
		level = next
	}
	return bottom
}

func (d *treeDrawing) drawNode(n *Node, x float64, depth int) {
	turn := d.way.turn
	size := turn(n.size())
	foot := Pt(x, d.tops[depth]+size.Y)
	for _, child := range n.Children {
		style := Pen(role.Muted, 0.6)
		if child.Cut {
			style = Dashed
		} else if child.OnPath {
			style = Heavy
		}
		d.Add(vector.Line(turn(foot), turn(Pt(x+child.offset, d.tops[depth+1])), style))
		d.drawNode(child, x+child.offset, depth+1)
	}
	d.Put(n.Picture, turn(Pt(x-size.X/2, d.tops[depth])))
	switch {
	case n.Cut:
		d.cuts = true
	case len(n.Children) == 0:
		d.fates[n.Fate] = n.FateName
		d.PutCentered(fateSign(n.Fate), turn(foot.Plus(0, 7)))
	}
}

func fateSign(fate tree.Fate) vector.Drawing {
	d := vector.Drawing{W: 9, H: 9}
	center := Pt(4.5, 4.5)
	switch fate {
	case tree.Frontier:
		d.Add(Circle(center, 2.5, Pen(role.Next, 1)))
	case tree.DeadEnd:
		d.Add(Cross(center, 2.8, Pen(role.Bad, 1.2))...)
	case tree.Solution:
		d.Add(vector.Path{Points: []vector.Point{Pt(0.5, 4.5), Pt(3.5, 8), Pt(9, 0.5)}, Style: Pen(role.Solution, 1.7)})
	}
	return d
}

func (d *treeDrawing) key() (entries []vector.Drawing) {
	names := [...]string{tree.Frontier: "frontier", tree.DeadEnd: "dead end", tree.Solution: "solution"}
	for fate, name := range names {
		if own, met := d.fates[tree.Fate(fate)]; met && name != "" {
			entries = append(entries, KeyEntry(fateSign(tree.Fate(fate)), cmp.Or(own, name)))
		}
	}
	if d.cuts {
		entries = append(entries, KeyEntry(lineSwatch(Dashed), "cut"))
	}
	return entries
}
