package canvas

import (
	"math"

	"boardwalk/views/internal/role"
)

// quadrants is indexed by four bits: top left, top right, bottom left, bottom right.
var quadrants = [16]string{" ", "▘", "▝", "▀", "▖", "▌", "▞", "▛", "▗", "▚", "▐", "▜", "▄", "▙", "▟", "█"}

// Paint draws a picture at two pixels a cell each way. A cell has two inks, so
// a picture should not bring three colours together in one.
func (a Area) Paint(pixel func(x, y int) role.Role) {
	for y := range a.H {
		for x := range a.W {
			a.PaintCell(x, y, [4]role.Role{pixel(2*x, 2*y), pixel(2*x+1, 2*y), pixel(2*x, 2*y+1), pixel(2*x+1, 2*y+1)})
		}
	}
}

// PaintCell draws the four pixels of one cell, in the order of quadrants.
func (a Area) PaintCell(x, y int, pixels [4]role.Role) {
	var front, back role.Role
	for i, c := range pixels {
		if a.Mono() && !c.Solid() {
			pixels[i] = role.None
		} else if front == role.None {
			front = c
		}
	}
	colors := &a.Canvas.theme.colors
	mask := 0
	for i, c := range pixels {
		if colors[c] == colors[front] || a.Mono() && c != role.None {
			mask |= 1 << i
		} else {
			back = c
		}
	}
	switch {
	case front == role.None:
	case mask == 15 && !a.Mono():
		a.Put(x, y, " ", Ink{Bg: front}) // a background leaves no seams between rows
	case back != role.None && colors[back] < colors[front]:
		// The same way round in every cell, so that the inks seldom change.
		a.Put(x, y, quadrants[15-mask], Ink{Fg: back, Bg: front})
	default:
		a.Put(x, y, quadrants[mask], Ink{Fg: front, Bg: back})
	}
}

// PaintStripe draws a thin level stripe across a cell. Either role may be None.
func (a Area) PaintStripe(x, y int, stripe, ground role.Role) {
	if stripe == role.None {
		a.Put(x, y, "━", Ink{Fg: ground, reverse: true})
		return
	}
	a.Put(x, y, "━", Ink{Fg: stripe, Bg: ground})
}

// Sprite is a small picture in which '#' is ink.
type Sprite []string

// At samples the sprite as if it were stretched to a size.
func (s Sprite) At(x, y int, size Size) bool {
	if x < 0 || y < 0 || x >= size.W || y >= size.H {
		return false
	}
	row := s[(2*y+1)*len(s)/(2*size.H)]
	return row[(2*x+1)*len(row)/(2*size.W)] == '#'
}

// Stamp paints a shape in one colour over what is there, with its top left corner at a pixel.
// The rest of each cell that it touches keeps the colour of the ground.
func (a Area) Stamp(left, top int, size Size, c role.Role, covers func(x, y int) bool) {
	for y := max(0, top/2); y < min(a.H, (top+size.H+1)/2); y++ {
		for x := max(0, left/2); x < min(a.W, (left+size.W+1)/2); x++ {
			ground := a.Canvas.cells[(a.Y+y)*a.Canvas.W+a.X+x].ink.Bg
			pixels := [4]role.Role{ground, ground, ground, ground}
			touched := false
			for i := range pixels {
				dx, dy := 2*x+i%2-left, 2*y+i/2-top
				if dx >= 0 && dy >= 0 && dx < size.W && dy < size.H && covers(dx, dy) {
					pixels[i] = c
					touched = true
				}
			}
			if touched {
				a.PaintCell(x, y, pixels)
			}
		}
	}
}

// LowerEighths is indexed by how many eighths of a cell are filled, from the bottom.
var LowerEighths = [9]string{" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"}

// Band fills the area between two heights, which are in rows and at least one apart, to an eighth of a row.
func (a Area) Band(top, bottom float64, c role.Role) {
	first, end := int(math.Round(8*top)), int(math.Round(8*bottom))
	for y := first / 8; 8*y < end; y++ {
		switch {
		case 8*y < first:
			a.Row(y).Fill(LowerEighths[8*(y+1)-first], Ink{Fg: c})
		case 8*(y+1) > end:
			a.Row(y).Fill(LowerEighths[8*(y+1)-end], Ink{Fg: c, reverse: true})
		default:
			a.Row(y).Fill(" ", Ink{Bg: c})
		}
	}
}
