package figure

import (
	"math"
	"unicode/utf8"

	"boardwalk/views/internal/canvas"
)

// point is a spot of a collage or a map, in square units: x counts columns, and y counts half rows.
type point struct{ x, y float64 }

// collage is a picture whose shapes may overlap and lie between cells. Later shapes cover earlier ones.
// It has two pixels to a cell each way, so a pixel is half a unit wide and one unit tall.
type collage struct {
	area   canvas.Area
	pixels []layeredPixel
	glyphs []canvas.Span // by cell, in front of its pixels
	layer  uint16        // of the latest shape
}

type layeredPixel struct {
	color canvas.Color
	layer uint16
}

func newCollage(a canvas.Area) *collage {
	return &collage{area: a, pixels: make([]layeredPixel, 4*a.W*a.H), glyphs: make([]canvas.Span, a.W*a.H)}
}

func (c *collage) holds(x, y int) bool { return x >= 0 && y >= 0 && x < 2*c.area.W && y < 2*c.area.H }

func (c *collage) colorAt(x, y int) canvas.Color {
	if !c.holds(x, y) {
		return canvas.NoColor
	}
	return c.pixels[y*2*c.area.W+x].color
}

func (c *collage) set(x, y int, color canvas.Color) {
	if c.holds(x, y) {
		c.pixels[y*2*c.area.W+x] = layeredPixel{color, c.layer}
		c.glyphs[y/2*c.area.W+x/2] = canvas.Span{}
	}
}

// write puts a text on a row of cells. If it brings no background, it takes the picture's.
func (c *collage) write(column, row int, s canvas.Span) {
	if len(s.Text) > 1 && len(s.Text) == utf8.RuneCountInString(s.Text) {
		for i := range len(s.Text) { // so that a later shape can cover a part of it
			c.write(column+i, row, canvas.Span{Text: s.Text[i : i+1], Ink: s.Ink})
		}
		return
	}
	if !c.holds(2*column, 2*row) {
		return
	}
	if s.Ink.Bg == canvas.NoColor {
		s.Ink.Bg = c.colorAt(2*column, 2*row)
	}
	c.glyphs[row*c.area.W+column] = s
}

// nearest rounds a half downward, whatever error the arithmetic has left in it.
func nearest(n float64) int { return int(math.Floor(n + 0.499)) }

// fill paints a convex shape. Each pixel's colour may depend on what it covers.
func (c *collage) fill(outline []point, over func(canvas.Color) canvas.Color) {
	c.layer++
	for y := range 2 * c.area.H {
		middle := float64(y) + 0.5
		left, right := math.Inf(1), math.Inf(-1)
		for i, from := range outline {
			to := outline[(i+1)%len(outline)]
			if (from.y < middle) != (to.y < middle) {
				x := from.x + (to.x-from.x)*(middle-from.y)/(to.y-from.y)
				left, right = min(left, x), max(right, x)
			}
		}
		if left > right {
			continue
		}
		for x := nearest(2 * left); x < nearest(2*right); x++ {
			c.set(x, y, over(c.colorAt(x, y)))
		}
	}
}

// stroke draws a line that is one unit thick at any angle. A dashed one has a gap after every two units.
func (c *collage) stroke(from, to point, color canvas.Color, dashed bool) {
	c.layer++
	across, down := to.x-from.x, to.y-from.y
	steep := 1.5*math.Abs(down) >= math.Abs(across)
	start, end := 2*from.x, 2*to.x // in pixels, along the way that the line mostly goes
	dash := 4
	if steep {
		start, end = from.y, to.y
		dash = 2
	}
	for pixel := nearest(min(start, end)); pixel < nearest(max(start, end)); pixel++ {
		share := (float64(pixel) + 0.5 - start) / (end - start)
		x, y := from.x+share*across, from.y+share*down
		switch {
		case dashed && pixel/dash%2 == 1:
		case c.area.ASCII():
			c.writeStroke(point{x, y}, across, down, color)
		case steep:
			wide := 2 + nearest(math.Abs(across/down)) // a slope needs more, or its steps would only touch
			for i := range wide {
				c.set(nearest(2*x-float64(wide)/2)+i, pixel, color)
			}
		default:
			c.set(pixel, nearest(y-0.5), color)
		}
	}
}

// writeStroke puts the character that is nearest to a line's slope on one cell of it.
func (c *collage) writeStroke(at point, across, down float64, color canvas.Color) {
	glyph := `\`
	switch {
	case math.Abs(across) > 3*math.Abs(down):
		glyph = "-"
	case math.Abs(down) > 4*math.Abs(across):
		glyph = "|"
	case nearest(at.y-0.5)%2 == 1: // one to a row is enough
		return
	case across*down < 0:
		glyph = "/"
	}
	c.write(nearest(at.x-0.5), nearest(at.y-0.5)/2, canvas.BoldTinted(color, glyph))
}

// hatching stands in for the colour of a shaded face, where there are no colours. Others have none.
func hatching(a canvas.Area, color canvas.Color) string {
	switch {
	case color == canvas.FirstFace, color == canvas.BothFaces:
		return "░"
	case color != canvas.SecondFace:
		return ""
	case a.ASCII():
		return ":"
	}
	return "·"
}

// show draws the collage on its area.
func (c *collage) show() {
	a := c.area
	for y := range a.H {
		upper, lower := c.pixels[4*y*a.W:], c.pixels[(4*y+2)*a.W:]
		for x := range a.W {
			c.showCell(x, y, [4]layeredPixel{upper[2*x], upper[2*x+1], lower[2*x], lower[2*x+1]})
		}
	}
	for cell, glyph := range c.glyphs {
		if glyph.Text != "" {
			a.Write(cell%a.W, cell/a.W, glyph)
		}
	}
}

func (c *collage) showCell(x, y int, pixels [4]layeredPixel) {
	if pixels == [4]layeredPixel{} {
		return
	}
	a := c.area
	colors := twoColors(pixels)
	plain := colors == [4]canvas.Color{colors[0], colors[0], colors[0], colors[0]}
	switch {
	case a.Mono() && (plain || a.ASCII()) && hatching(a, colors[0]) != "":
		a.Put(x, y, hatching(a, colors[0]), canvas.Ink{})
	case a.ASCII():
		a.Put(x, y, " ", canvas.Ink{Bg: colors[0], Marked: colors[0].Solid()})
	default:
		a.PaintCell(x, y, colors)
	}
}

// twoColors reduces a cell to the two inks that it can have: the foremost, and the commonest of the rest.
func twoColors(pixels [4]layeredPixel) (colors [4]canvas.Color) {
	front := pixels[0]
	for _, pixel := range pixels {
		if pixel.layer > front.layer {
			front = pixel
		}
	}
	var back canvas.Color
	most := 0
	for _, pixel := range pixels {
		count := 0
		for _, other := range pixels {
			if other.color == pixel.color {
				count++
			}
		}
		if pixel.color != front.color && count > most {
			back, most = pixel.color, count
		}
	}
	for i, pixel := range pixels {
		colors[i] = back
		if pixel.color == front.color {
			colors[i] = front.color
		}
	}
	return colors
}
