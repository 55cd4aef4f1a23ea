package views

import (
	"boardwalk/solver/tree"
	"boardwalk/views/internal/canvas"
	"boardwalk/views/internal/figure"
)

// SearchTree is one search's tree, made ready to draw. Making it takes time, so it is done in the background.
type SearchTree struct {
	Tree *tree.Tree // nil for a search that keeps none

	title   string
	subject treeSubject
	// It has one of the two maps.
	icicle *tree.Icicle
	disc   *tree.Disc
	behind *tree.Icicle // of the larger search that it is laid over
}

// treeSubject is all that Tree mode needs to know of a puzzle.
type treeSubject interface {
	// labelStyle draws a node as one label, and pictureStyles as a board, the largest first.
	labelStyle() figure.NodeStyle
	pictureStyles() []figure.NodeStyle
	// legend says how to read a label, and levelLegend what a depth of the map is.
	legend() string
	levelLegend() string
	drawBoard(canvas.Area, tree.ID)
	// name is how a sentence refers to a node.
	name(tree.ID) string
	saySolution(tree.Moment, tree.ID) sentence
	// whyDeadEnd follows "… is a dead end: ".
	whyDeadEnd(tree.ID) string
}

// symmetric is a subject whose solutions fall into classes.
type symmetric interface {
	// class returns the nodes of the other members that the tree has.
	class(solution tree.ID) []tree.ID
}

func newIcicleTree(t *tree.Tree, title string, subject treeSubject) *SearchTree {
	s := &SearchTree{Tree: t, title: title, subject: subject}
	if t != nil {
		s.icicle = tree.NewIcicle(t)
	}
	return s
}

// HasClasses reports whether a solution's class can be lit.
func (s *SearchTree) HasClasses() bool {
	_, ok := s.subject.(symmetric)
	return ok
}

// Bytes is the memory that the tree and its map hold.
func (s *SearchTree) Bytes() int64 {
	switch {
	case s == nil:
		return 0
	case s.disc != nil:
		return s.Tree.Bytes() + s.disc.Bytes()
	case s.icicle != nil:
		return s.Tree.Bytes() + s.icicle.Bytes()
	}
	return 0
}

// AlignWith gives two trees of one input the same scale. Discs have it already.
func (s *SearchTree) AlignWith(other *SearchTree) {
	if s.icicle == nil || other.icicle == nil {
		return
	}
	smaller, larger := s, other
	if smaller.Tree.Len() > larger.Tree.Len() {
		smaller, larger = larger, smaller
	}
	smaller.icicle = tree.NewIcicleOver(smaller.Tree, larger.Tree, larger.icicle)
	smaller.behind = larger.icicle
}
