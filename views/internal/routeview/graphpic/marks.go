package graphpic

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
	OnWay
	FaultyEdge
)
