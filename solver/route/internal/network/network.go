// Package network is a weighted graph with named nodes, as an exam sets it.
package network

// None stands for a start that has not been named.
const None = -1

// Network is a graph. Its nodes are numbered from 0, in the order in which they were first named.
// It never changes once it is made.
type Network struct {
	Names []string
	Edges [][]Edge // by the node that they leave, in the order given; a two-way edge is there twice
	H     []int64  // by node, in units; nil if none was given
	At    []Point  // by node; nil unless every node has a position
	// Unit is the power of ten that every cost and h has been multiplied by, to make them all whole.
	Unit  int64
	Start int32
	Goals []int32
	// Links are the same edges as they were written, so that they can be written so again. It may be nil.
	Links []Link
}

// Link is one written edge.
type Link struct {
	From, To int32
	Cost     int64 // in units
	TwoWay   bool
}

// Edge leads to a node. No two edges join the same nodes in the same direction.
type Edge struct {
	To   int32
	Cost int64 // in units
}

// Point is a position. Y grows upward.
type Point struct{ X, Y float64 }
