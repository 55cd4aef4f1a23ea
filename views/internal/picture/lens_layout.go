package picture

import (
	"slices"

	"boardwalk/solver/text"
	"boardwalk/solver/tree"
	"boardwalk/views/internal/canvas"
)

// lensNode is a node or a cut that the lens has room for.
type lensNode struct {
	tree.Branch
	parent          *lensNode
	children        []*lensNode
	depth           int  // -1 for the one above the roots, which is not drawn
	folded          bool // it has branches that are left out
	moreLeft        bool // some of its children are left out, on that side
	moreRight       bool
	ownWidth, width int // of itself, and with all that hangs from it
	x               int
}

func (n *lensNode) isCut() bool { return n.Child == tree.None && n.depth >= 0 }

// LensLayout is the part of a tree that fits a room. It is made from the finished
// tree, so nothing moves as the tree grows.
type LensLayout struct {
	lens   Lens
	room   canvas.Size
	top    *lensNode
	bottom int // the greatest depth in it
	Whole  bool
}

// Top is the node that all the others hang from, or None for several roots.
func (l *LensLayout) Top() tree.ID { return l.top.Child }

// IsChain reports whether it shows no fork.
func (l *LensLayout) IsChain() bool {
	n := l.top
	for len(n.children) == 1 {
		n = n.children[0]
	}
	return len(n.children) == 0
}

// LayOutWhole returns the whole tree, or nil if that does not fit.
func (lens Lens) LayOutWhole(room canvas.Size) *LensLayout {
	l := &LensLayout{lens: lens, room: room, Whole: true}
	if !l.takeWhole(tree.None) {
		return nil
	}
	return l
}

// LayOut returns the largest subtree round a node that fits, and fills what room is left with folded ones.
func (lens Lens) LayOut(room canvas.Size, focus tree.ID) *LensLayout {
	l := &LensLayout{lens: lens, room: room}
	t := lens.Moment
	if l.takeWhole(focus) {
		for fits := true; fits && l.top.depth >= 0; {
			fits = l.takeWhole(t.Parent(l.top.Child))
		}
	} else {
		l.top = l.newNode(tree.Branch{Child: focus}, nil, t.DepthOf(focus))
		l.bottom = l.top.depth
		width := room.W * 2 / 3 // which leaves room for its siblings
		if l.top.depth == 0 && len(t.Roots) == 1 {
			width = room.W
		}
		l.openPart(l.top, nil, width)
	}
	if l.top.Child == focus { // the siblings are where the arrows go, so some always show
		l.climb(true)
	}
	l.openWhatFits()
	for l.climb(false) {
		l.openWhatFits()
	}
	return l
}

func (l *LensLayout) branches(id tree.ID) []tree.Branch {
	branches := l.lens.Moment.Branches(id)
	if l.lens.Cuts {
		return branches
	}
	return slices.DeleteFunc(branches, func(b tree.Branch) bool { return b.Child == tree.None })
}

func (l *LensLayout) newNode(branch tree.Branch, parent *lensNode, depth int) *lensNode {
	n := &lensNode{Branch: branch, parent: parent, depth: depth, ownWidth: l.lens.Nodes.slotWidth()}
	t := l.lens.Moment
	switch {
	case depth < 0:
		n.ownWidth = 0
	case n.isCut():
		n.ownWidth = l.lens.Nodes.LabelWidth + 1
	case depth == 0:
		n.ownWidth = max(n.ownWidth, len(l.lens.Nodes.RootName(n.Child))+2)
		if l.lens.Nodes.CountRoots {
			n.ownWidth = max(n.ownWidth, len(text.Count(t.Size(n.Child), "node"))+1)
		}
		fallthrough
	default:
		n.folded = t.Size(n.Child) > 1 || l.lens.Cuts && len(t.Branches(n.Child)) > 0
	}
	l.measure(n)
	return n
}

func foldLabel(below int) string { return "+" + text.Number(below) }

func (l *LensLayout) measure(n *lensNode) {
	under := 0
	for _, child := range n.children {
		under += child.width
	}
	if n.folded {
		under = len(foldLabel(l.lens.Moment.Size(n.Child)-1)) + 1
	}
	if n.moreLeft || n.moreRight {
		under += 2 * moreWidth
	}
	n.width = max(n.ownWidth, under)
}

// moreWidth is the room for the ellipsis that stands for children left out.
const moreWidth = 2

func (l *LensLayout) measureUp(n *lensNode) {
	for ; n != nil; n = n.parent {
		l.measure(n)
	}
}

// height is the rows that the depths from top to bottom need, with the marks under the last.
func (l *LensLayout) height(top, bottom int) int {
	rows := foldRows
	if l.Whole {
		rows = 1
	}
	for depth := max(0, top); depth <= bottom; depth++ {
		rows += l.lens.Nodes.rowsAt(depth) + 1
	}
	return rows - 1
}

// foldRows is a folded subtree's size and its solutions.
const foldRows = 2

func (l *LensLayout) unfold(n *lensNode) {
	n.children = nil
	for _, branch := range l.branches(n.Child) {
		n.children = append(n.children, l.newNode(branch, n, n.depth+1))
	}
	n.folded = false
}

// takeWhole makes a whole subtree the layout, if it fits.
func (l *LensLayout) takeWhole(id tree.ID) bool {
	t := l.lens.Moment
	size, depth := t.Len(), -1
	if id != tree.None {
		size, depth = t.Size(id), t.DepthOf(id)
	}
	if size > l.room.W*l.room.H/4 {
		return false
	}
	bottom := depth
	var fill func(n *lensNode) bool
	fill = func(n *lensNode) bool {
		bottom = max(bottom, n.depth)
		if l.height(depth, bottom) > l.room.H {
			return false
		}
		if !n.isCut() {
			l.unfold(n)
		}
		for _, child := range n.children {
			if !fill(child) {
				return false
			}
		}
		l.measure(n)
		return n.width <= l.room.W
	}
	top := l.newNode(tree.Branch{Child: id}, nil, depth)
	if !fill(top) {
		return false
	}
	l.top = top
	l.bottom = bottom
	return true
}

// openPart unfolds a node, with as many of its children round one to keep as fit a width.
func (l *LensLayout) openPart(n, keep *lensNode, width int) {
	if n.depth >= 0 && (!n.folded || l.height(n.depth-1, n.depth+1) > l.room.H && keep == nil) {
		return
	}
	l.unfold(n)
	kept := 0
	if keep != nil {
		kept = slices.IndexFunc(n.children, func(child *lensNode) bool { return child.Child == keep.Child })
		keep.Branch = n.children[kept].Branch
		keep.parent = n
		n.children[kept] = keep
	}
	l.bottom = max(l.bottom, n.depth+1)
	l.measure(n)
	for n.width > width && len(n.children) > 1 {
		if kept > len(n.children)-1-kept {
			n.children = n.children[1:]
			n.moreLeft = true
			kept--
		} else {
			n.children = n.children[:len(n.children)-1]
			n.moreRight = true
		}
		l.measure(n)
	}
}

// climb adds the parent of the top, with its other children folded. Unless some will do, all must fit.
func (l *LensLayout) climb(someWillDo bool) bool {
	below := l.top
	if below.depth < 0 || l.height(below.depth-1, l.bottom) > l.room.H {
		return false
	}
	above := l.newNode(tree.Branch{Child: l.lens.Moment.Parent(below.Child)}, nil, below.depth-1)
	l.openPart(above, below, l.room.W)
	if above.width > l.room.W || !someWillDo && (above.moreLeft || above.moreRight) {
		below.parent = nil
		return false
	}
	l.top = above
	return true
}

// openWhatFits unfolds nodes, the shallowest first, while there is room.
func (l *LensLayout) openWhatFits() {
	for queue := []*lensNode{l.top}; len(queue) > 0; queue = queue[1:] {
		n := queue[0]
		if n.folded && l.height(l.top.depth, n.depth+1) <= l.room.H {
			l.tryToOpen(n)
		}
		queue = append(queue, n.children...)
	}
}

func (l *LensLayout) tryToOpen(n *lensNode) {
	l.unfold(n)
	l.measureUp(n)
	if l.top.width <= l.room.W {
		l.bottom = max(l.bottom, n.depth+1)
		return
	}
	n.children = nil
	n.folded = true
	l.measureUp(n)
}

// place gives each node its column, with every width stretched alike. A parent stands over the middle of its children.
func (n *lensNode) place(left, stretch float64) {
	width := float64(n.width) * stretch
	columns := int(left+width) - int(left) // counted in whole cells, so that a blank one always parts two labels
	n.x = int(left) + (columns-1)/2
	if len(n.children) == 0 {
		return
	}
	under := 0
	for _, child := range n.children {
		under += child.width
	}
	at := left + float64(n.width-under)*stretch/2
	for _, child := range n.children {
		child.place(at, stretch)
		at += float64(child.width) * stretch
	}
	middle := (n.children[0].x + n.children[len(n.children)-1].x) / 2
	for _, child := range n.children {
		if len(n.children)%2 == 1 && max(child.x-middle, middle-child.x) == 1 {
			middle = child.x // a stem one column off its branch looks like a slip
		}
	}
	n.x = canvas.Clamp(middle, int(left)+(n.ownWidth-1)/2, int(left+width)-n.ownWidth/2)
	if len(n.children) == 1 {
		n.x = n.children[0].x
	}
}
