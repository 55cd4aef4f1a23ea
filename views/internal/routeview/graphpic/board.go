package graphpic

import (
	"image"
	"math"

	"boardwalk/views/internal/canvas"
)

// sheet is a graph fitted to one room. It never changes, so nothing moves when the marks do.
type sheet struct {
	room     image.Rectangle
	cards    []card
	routes   []route // of each edge
	cells    []use
	costs    canvas.Numerals
	strays   int // the nodes that had to leave their place in the shape
	complete bool
}

// use is what lies in a cell.
type use struct {
	card   int16 // the node, counted from 1
	beside uint8 // the cards that it touches
	lines  uint8
	label  bool // a cost
	arrow  bool
}

func (u use) isWritten() bool { return u.card != 0 || u.label || u.arrow }

func (s *sheet) at(cell image.Point) *use { return &s.cells[cell.Y*s.room.Max.X+cell.X] }

// peek is like at, but finds nothing outside the room.
func (s *sheet) peek(x, y int) use {
	if cell := image.Pt(x, y); cell.In(s.room) {
		return *s.at(cell)
	}
	return use{}
}

// flaws is the cost of what would mislead a reader, or is missing.
func (s *sheet) flaws() (sum int) {
	for _, c := range s.cards {
		if c.at.Empty() {
			sum += lostCost
		}
		// Cards that lie one on another read as one, and a note could belong to either.
		for x := c.at.Min.X; x < c.at.Max.X; x++ {
			if s.peek(x, c.at.Max.Y).card != 0 {
				sum += flawCost * c.size.Y
				break
			}
		}
	}
	for _, r := range s.routes {
		if r.cost >= flawCost {
			sum += r.cost
		}
	}
	return sum
}

func (s *sheet) showsAll(g Graph) bool {
	for i, c := range s.cards {
		if c.at.Empty() || c.note == "" && g.Nodes[i].Note != "" {
			return false
		}
	}
	for i, r := range s.routes {
		if r.steps == nil || r.label.Empty() && g.Edges[i].Cost != "" {
			return false
		}
	}
	return true
}

// board is a sheet in the making.
type board struct {
	*sheet
	edges  []Edge
	sizes  []image.Point // of each edge's cost
	effort int           // the dots traced so far
	traced []step
}

func newBoard(room canvas.Size, cards []card, edges []Edge, costs canvas.Numerals) *board {
	b := &board{edges: edges}
	b.sheet = &sheet{room: image.Rect(0, 0, room.W, room.H), cards: cards, costs: costs}
	b.cells = make([]use, room.W*room.H)
	b.routes = make([]route, len(edges))
	for _, e := range edges {
		b.sizes = append(b.sizes, costSize(e.Cost, costs))
	}
	return b
}

// isFree reports whether a card can lie somewhere, with a cell to spare on its left and its right.
func (s *sheet) isFree(place image.Rectangle) bool {
	if !place.In(s.room) {
		return false
	}
	for y := place.Min.Y; y < place.Max.Y; y++ {
		for x := place.Min.X - 1; x <= place.Max.X; x++ {
			if s.peek(x, y).card != 0 {
				return false
			}
		}
	}
	return true
}

// placeNear puts a card at the free place that is nearest to a corner, if there is any.
func (s *sheet) placeNear(node int, corner image.Point) {
	wanted := image.Rectangle{corner, corner.Add(s.cards[node].size)}
	if s.isFree(wanted) {
		s.place(node, wanted)
		return
	}
	var best image.Rectangle
	least := math.MaxInt
	for y := range s.room.Max.Y {
		for x := range s.room.Max.X {
			shift := image.Pt(x, y).Sub(corner)
			distance := shift.X*shift.X + rowHeight*rowHeight*shift.Y*shift.Y
			if distance < least && s.isFree(wanted.Add(shift)) {
				best, least = wanted.Add(shift), distance
			}
		}
	}
	s.place(node, best)
}

// place moves a card. An empty place takes it off the sheet.
func (s *sheet) place(node int, to image.Rectangle) {
	from := s.cards[node].at
	s.cards[node].at = to
	s.each(from, func(u *use) { u.card = 0 })
	s.each(halo(from), func(u *use) { u.beside-- })
	s.each(to, func(u *use) { u.card = int16(node + 1) })
	s.each(halo(to), func(u *use) { u.beside++ })
}

func halo(r image.Rectangle) image.Rectangle {
	if r.Empty() {
		return r
	}
	return r.Inset(-1)
}

func (s *sheet) each(r image.Rectangle, change func(*use)) {
	r = r.Intersect(s.room)
	for y := r.Min.Y; y < r.Max.Y; y++ {
		for x := r.Min.X; x < r.Max.X; x++ {
			change(s.at(image.Pt(x, y)))
		}
	}
}
