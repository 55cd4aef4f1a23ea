package searchview

import (
	"boardwalk/solver/tree"
	"boardwalk/views/internal/canvas"
	"boardwalk/views/internal/picture"
	"boardwalk/views/internal/scene"
	"boardwalk/views/internal/vector"
)

// SearchTree is one search's tree, made ready to draw. Making it takes time, so it is done in the background.
type SearchTree struct {
	Tree *tree.Tree // nil for a search that keeps none

	title   string
	subject Subject
	made    *census // of a listing search or a deepening one

	// Only a search that lists solutions has these.
	levelLegend string
	icicle      *tree.Icicle
	behind      *tree.Icicle // of the larger search that it is laid over

	// Only a search for a path has these.
	path     PathSubject
	pathMap  PathMap
	expanded *census // once it is set beside another
}

// Subject is what Tree mode needs to know of any search's nodes.
type Subject interface {
	// LabelStyle draws a node as one label.
	LabelStyle() picture.NodeStyle
	// PictureStyles draw a node as a board, the largest first. There may be none.
	PictureStyles() []picture.NodeStyle
	// Legend says how to read a label.
	Legend() string
	// DrawBoard draws the node under the cursor, as large as the area allows.
	DrawBoard(canvas.Area, tree.ID)
	// NodeFigure draws a node in a figure of the whole tree.
	NodeFigure(tree.Moment, tree.ID) vector.Drawing
	// NodeSquares is how many squares, tiles or letters that has. A figure with too many has labels instead.
	NodeSquares() int
	// Name is how a sentence refers to a node.
	Name(tree.ID) string
	SaySolution(tree.Moment, tree.ID) scene.Sentence
	// WhyDeadEnd follows "… is a dead end: ".
	WhyDeadEnd(tree.ID) string
}

// ListingSubject is a depth-first search that lists solutions. Its map is an icicle, with a band for each depth.
type ListingSubject interface {
	Subject
	// LevelLegend says what a band is.
	LevelLegend() string
}

// Enlargeable is a subject whose nodes can be drawn for the back row.
type Enlargeable interface {
	// LargeStyles are tried on a projector before PictureStyles, the largest first.
	LargeStyles() []picture.NodeStyle
}

// Symmetric is a subject whose solutions fall into classes.
type Symmetric interface {
	// Class returns the nodes of the other members that the tree has.
	Class(solution tree.ID) []tree.ID
}

// NewListingTree makes the tree of a search that lists solutions ready to draw. The tree may be nil.
func NewListingTree(t *tree.Tree, title string, subject ListingSubject) *SearchTree {
	s := &SearchTree{Tree: t, title: title, subject: subject, levelLegend: subject.LevelLegend()}
	if t != nil {
		s.icicle = tree.NewIcicle(t)
		s.made = censusOfNodes(t)
	}
	return s
}

// NewPathTree makes the tree of a search for a path ready to draw, with a map such as NewDiscMap gives.
func NewPathTree(t *tree.Tree, title string, subject PathSubject, m PathMap) *SearchTree {
	s := &SearchTree{Tree: t, title: title, subject: subject, path: subject, pathMap: m}
	if t.Len() > 0 && subject.RootKind() == Rounds {
		s.made = censusOfNodes(t)
	}
	return s
}

// workCensus counts what two searches are compared by. AlignWith has made it, unless the caller left that out.
func (s *SearchTree) workCensus() *census {
	switch {
	case !s.seeksPath():
		return s.made
	case s.expanded != nil:
		return s.expanded
	}
	return censusOfExpansions(s.Tree, s.path.RootKind())
}

func (s *SearchTree) seeksPath() bool { return s.path != nil }

// HasClasses reports whether a solution's class can be lit.
func (s *SearchTree) HasClasses() bool {
	_, ok := s.subject.(Symmetric)
	return ok
}

// Bytes is the memory that the tree and its map hold.
func (s *SearchTree) Bytes() int64 {
	switch {
	case s == nil:
		return 0
	case s.seeksPath():
		return s.Tree.Bytes() + s.pathMap.Bytes() + s.made.bytes() + s.expanded.bytes()
	case s.icicle != nil:
		return s.Tree.Bytes() + s.icicle.Bytes() + s.made.bytes()
	}
	return 0
}

// AlignWith gives two trees of one input the same scale.
func (s *SearchTree) AlignWith(other *SearchTree) {
	for _, each := range []*SearchTree{s, other} {
		if each.seeksPath() && each.Tree.Len() > 0 && each.path.BoardSize() != (canvas.Size{}) {
			each.expanded = each.workCensus()
		}
	}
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
