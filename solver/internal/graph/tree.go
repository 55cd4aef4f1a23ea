package graph

import (
	"context"
	"slices"

	"boardwalk/solver/tree"
)

// Tree is the tree of a search, with a state at each node. It has a root for each round of a deepening search.
// A node that a cheaper way replaced, or that was dropped as expanded before, is a dead end.
type Tree struct {
	*tree.Tree
	Measure Measure
	History History

	problem Problem
	skip    Skip
	nodes   []recordedNode
	bounds  []Cost
}

// Record runs a search and keeps its tree. The problem must never use a state's number for another state.
func (s Strategy) Record(ctx context.Context, setup Setup, options tree.Options) *Tree {
	setup.PackMove = nil
	run := s.New(setup)
	recorded := tree.Record(ctx, run, options)
	recorded.LastFirst = s.lastFirst
	last := run.Snapshot()
	return &Tree{
		Tree: recorded, Measure: last.Measure, History: last.History,
		problem: setup.Problem, skip: s.Follows(setup.Rules).Skip,
		nodes: run.recording().nodes, bounds: run.recording().bounds,
	}
}

// StateBytes is the memory that the states and the history hold, beside the nodes.
func (t *Tree) StateBytes() int64 {
	const nodeBytes = 16
	return nodeBytes*int64(cap(t.nodes)) + t.History.bytes()
}

// State returns the state at a node.
func (t *Tree) State(id tree.ID) State { return t.nodes[id].state }

// Node returns a node with its costs.
func (t *Tree) Node(id tree.ID) Node[State] {
	n := t.nodes[id]
	return Node[State]{State: n.state, G: n.g, H: t.problem.H(n.state), Depth: t.DepthOf(id)}
}

// Way lists the states from the root to a node.
func (t *Tree) Way(id tree.ID) (way []State) {
	for ; id != tree.None; id = t.Parent(id) {
		way = append(way, t.State(id))
	}
	slices.Reverse(way)
	return way
}

// Cut returns the state that a node tried in a slot, and then refused.
func (t *Tree) Cut(id tree.ID, slot uint8) State {
	edges := t.problem.Successors(t.State(id), nil)
	if t.LastFirst {
		slices.Reverse(edges)
	}
	if t.bounds != nil && t.skip == SkipCycles { // a deepening search does not try those at all
		way := t.Way(id)
		edges = slices.DeleteFunc(edges, func(e Edge) bool { return slices.Contains(way, e.To) })
	}
	return edges[slot].To
}

// Bound writes the bound of a deepening search's round. It is false for any other search.
func (t *Tree) Bound(root tree.ID) (string, bool) {
	if t.bounds == nil {
		return "", false
	}
	return t.Measure.bound(t.bounds[slices.Index(t.Roots, root)]), true
}

// Closes reports whether the search keeps a closed set, so that its dead ends are nodes that it dropped.
func (t *Tree) Closes() bool { return t.skip == SkipExpanded }
