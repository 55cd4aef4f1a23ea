package vector

import (
	"bytes"
	"encoding/hex"
	"image"
	"image/color"
	"image/png"
	"math"

	raster "golang.org/x/image/vector"

	"boardwalk/views/internal/role"
)

// A PNG has at least so many pixels to a point, and along its longer side, unless it would then have too many.
const (
	leastDensity = 4
	leastLength  = 1920
	mostPixels   = 16_000_000
)

// PNG paints the drawing on white paper, finely enough to fill a slide.
func (d Drawing) PNG() []byte {
	density := min(max(leastDensity, leastLength/max(d.W, d.H)), math.Sqrt(mostPixels/(d.W*d.H)))
	const slack = 1e-6 // so that a rounding error costs no pixel
	width, height := max(1, int(d.W*density+slack)), max(1, int(d.H*density+slack))
	p := painter{paper: image.NewRGBA(image.Rect(0, 0, width, height)), density: density}
	for _, shape := range d.onPaper() {
		shape.paint(&p)
	}
	var out bytes.Buffer
	_ = png.Encode(&out, p.paper) // a Buffer never fails, and the image is not empty
	return out.Bytes()
}

// painter fills polygons, to which every shape comes down.
type painter struct {
	paper      *image.RGBA
	density    float64 // pixels to a point
	rasterizer raster.Rasterizer
}

// fill paints some polygons as one. Where two overlap, one that winds the other way makes a hole.
func (p *painter) fill(polygons [][]Point, r role.Role) {
	var box image.Rectangle
	for _, polygon := range polygons {
		for _, corner := range polygon {
			x, y := int(math.Floor(corner.X*p.density)), int(math.Floor(corner.Y*p.density))
			box = box.Union(image.Rect(x, y, x+1, y+1))
		}
	}
	if box = box.Intersect(p.paper.Rect); box.Empty() || r == role.None {
		return
	}
	inBox := func(at Point) (x, y float32) {
		return float32(at.X*p.density - float64(box.Min.X)), float32(at.Y*p.density - float64(box.Min.Y))
	}
	p.rasterizer.Reset(box.Dx(), box.Dy())
	for _, polygon := range polygons {
		p.rasterizer.MoveTo(inBox(polygon[0]))
		for _, corner := range polygon[1:] {
			p.rasterizer.LineTo(inBox(corner))
		}
		p.rasterizer.ClosePath()
	}
	rgb, _ := hex.DecodeString(printed[r]) // a test reads them all
	p.rasterizer.Draw(p.paper, box, image.NewUniform(color.RGBA{rgb[0], rgb[1], rgb[2], 0xFF}), image.Point{})
}

func (p *painter) paintLine(points []Point, closed bool, style Style) {
	if len(points) == 0 {
		return
	}
	p.fill([][]Point{points}, style.Fill)
	if style.Stroke != role.None {
		p.fill(stroke(points, closed, style), style.Stroke)
	}
}

func (r Rect) paint(p *painter) {
	p.paintLine([]Point{r.At, r.At.Plus(r.W, 0), r.At.Plus(r.W, r.H), r.At.Plus(0, r.H)}, true, r.Style)
}

func (c Circle) paint(p *painter) { p.paintLine(disc(c.Center, c.Radius), true, c.Style) }
func (p Path) paint(on *painter)  { on.paintLine(p.Points, p.Fill != role.None, p.Style) }
func (t Text) paint(p *painter)   { p.fill(t.outlines(), t.Role) }
