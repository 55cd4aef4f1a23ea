package views

// quadrants is indexed by four bits: top left, top right, bottom left, bottom right.
var quadrants = [16]string{" ", "▘", "▝", "▀", "▖", "▌", "▞", "▛", "▗", "▚", "▐", "▜", "▄", "▙", "▟", "█"}

// paint draws a picture at two pixels a cell each way. A cell has two inks, so
// a picture should not bring three colours together in one.
func (a area) paint(pixel func(x, y int) color) {
	for y := range a.H {
		for x := range a.W {
			a.paintCell(x, y, [4]color{pixel(2*x, 2*y), pixel(2*x+1, 2*y), pixel(2*x, 2*y+1), pixel(2*x+1, 2*y+1)})
		}
	}
}

func (a area) paintCell(x, y int, pixels [4]color) {
	var front, back color
	for i, c := range pixels {
		if a.mono() && !c.solid() {
			pixels[i] = bare
		} else if front == bare {
			front = c
		}
	}
	mask := 0
	for i, c := range pixels {
		if c == front || a.mono() && c != bare {
			mask |= 1 << i
		} else {
			back = c
		}
	}
	switch {
	case front == bare:
	case mask == 15 && !a.mono():
		a.put(x, y, " ", ink{bg: front}) // a background leaves no seams between rows
	default:
		a.put(x, y, quadrants[mask], ink{fg: front, bg: back})
	}
}

// sprite is a small picture in which '#' is ink.
type sprite []string

// at samples the sprite as if it were stretched to a size.
func (s sprite) at(x, y int, size Size) bool {
	if x < 0 || y < 0 || x >= size.W || y >= size.H {
		return false
	}
	row := s[(2*y+1)*len(s)/(2*size.H)]
	return row[(2*x+1)*len(row)/(2*size.W)] == '#'
}
