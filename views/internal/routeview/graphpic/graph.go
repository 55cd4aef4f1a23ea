// Package graphpic draws a weighted graph, and a search's marks on it, in cells and as a figure.
package graphpic

// Graph is what there is to draw. A node is known by its place in Nodes.
type Graph struct {
	Nodes []Node
	Edges []Edge
	Start int // -1 if it is not among the nodes
	Goals []int
}

// Node is a node of a graph.
type Node struct {
	Name string
	Note string // such as "h=6"; it is shown by the name where there is room
	At   *Point // set on all nodes or on none
}

// Point is a position, in which y grows upward.
type Point struct{ X, Y float64 }

// Edge joins two nodes, or a node to itself.
type Edge struct {
	From, To int
	Cost     string
	TwoWay   bool
}
