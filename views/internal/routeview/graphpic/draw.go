package graphpic

import (
	"image"
	"math"
	"slices"

	"boardwalk/views/internal/canvas"
	"boardwalk/views/internal/role"
)

// Draw draws the graph, and makes each node a canvas.SpotCell with its index.
func (p *Picture) Draw(a canvas.Area, m Marks) {
	s := p.sheet(a.Size)
	s.drawEdges(a, p.graph.Edges, m)
	for node, c := range s.cards {
		if !c.at.Empty() {
			c.draw(part(a, c.at), m.node(node), m.isPlain())
			part(a, c.at).AddSpot(canvas.SpotCell, int64(node))
		}
	}
	s.drawTags(a, m)
}

func part(a canvas.Area, r image.Rectangle) canvas.Area {
	return a.Part(r.Min.X, r.Min.Y, r.Dx(), r.Dy())
}

// nodeLooks gives each mark a face, and signs that tell it from the others without colours.
var nodeLooks = [...]struct {
	face, writing role.Role
	left, right   string
}{
	Unseen:   {role.Unvisited, role.OnFace, " ", " "},
	Waiting:  {role.Next, role.OnBright, "[", "]"},
	Expanded: {role.Tile, role.OnDark, "·", "·"},
	Current:  {role.Current, role.OnBright, "▸", " "},
	Added:    {role.Added, role.OnDark, "+", " "},
	Refused:  {role.Discarded, role.OnDark, "×", " "},
	OnPath:   {role.Path, role.OnBright, "◆", " "},
	Faulty:   {role.Conflict, role.OnBright, "!", "!"},
	Cursor:   {role.Cursor, role.OnDark, "»", "«"},
}

func (c card) draw(a canvas.Area, mark NodeMark, isPlain bool) {
	look := nodeLooks[mark]
	ink := canvas.Ink{Fg: look.writing, Bg: look.face, Bold: mark != Unseen || isPlain, Marked: mark != Unseen && mark != Waiting}
	if c.form == framed {
		drawRim(a, ink)
		a = a.Inset(1, 1)
	} else if mark == Unseen && (a.Mono() || a.ASCII()) {
		look.left, look.right = "(", ")"
	}
	a.Fill(" ", ink)
	quiet := ink
	quiet.Bold = false
	title := []canvas.Span{{Text: c.sign + c.title, Ink: ink}}
	if c.hasNoteRow() {
		a.Center(1, canvas.Span{Text: c.note, Ink: quiet})
	} else {
		title = append(title, canvas.Span{Text: c.note, Ink: quiet})
	}
	a.Center(0, title...)
	for y := range a.H {
		if y == 0 || look.right == "]" || look.right == ")" { // brackets are as tall as the card
			a.Put(0, y, look.left, ink)
			a.Put(a.W-1, y, look.right, ink)
		}
	}
}

// drawRim widens a card's face by a cell, or frames it where a face would not show.
func drawRim(a canvas.Area, ink canvas.Ink) {
	if a.Mono() || a.ASCII() {
		a.Frame(canvas.Ink{Fg: role.Muted})
	} else {
		a.Fill(" ", ink)
	}
}

// drawTags puts each tag against its card, where it covers no writing and the fewest lines.
func (s *sheet) drawTags(a canvas.Area, m Marks) {
	var taken []image.Rectangle
	for node, c := range s.cards {
		tag := m.tag(node)
		if tag == "" || c.at.Empty() {
			continue
		}
		if place := s.tagPlace(c, canvas.TextWidth(tag), taken); !place.Empty() {
			taken = append(taken, place)
			ink := canvas.Ink{Fg: role.OnBright, Bg: role.Tag, Bold: true, Marked: true}
			part(a, place).Write(0, 0, canvas.Span{Text: tag, Ink: ink})
		}
	}
}

func (s *sheet) tagPlace(c card, width int, taken []image.Rectangle) (best image.Rectangle) {
	left, right, top, bottom := c.at.Min.X, c.at.Max.X, c.at.Min.Y, c.at.Max.Y
	if c.form == framed && width <= c.at.Dx() {
		return image.Rect(right-width, top, right, top+1)
	}
	corners := []image.Point{{right, top}, {left - width, top}, {right, bottom - 1}, {left - width, bottom - 1}}
	for _, y := range []int{top - 1, bottom} {
		for x := right - 1; x > left-width; x-- {
			corners = append(corners, image.Pt(x, y))
		}
	}
	least := math.MaxInt
	for _, corner := range corners {
		place := image.Rectangle{corner, corner.Add(image.Pt(width, 1))}
		isFree := place.In(s.room) && !slices.ContainsFunc(taken, place.Overlaps)
		cost := 0
		s.each(place, func(u *use) {
			isFree = isFree && !u.isWritten()
			cost += int(u.lines) + 4*max(0, int(u.beside)-1)
		})
		if s.peek(place.Min.X-1, corner.Y).label || s.peek(place.Max.X, corner.Y).label {
			cost += 2
		}
		if isFree && cost < least {
			best, least = place, cost
		}
	}
	return best
}

// Legend explains the signs of the start and the goal, and then some marks, on one line.
func Legend(a canvas.Area, marks ...NodeMark) []canvas.Span {
	spans := []canvas.Span{canvas.Bold(startSign), canvas.Dim(" start  "), canvas.Bold(goalSign), canvas.Dim(" goal")}
	for _, mark := range marks {
		look := nodeLooks[mark]
		if mark == Unseen && (a.Mono() || a.ASCII()) {
			look.left, look.right = "(", ")"
		}
		ink := canvas.Ink{Fg: look.writing, Bg: look.face, Marked: mark != Unseen && mark != Waiting}
		spans = append(spans, canvas.Normal("  "), canvas.Span{Text: look.left + meanings[mark] + look.right, Ink: ink})
	}
	return spans
}
