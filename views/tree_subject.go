package views

import (
	"boardwalk/solver/tree"
	"boardwalk/views/internal/canvas"
	"boardwalk/views/internal/figure"
	"boardwalk/views/internal/vector"
)

// SearchTree is one search's tree, made ready to draw. Making it takes time, so it is done in the background.
type SearchTree struct {
	Tree *tree.Tree // nil for a search that keeps none

	title   string
	subject treeSubject

	// Only a search that lists solutions has these.
	levelLegend string
	icicle      *tree.Icicle
	behind      *tree.Icicle // of the larger search that it is laid over

	// Only a search for a path has these.
	path    pathSubject
	pathMap pathMap
}

// treeSubject is what Tree mode needs to know of any search's nodes.
type treeSubject interface {
	// labelStyle draws a node as one label.
	labelStyle() figure.NodeStyle
	// pictureStyles draw a node as a board, the largest first. There may be none.
	pictureStyles() []figure.NodeStyle
	// legend says how to read a label.
	legend() string
	// drawBoard draws the node under the cursor, as large as the area allows.
	drawBoard(canvas.Area, tree.ID)
	// nodeFigure draws a node in a figure of the whole tree.
	nodeFigure(tree.Moment, tree.ID) vector.Drawing
	// nodeSquares is how many squares, tiles or letters that has. A figure with too many has labels instead.
	nodeSquares() int
	// name is how a sentence refers to a node.
	name(tree.ID) string
	saySolution(tree.Moment, tree.ID) sentence
	// whyDeadEnd follows "… is a dead end: ".
	whyDeadEnd(tree.ID) string
}

// listingSubject is a depth-first search that lists solutions. Its map is an icicle, with a band for each depth.
type listingSubject interface {
	treeSubject
	// levelLegend says what a band is.
	levelLegend() string
}

// symmetric is a subject whose solutions fall into classes.
type symmetric interface {
	// class returns the nodes of the other members that the tree has.
	class(solution tree.ID) []tree.ID
}

// newListingTree makes the tree of a search that lists solutions ready to draw. The tree may be nil.
func newListingTree(t *tree.Tree, title string, subject listingSubject) *SearchTree {
	s := &SearchTree{Tree: t, title: title, subject: subject, levelLegend: subject.levelLegend()}
	if t != nil {
		s.icicle = tree.NewIcicle(t)
	}
	return s
}

// newPathTree makes the tree of a search for a path ready to draw, with a map such as newDiscMap gives.
func newPathTree(t *tree.Tree, title string, subject pathSubject, m pathMap) *SearchTree {
	return &SearchTree{Tree: t, title: title, subject: subject, path: subject, pathMap: m}
}

func (s *SearchTree) seeksPath() bool { return s.path != nil }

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
	case s.seeksPath():
		return s.Tree.Bytes() + s.pathMap.Bytes()
	case s.icicle != nil:
		return s.Tree.Bytes() + s.icicle.Bytes()
	}
	return 0
}

// AlignWith gives two trees of one input the same scale. A path's map sees to that itself.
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
