package tree

import "math"

// Disc is the map of a search over paths: the root is the centre and each move is a ring.
// A node's angle is its parent's, split equally among the moves that could follow. That depends
// only on the path, so one path lies at the same spot in the discs of two searches.
type Disc struct {
	Spans []Span        // by node: its share of a full turn
	Edges map[ID][]Edge // by root
}

// Edge stands for all the moves that arrive in one bin of one ring.
type Edge struct {
	From, To   Polar
	First      ID    // the first node there
	ExpandedAt int64 // the first step that expands a node there
}

// Polar is a spot of a disc.
type Polar struct {
	Depth int32
	Turn  float32 // from 0 to 1, clockwise from the top
}

// Rings are kept one by one to this depth, and then several to a doubling.
const (
	exactRings       = 64
	ringsPerDoubling = 8
)

func ringOf(depth int32) int {
	if depth <= exactRings {
		return int(depth)
	}
	return exactRings + int(math.Ceil(ringsPerDoubling*math.Log2(float64(depth)/exactRings)))
}

func depthOfRing(ring int) int32 {
	if ring <= exactRings {
		return int32(ring)
	}
	return int32(exactRings * math.Exp2(float64(ring-exactRings)/ringsPerDoubling))
}

// Bytes is the memory that the map holds.
func (d *Disc) Bytes() int64 {
	bytes := 8 * int64(len(d.Spans))
	for _, edges := range d.Edges {
		bytes += 32 * int64(cap(edges))
	}
	return bytes
}

// NewDisc lays a tree out. Share says which of how many equal parts of its parent's angle a move takes.
func NewDisc(t *Tree, share func(Move) (part, of int)) *Disc {
	d := &Disc{Spans: make([]Span, t.count), Edges: map[ID][]Edge{}}
	for id := range ID(t.count) {
		n := t.node(id)
		if n.parent == None {
			d.Spans[id] = Span{0, 1}
			continue
		}
		part, of := share(n.move)
		parent := d.Spans[n.parent]
		width := (parent.To - parent.From) / float32(of)
		d.Spans[id] = Span{parent.From + float32(part)*width, parent.From + float32(part+1)*width}
	}
	edgeAt := make([][Bins]int32, ringOf(int32(t.Depth))+1) // by ring and bin: its edge, from 1; 0 for none
	for _, root := range t.Roots {
		clear(edgeAt)
		d.Edges[root] = d.edgesUnder(t, root, edgeAt)
	}
	return d
}

// edgesUnder makes an edge for each bin of each ring that some node under a root lies in.
func (d *Disc) edgesUnder(t *Tree, root ID, edgeAt [][Bins]int32) (edges []Edge) {
	end := ID(t.count)
	if t.isDepthFirst() {
		end = root + ID(t.Size(root))
	}
	for id := root; id < end; id++ {
		if len(t.Roots) > 1 && !t.Contains(root, id) {
			continue
		}
		n := t.node(id)
		bin := min(int(d.Spans[id].Middle()*Bins), Bins-1)
		number := &edgeAt[ringOf(n.depth)][bin]
		if *number == 0 {
			edges = append(edges, d.edgeTo(id, n))
			*number = int32(len(edges))
		}
		if n.expanded {
			edge := &edges[*number-1]
			edge.ExpandedAt = min(edge.ExpandedAt, int64(n.expandedAt))
		}
	}
	return edges
}

func (d *Disc) edgeTo(id ID, n *node) Edge {
	edge := Edge{To: Polar{n.depth, d.Spans[id].Middle()}, First: id, ExpandedAt: math.MaxInt64}
	if n.parent == None {
		return edge
	}
	edge.From = Polar{n.depth - 1, d.Spans[n.parent].Middle()}
	if ring := ringOf(n.depth); ring > exactRings { // it reaches back over the ring before, so a path has no gaps
		edge.From.Depth = min(edge.From.Depth, depthOfRing(ring-2)+1)
	}
	return edge
}
