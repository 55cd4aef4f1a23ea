package picture

import (
	"sort"
	"strconv"

	"boardwalk/solver/text"
	"boardwalk/solver/tree"
	"boardwalk/views/internal/canvas"
	"boardwalk/views/internal/role"
)

// Icicle draws a whole tree with a band for each depth, in which a node spans all that lies under it.
type Icicle struct {
	Moment     tree.Moment
	Map        *tree.Icicle
	Behind     *tree.Icicle // of a larger search, which shows through the holes of a figure; may be nil
	Cursor     tree.ID      // None for no path
	Lit        []tree.ID
	LensTop    tree.ID // what the lens shows; None for no bracket
	LevelName  func(depth int) string
	MostLevels int // of any icicle that this one must line up with
	Trunk      int // the depths below the root that are left out, because each has only one node
}

// Levels is the number of bands. The root and the trunk, which would span everything, have none.
func (c Icicle) Levels() int {
	return max(1, c.MostLevels, len(c.Map.Rows)-1-c.Trunk)
}

// IcicleFootRows is the room under the bands, for the solutions in each first branch.
const IcicleFootRows = 1

// Draw fills an area, with the names of the depths beside it where each has a row.
func (c Icicle) Draw(a canvas.Area) {
	levels := c.Levels()
	rows := a.H - IcicleFootRows
	if rows >= levels {
		halfRows := 2 * rows / levels // of each band
		rows = (halfRows*levels + 1) / 2
		var names canvas.Area
		names, a = a.SplitLeft(1+len(strconv.Itoa(c.Trunk+levels)), 1) // the same for two that must line up
		for level := range levels {
			names.Write(0, level*halfRows/2, canvas.Dim(c.LevelName(c.Trunk+level+1)))
		}
	}
	bands, foot := a.SplitTop(rows)
	if bands.W == 0 || bands.H == 0 {
		return
	}
	pixels := newMapPixels(bands)
	c.drawBands(pixels)
	c.drawSolutions(pixels)
	for _, id := range c.Lit {
		c.drawLit(pixels, id)
	}
	if c.Cursor != tree.None {
		for _, node := range c.Moment.Path(c.Cursor, len(c.Map.Rows)) {
			c.fill(pixels, node, mapPath)
		}
	}
	pixels.draw(bands)
	c.drawFoot(foot)
}

// band gives the pixel rows of a depth, at least one.
func (c Icicle) band(pixels mapPixels, depth int) (from, to int) {
	level := depth - c.Trunk
	from = (level - 1) * pixels.H / c.Levels()
	return from, max(from+1, level*pixels.H/c.Levels())
}

func columnsOf(span tree.Span, width int) (from, to int) {
	from = min(int(span.From*float32(width)+0.5), width-1)
	to = int(span.To*float32(width) + 0.5)
	if to <= from {
		from = min(int(span.Middle()*float32(width)), width-1)
		to = from + 1
	}
	return from, to
}

func (c Icicle) drawBands(pixels mapPixels) {
	for depth := c.Trunk + 1; depth <= c.Trunk+c.Levels(); depth++ {
		from, to := c.band(pixels, depth)
		if pixels.H >= 2*c.Levels() { // a gap shows where one depth ends
			to--
		}
		var previous mapPixel
		for x := range pixels.W {
			first, last := x*tree.Bins/pixels.W, max(x*tree.Bins/pixels.W+1, (x+1)*tree.Bins/pixels.W)
			pixel := c.merge(depth, first, last)
			// Wide neighbours take turns in shade, so that each can be told from the next.
			if pixel.kind >= mapSparse && c.isWide(pixel.node, pixels.W) {
				pixel.kind = mapDense
				if (previous.kind == mapDense) == (previous.node != pixel.node) && x > 0 {
					pixel.kind = mapSparse
				}
			}
			for y := from; y < to; y++ {
				pixels.set(x, y, pixel.kind, pixel.node)
			}
			previous = pixel
		}
	}
}

func (c Icicle) isWide(id tree.ID, width int) bool {
	const wide = 1.5 // pixels
	span := c.Map.Spans[id]
	return (span.To-span.From)*float32(width) >= wide
}

// merge makes one pixel of some bins of a row. Its shade is how much of it the nodes cover.
func (c Icicle) merge(depth, first, last int) (pixel mapPixel) {
	if depth >= len(c.Map.Rows) {
		return pixel
	}
	var cover float32
	for at := first; at < last; at++ {
		if bin := c.Map.Rows[depth][at]; c.Moment.Has(bin.First) {
			if cover == 0 || 2*at <= first+last {
				pixel.node = bin.First
			}
			cover += bin.Cover
		}
	}
	switch share := cover / float32(last-first); {
	case share > 0.8:
		pixel.kind = mapDense
	case share > 0.4:
		pixel.kind = mapMedium
	case share > 0:
		pixel.kind = mapSparse
	}
	return pixel
}

// drawSolutions looks for one in each column, so that a million cost no more than a few.
func (c Icicle) drawSolutions(pixels mapPixels) {
	solutions := c.Moment.Solutions(tree.None)
	startOf := func(i int) int {
		from, _ := columnsOf(c.Map.Spans[solutions[i]], pixels.W)
		return from
	}
	for x := range pixels.W {
		if at := sort.Search(len(solutions), func(i int) bool { return startOf(i) >= x }); at < len(solutions) {
			c.fill(pixels, solutions[at], mapSolution)
		}
	}
}

// drawLit draws a thin line down to a node. Whole paths would run together in the top band.
func (c Icicle) drawLit(pixels mapPixels, id tree.ID) {
	x, _ := columnsOf(c.Map.Spans[id], pixels.W)
	_, bottom := c.band(pixels, c.Moment.DepthOf(id))
	for y := range bottom {
		pixels.set(x, y, mapLit, id)
	}
}

func (c Icicle) fill(pixels mapPixels, id tree.ID, kind mapKind) {
	depth := c.Moment.DepthOf(id)
	if depth <= c.Trunk {
		return
	}
	top, bottom := c.band(pixels, depth)
	from, to := columnsOf(c.Map.Spans[id], pixels.W)
	for y := top; y < bottom; y++ {
		for x := from; x < to; x++ {
			pixels.set(x, y, kind, id)
		}
	}
}

// drawFoot counts the solutions under each first branch, below a bracket round what the lens shows.
func (c Icicle) drawFoot(a canvas.Area) {
	if a.H > IcicleFootRows && c.LensTop != tree.None {
		c.drawBracket(a.Row(0))
		_, a = a.SplitTop(1)
	}
	for _, child := range c.Moment.Children(tree.ID(c.Trunk)) { // the trunk's nodes are the first to be made
		from, to := columnsOf(c.Map.Spans[child], a.W)
		count := text.Number(len(c.Moment.Solutions(child))) + "✓"
		if c.Moment.Has(child) && to-from > canvas.TextWidth(count) {
			a.Part(from, 0, to-from, 1).Center(0, canvas.Tinted(role.Good, count))
		}
	}
}

func (c Icicle) drawBracket(a canvas.Area) {
	const words = " shown below "
	ink := canvas.Ink{Fg: role.Accent}
	from, to := columnsOf(c.Map.Spans[c.LensTop], a.W)
	a.Part(from, 0, to-from, 1).Fill("─", ink)
	a.Put(from, 0, "╰", ink)
	a.Put(to-1, 0, "╯", ink)
	if to-from == 1 {
		a.Put(from, 0, "↑", ink)
	}
	switch {
	case to+len(words) <= a.W:
		a.Write(to, 0, canvas.Dim(words))
	case from >= len(words):
		a.Write(from-len(words), 0, canvas.Dim(words))
	}
}
