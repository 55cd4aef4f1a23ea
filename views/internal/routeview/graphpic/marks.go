package graphpic

import "boardwalk/solver/text"

// Marks says how a search stands. Any of its functions may be nil.
// With neither Node nor Edge, the graph is drawn plain, as on an exam paper.
type Marks struct {
	Node func(node int) NodeMark
	Edge func(from, to int) EdgeMark // a two-way edge is asked both ways, and takes the later mark of the list
	Tag  func(node int) string       // a short label by a node, such as its place in the order of expansion
}

// NodeMark is what a search has done with a node.
type NodeMark uint8

// The marks of a node.
const (
	Unseen NodeMark = iota
	Waiting
	Expanded
	Current
	Added
	Refused
	OnPath
	Faulty
	Cursor
)

// EdgeMark is what a search has done with an edge.
type EdgeMark uint8

// The marks of an edge.
const (
	Unused EdgeMark = iota
	InTree
	Tried
	RefusedEdge
	OnWay
	FaultyEdge
)

func (m Marks) isPlain() bool { return m.Node == nil && m.Edge == nil }

func (m Marks) node(node int) NodeMark {
	if m.Node == nil {
		return Unseen
	}
	return m.Node(node)
}

func (m Marks) edge(e Edge) EdgeMark {
	switch {
	case m.Edge == nil:
		return Unused
	case e.TwoWay:
		return max(m.Edge(e.From, e.To), m.Edge(e.To, e.From))
	}
	return m.Edge(e.From, e.To)
}

func (m Marks) tag(node int) string {
	if m.Tag == nil {
		return ""
	}
	return text.Safe(m.Tag(node))
}

// meanings has each mark of a node in the words of a legend.
var meanings = [...]string{
	Unseen: "unseen", Waiting: "frontier", Expanded: "expanded", Current: "current", Added: "added",
	Refused: "skipped", OnPath: "path", Faulty: "at fault", Cursor: "chosen",
}
