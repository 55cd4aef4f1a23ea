package graphpic

import (
	"image"
	"math"
	"slices"

	"boardwalk/views/internal/canvas"
	"boardwalk/views/internal/role"
)

// drawTags puts each tag against its card, where it covers no writing and the fewest lines.
func (s *sheet) drawTags(a canvas.Area, m Marks) {
	var taken []image.Rectangle
	for node, c := range s.cards {
		tag := m.tag(node)
		if tag == "" || c.at.Empty() {
			continue
		}
		span := canvas.Span{Text: tag, Ink: badge(role.OnBright, role.Tag)}
		place, cost := s.tagPlace(c, canvas.TextWidth(tag), taken)
		if a.Mono() { // its face would run into its card's, so it takes braces if they fit about as well
			if wider, widerCost := s.tagPlace(c, canvas.TextWidth(tag)+2, taken); widerCost-cost < crowdedTagCost {
				span, place = canvas.Bold("{"+tag+"}"), wider
			}
		}
		taken = append(taken, place)
		part(a, place).Write(0, 0, span)
	}
}

// crowdedTagCost is that of a tag's cell that touches another card too. One that covers a line costs 1.
const crowdedTagCost = 4

// tagPlace is empty if there is none.
func (s *sheet) tagPlace(c card, width int, taken []image.Rectangle) (best image.Rectangle, least int) {
	left, right, top, bottom := c.at.Min.X, c.at.Max.X, c.at.Min.Y, c.at.Max.Y
	if c.form == framed && width <= c.at.Dx() {
		return image.Rect(right-width, top, right, top+1), 0
	}
	corners := []image.Point{{right, top}, {left - width, top}, {right, bottom - 1}, {left - width, bottom - 1}}
	for _, y := range []int{top - 1, bottom} {
		for x := right - 1; x > left-width; x-- {
			corners = append(corners, image.Pt(x, y))
		}
	}
	least = math.MaxInt
	for _, corner := range corners {
		place := image.Rectangle{corner, corner.Add(image.Pt(width, 1))}
		isFree := place.In(s.room) && !slices.ContainsFunc(taken, place.Overlaps)
		cost := 0
		s.each(place, func(u *use) {
			isFree = isFree && !u.isWritten()
			cost += int(u.lines) + crowdedTagCost*max(0, int(u.beside)-1)
		})
		if s.peek(place.Min.X-1, corner.Y).label || s.peek(place.Max.X, corner.Y).label {
			cost += 2
		}
		if isFree && cost < least {
			best, least = place, cost
		}
	}
	return best, least
}
