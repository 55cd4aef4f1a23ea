package sliderview

import (
	"math"
	"slices"
	"strconv"

	"boardwalk/solver/slider"
	"boardwalk/views/internal/canvas"
	"boardwalk/views/internal/role"
)

// truthPlot has a column for each true distance and a row for each h, with 0 at the bottom.
type truthPlot struct {
	counts   [][]int
	step     int // the values of h that share a row
	rows     int
	highestH int
	most     int // boards in any cell
	picked   slider.Case
}

// newTruthPlot shows the whole line of the truth, unless leaving its top out gives each h a row of its own.
func newTruthPlot(audit *slider.Audit, picked slider.Case, mostRows int) truthPlot {
	p := truthPlot{counts: audit.Counts, picked: picked}
	for _, column := range audit.Counts {
		p.highestH = max(p.highestH, len(column)-1)
		p.most = max(p.most, slices.Max(column))
	}
	p.step = max(1, (p.highestH+mostRows)/mostRows)
	p.rows = min(mostRows, max(p.highestH, len(p.counts)-1)/p.step+1)
	return p
}

// crowds shade the cells below the line, from those with the fewest boards.
var crowds = []role.Role{role.ExpandedSparse, role.ExpandedMedium, role.Expanded}

// face is a cell's colour. Where values of h share a row, one board that is too high is enough to show.
func (p truthPlot) face(distance, row int) role.Role {
	boards, highest := 0, 0
	for h := row * p.step; h < min((row+1)*p.step, len(p.counts[distance])); h++ {
		if p.counts[distance][h] > 0 {
			boards += p.counts[distance][h]
			highest = h
		}
	}
	switch {
	case boards == 0:
		return role.None
	case highest > distance:
		return role.Bad
	case highest == distance:
		return role.Good
	}
	share := math.Log(float64(boards)) / math.Log(float64(p.most+1))
	return crowds[min(int(share*float64(len(crowds))), len(crowds)-1)]
}

// onScreen adds the line of the truth, and the case that is on show.
func (p truthPlot) onScreen(distance, row int) role.Role {
	pickedH := canvas.Clamp(int(math.Ceil(float64(p.picked.H)-1e-4)), 0, p.highestH)
	switch face := p.face(distance, row); {
	case distance == len(p.picked.Way) && row == pickedH/p.step:
		return role.Current
	case face == role.None && row == distance/p.step:
		return role.Guide
	default:
		return face
	}
}

// plotGlyphs stand in where there are no colours. Of a cell's two halves, the earlier here is shown.
var plotGlyphs = []struct {
	face  role.Role
	glyph string
}{
	{role.Current, "◎"}, {role.Bad, "×"}, {role.Good, "●"}, {role.Guide, "╱"},
	{role.Expanded, "█"}, {role.ExpandedMedium, "▒"}, {role.ExpandedSparse, "░"},
}

func putFaces(a canvas.Area, x, y int, upper, lower role.Role) {
	if !a.Mono() && !a.ASCII() {
		a.PaintCell(x, y, [4]role.Role{upper, upper, lower, lower})
		return
	}
	for _, sign := range plotGlyphs {
		if sign.face == upper || sign.face == lower {
			a.Put(x, y, sign.glyph, canvas.Ink{Fg: sign.face})
			return
		}
	}
}

const (
	scaleWidth = 4 // of the numbers beside the plot
	tickEvery  = 5
)

// fitTruthPlot gives a row of the plot so many quarters of a line. For taller rows it gives up
// a fifth of the line of the truth, where no board lies. Three quarters make rows of two heights by turns.
func fitTruthPlot(audit *slider.Audit, picked slider.Case, halfRows int) (truthPlot, int) {
	whole := newTruthPlot(audit, picked, halfRows)
	least := 2 * (halfRows / whole.rows)
	for _, quarters := range []int{4, 3} {
		p := newTruthPlot(audit, picked, 2*halfRows/quarters)
		if quarters > least && p.step == 1 && 5*p.rows >= 4*whole.rows {
			return p, quarters
		}
	}
	return whole, least
}

// drawTruthPlot draws the plot with its numbers and its key.
func drawTruthPlot(a canvas.Area, audit *slider.Audit, picked slider.Case) {
	halfRows := 2 * (a.H - 1)
	distances := len(audit.Counts)
	width := (a.W - scaleWidth) / distances
	if width < 1 || halfRows < 4 {
		a.Message("The window is too small for this picture.")
		return
	}
	p, quarters := fitTruthPlot(audit, picked, halfRows)
	width = min(width, 3*quarters/2)
	a = a.Centered(canvas.Size{W: scaleWidth + width*distances, H: (quarters*p.rows+3)/4 + 1})
	scale, rest := a.SplitLeft(scaleWidth-1, 1)
	plot, foot := rest.SplitTop(a.H - 1)
	half := func(x, fromBottom int) role.Role {
		if row := 2 * fromBottom / quarters; row < p.rows {
			return p.onScreen(x/width, row)
		}
		return role.None
	}
	for y := range plot.H {
		for x := range plot.W {
			lower := 2 * (plot.H - 1 - y)
			putFaces(plot, x, y, half(x, lower+1), half(x, lower))
		}
	}
	for row := 0; row < p.rows; row += 4 { // which is a whole number of lines
		if y := plot.H - 1 - (row*quarters+quarters/2)/4; y > 0 {
			scale.Right(y, canvas.Dim(strconv.Itoa(row*p.step)))
		}
	}
	scale.Right(0, canvas.Bold("h"))
	for distance := 0; distance < distances; distance += tickEvery {
		foot.Write(distance*width+(width-1)/2, 0, canvas.Dim(strconv.Itoa(distance)))
	}
	isFree := func(x, y int) bool {
		lower := 2 * (plot.H - 1 - y)
		return x < plot.W && y < plot.H && half(x, lower) == role.None && half(x, lower+1) == role.None
	}
	drawPlotKey(plot, audit, isFree)
}

// drawPlotKey explains the colours in the upper left corner, or the lower right, whichever the boards leave free.
func drawPlotKey(a canvas.Area, audit *slider.Audit, isFree func(x, y int) bool) {
	type entry struct {
		faces   []role.Role
		meaning string
	}
	entries := []entry{{[]role.Role{role.Good}, "h = truth"}, {crowds, "lower"}}
	if a.W >= 60 {
		entries[1].meaning = "lower: few to many boards"
	}
	longest := max(len("h = truth"), len(entries[1].meaning))
	entries = append(entries, entry{[]role.Role{role.Current}, "this case"})
	if !audit.Admissible() {
		entries = slices.Insert(entries, 0, entry{[]role.Role{role.Bad}, "too high"})
	}
	size := canvas.Size{W: len(crowds) + 1 + longest, H: len(entries)}
	for _, corner := range [][2]int{{1, 0}, {a.W - size.W, a.H - size.H}} {
		free := true
		for cell := range size.W * size.H {
			free = free && isFree(corner[0]+cell%size.W, corner[1]+cell/size.W)
		}
		if !free {
			continue
		}
		key := a.Part(corner[0], corner[1], size.W, size.H)
		for y, e := range entries {
			for x := range crowds {
				face := e.faces[x%len(e.faces)]
				putFaces(key, x, y, role.None, face)
			}
			key.Write(len(crowds)+1, y, canvas.Normal(e.meaning))
		}
		return
	}
}
