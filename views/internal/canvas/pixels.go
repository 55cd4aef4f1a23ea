package canvas

// quadrants is indexed by four bits: top left, top right, bottom left, bottom right.
var quadrants = [16]string{" ", "▘", "▝", "▀", "▖", "▌", "▞", "▛", "▗", "▚", "▐", "▜", "▄", "▙", "▟", "█"}

// Paint draws a picture at two pixels a cell each way. A cell has two inks, so
// a picture should not bring three colours together in one.
func (a Area) Paint(pixel func(x, y int) Color) {
	for y := range a.H {
		for x := range a.W {
			a.PaintCell(x, y, [4]Color{pixel(2*x, 2*y), pixel(2*x+1, 2*y), pixel(2*x, 2*y+1), pixel(2*x+1, 2*y+1)})
		}
	}
}

// PaintCell draws the four pixels of one cell, in the order of quadrants.
func (a Area) PaintCell(x, y int, pixels [4]Color) {
	var front, back Color
	for i, c := range pixels {
		if a.Mono() && !c.Solid() {
			pixels[i] = NoColor
		} else if front == NoColor {
			front = c
		}
	}
	mask := 0
	for i, c := range pixels {
		if c == front || a.Mono() && c != NoColor {
			mask |= 1 << i
		} else {
			back = c
		}
	}
	switch {
	case front == NoColor:
	case mask == 15 && !a.Mono():
		a.Put(x, y, " ", Ink{Bg: front}) // a background leaves no seams between rows
	default:
		a.Put(x, y, quadrants[mask], Ink{Fg: front, Bg: back})
	}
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
