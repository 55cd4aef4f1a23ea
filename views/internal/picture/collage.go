package picture

import (
	"math"
	"unicode/utf8"

	"boardwalk/views/internal/canvas"
	"boardwalk/views/internal/role"
)

// Point is a spot of a collage or a map, in square units: x counts columns, and y counts half rows.
type Point struct{ X, Y float64 }

// Collage is a picture whose shapes may overlap and lie between cells. Later shapes cover earlier ones.
// It has two pixels to a cell each way, so a pixel is half a unit wide and one unit tall.
type Collage struct {
	Area   canvas.Area
	pixels []layeredPixel
	glyphs []canvas.Span // by cell, in front of its pixels
	layer  uint16        // of the latest shape
}

type layeredPixel struct {
	color role.Role
	layer uint16
}

// NewCollage returns an empty collage that covers an area.
func NewCollage(a canvas.Area) *Collage {
	return &Collage{Area: a, pixels: make([]layeredPixel, 4*a.W*a.H), glyphs: make([]canvas.Span, a.W*a.H)}
}

func (c *Collage) holds(x, y int) bool { return x >= 0 && y >= 0 && x < 2*c.Area.W && y < 2*c.Area.H }

// RoleAt is the role of a pixel so far.
func (c *Collage) RoleAt(x, y int) role.Role {
	if !c.holds(x, y) {
		return role.None
	}
	return c.pixels[y*2*c.Area.W+x].color
}

func (c *Collage) set(x, y int, color role.Role) {
	if c.holds(x, y) {
		c.pixels[y*2*c.Area.W+x] = layeredPixel{color, c.layer}
		c.glyphs[y/2*c.Area.W+x/2] = canvas.Span{}
	}
}

// Write puts a text on a row of cells. If it brings no background, it takes the picture's.
func (c *Collage) Write(column, row int, s canvas.Span) {
	if len(s.Text) > 1 && len(s.Text) == utf8.RuneCountInString(s.Text) {
		for i := range len(s.Text) { // so that a later shape can cover a part of it
			c.Write(column+i, row, canvas.Span{Text: s.Text[i : i+1], Ink: s.Ink})
		}
		return
	}
	if !c.holds(2*column, 2*row) {
		return
	}
	if s.Ink.Bg == role.None {
		s.Ink.Bg = c.RoleAt(2*column, 2*row)
	}
	c.glyphs[row*c.Area.W+column] = s
}

// Nearest rounds a half downward, whatever error the arithmetic has left in it.
func Nearest(n float64) int { return int(math.Floor(n + 0.499)) }

// Fill paints a convex shape. Each pixel's colour may depend on what it covers.
func (c *Collage) Fill(outline []Point, over func(role.Role) role.Role) {
	c.layer++
	for y := range 2 * c.Area.H {
		middle := float64(y) + 0.5
		left, right := math.Inf(1), math.Inf(-1)
		for i, from := range outline {
			to := outline[(i+1)%len(outline)]
			if (from.Y < middle) != (to.Y < middle) {
				x := from.X + (to.X-from.X)*(middle-from.Y)/(to.Y-from.Y)
				left, right = min(left, x), max(right, x)
			}
		}
		if left > right {
			continue
		}
		for x := Nearest(2 * left); x < Nearest(2*right); x++ {
			c.set(x, y, over(c.RoleAt(x, y)))
		}
	}
}

// Stroke draws a line that is one unit thick at any angle. A dashed one has a gap after every two units.
func (c *Collage) Stroke(from, to Point, color role.Role, dashed bool) {
	c.layer++
	across, down := to.X-from.X, to.Y-from.Y
	steep := 1.5*math.Abs(down) >= math.Abs(across)
	start, end := 2*from.X, 2*to.X // in pixels, along the way that the line mostly goes
	dash := 4
	if steep {
		start, end = from.Y, to.Y
		dash = 2
	}
	for pixel := Nearest(min(start, end)); pixel < Nearest(max(start, end)); pixel++ {
		share := (float64(pixel) + 0.5 - start) / (end - start)
		x, y := from.X+share*across, from.Y+share*down
		switch {
		case dashed && pixel/dash%2 == 1:
		case c.Area.ASCII():
			c.writeStroke(Point{x, y}, across, down, color)
		case steep:
			wide := 2 + Nearest(math.Abs(across/down)) // a slope needs more, or its steps would only touch
			for i := range wide {
				c.set(Nearest(2*x-float64(wide)/2)+i, pixel, color)
			}
		default:
			c.set(pixel, Nearest(y-0.5), color)
		}
	}
}

// writeStroke puts the character that is nearest to a line's slope on one cell of it.
func (c *Collage) writeStroke(at Point, across, down float64, color role.Role) {
	glyph := `\`
	switch {
	case math.Abs(across) > 3*math.Abs(down):
		glyph = "-"
	case math.Abs(down) > 4*math.Abs(across):
		glyph = "|"
	case Nearest(at.Y-0.5)%2 == 1: // one to a row is enough
		return
	case across*down < 0:
		glyph = "/"
	}
	c.Write(Nearest(at.X-0.5), Nearest(at.Y-0.5)/2, canvas.BoldTinted(color, glyph))
}

// Hatching stands in for the colour of a shaded face, where there are no colours. Others have none.
func Hatching(a canvas.Area, color role.Role) string {
	switch {
	case color == role.FirstFace, color == role.BothFaces:
		return "░"
	case color != role.SecondFace:
		return ""
	case a.ASCII():
		return ":"
	}
	return "·"
}

// Show draws the collage on its area.
func (c *Collage) Show() {
	a := c.Area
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

func (c *Collage) showCell(x, y int, pixels [4]layeredPixel) {
	if pixels == [4]layeredPixel{} {
		return
	}
	a := c.Area
	colors := twoColors(pixels)
	plain := colors == [4]role.Role{colors[0], colors[0], colors[0], colors[0]}
	switch {
	case a.Mono() && (plain || a.ASCII()) && Hatching(a, colors[0]) != "":
		a.Put(x, y, Hatching(a, colors[0]), canvas.Ink{})
	case a.ASCII():
		a.Put(x, y, " ", canvas.Ink{Bg: colors[0], Marked: colors[0].Solid()})
	default:
		a.PaintCell(x, y, colors)
	}
}

// twoColors reduces a cell to the two inks that it can have: the foremost, and the commonest of the rest.
func twoColors(pixels [4]layeredPixel) (colors [4]role.Role) {
	front := pixels[0]
	for _, pixel := range pixels {
		if pixel.layer > front.layer {
			front = pixel
		}
	}
	var back role.Role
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
