package tree

import "slices"

// Span is a stretch of a map's width, or of its full turn, from 0 to 1.
type Span struct{ From, To float32 }

// Middle is where a span's node is drawn as a point.
func (s Span) Middle() float32 { return (s.From + s.To) / 2 }

// Bins is how finely a map divides its width. A view merges bins into pixels,
// so a picture of any moment costs the same however many nodes there are.
const Bins = 1024

// Icicle is the map of a shallow, depth-first tree: a row for each depth, in
// which every leaf has the same width and every node spans its leaves.
type Icicle struct {
	Spans []Span // by node
	Rows  [][Bins]Bin
	leaf  float64 // the width of one leaf
}

// Bin is one small part of a row.
type Bin struct {
	First ID      // the first node that touches it, or None
	Cover float32 // the share of it that nodes cover in the end
}

// Bytes is the memory that the map holds.
func (m *Icicle) Bytes() int64 { return 8 * int64(len(m.Spans)+Bins*len(m.Rows)) }

// NewIcicle lays a tree out over the whole width.
func NewIcicle(t *Tree) *Icicle {
	m := &Icicle{Spans: make([]Span, t.count)}
	leaves := 0
	for id := range m.Spans { // first in leaves, which a float32 counts exactly
		m.Spans[id].From = float32(leaves)
		if t.size[id] == 1 {
			leaves++
		}
	}
	m.leaf = 1 / float64(max(1, leaves))
	for id := range m.Spans {
		end := float32(leaves)
		if next := id + int(t.size[id]); next < t.count {
			end = m.Spans[next].From
		}
		m.Spans[id] = Span{m.Spans[id].From * float32(m.leaf), end * float32(m.leaf)}
	}
	m.fillRows(t)
	return m
}

// NewIcicleOver lays a tree over the map of a larger one, at the same scale. A node that both
// have lies at the same spot, so what the smaller search spares is left as a hole.
func NewIcicleOver(t, larger *Tree, largerMap *Icicle) *Icicle {
	m := NewIcicle(t)
	own := slices.Clone(m.Spans)
	var place func(id, twin ID) // a twin is the node with the same path in the larger tree
	place = func(id, twin ID) {
		m.Spans[id] = largerMap.Spans[twin]
		children := t.Children(id)
		twins, matched := twinsOf(t, children, larger, twin)
		for i := range twins {
			place(children[i], twins[i])
		}
		if !matched {
			m.centre(t, id, own, largerMap.leaf/m.leaf)
		}
	}
	place(t.Roots[0], larger.Roots[0])
	m.fillRows(t)
	return m
}

// twinsOf finds, under a node of the larger tree, the same move for each of some children, or else none.
func twinsOf(t *Tree, children []ID, larger *Tree, twin ID) (twins []ID, matched bool) {
	for _, child := range children {
		found := larger.Follow(twin, 1, func(_ int, other ID) bool { return larger.MoveTo(other) == t.MoveTo(child) })
		if found == None {
			return nil, false
		}
		twins = append(twins, found)
	}
	return twins, true
}

// centre keeps the own shape of what lies under a node, in the middle of that node's span.
func (m *Icicle) centre(t *Tree, top ID, own []Span, scale float64) {
	room := m.Spans[top]
	wanted := own[top]
	stretch := min(float32(scale), (room.To-room.From)/(wanted.To-wanted.From))
	shift := func(x float32) float32 { return room.Middle() + (x-wanted.Middle())*stretch }
	for id := top + 1; id < top+ID(t.size[top]); id++ {
		m.Spans[id] = Span{shift(own[id].From), shift(own[id].To)}
	}
}

func (m *Icicle) fillRows(t *Tree) {
	m.Rows = make([][Bins]Bin, t.Depth+1)
	for depth := range m.Rows {
		for bin := range Bins {
			m.Rows[depth][bin].First = None
		}
	}
	for id, span := range m.Spans {
		row := &m.Rows[t.DepthOf(ID(id))]
		from, to := span.From*Bins, span.To*Bins
		for at := max(0, int(from)); at < Bins && float32(at) < to; at++ {
			if row[at].First == None {
				row[at].First = ID(id)
			}
			row[at].Cover += min(to, float32(at+1)) - max(from, float32(at))
		}
	}
}
