package scene

import (
	"math"
	"slices"

	"boardwalk/views/internal/canvas"
)

// This file is the one layout of panes. It tries the ways to set them in rows, in one column or two, and takes
// the way in which they are largest.

const (
	paneGap   = 1 // between two that stand side by side
	widthStep = 3 // between the widths that are tried for the first column
)

// place gives every pane its area. If they do not all fit, the later ones go without.
func place(a canvas.Area, panes []Pane) []Placed {
	var placed []Placed
	var kept []Pane
	panes = measuredOnce(panes)
	if at := slices.IndexFunc(panes, func(p Pane) bool { return p.Strip }); at >= 0 {
		var strip canvas.Area
		strip, a = a.SplitTop(panes[at].Least.H)
		placed = append(placed, Placed{panes[at], strip})
		panes = slices.Delete(slices.Clone(panes), at, at+1)
	}
	best, fits := arrange(a, panes)
	if fits || len(panes) == 0 {
		return append(best.placed, placed...)
	}
	for i, pane := range panes {
		tried, fits := arrange(a, append(slices.Clip(kept), pane))
		switch {
		case fits:
			best = tried
		case i == 0: // it is drawn as well as it can be
			best.placed = []Placed{{pane, a}}
		default:
			placed = append(placed, Placed{pane, a.Part(0, 0, 0, 0)})
			continue
		}
		kept = append(kept, pane)
	}
	return append(best.placed, placed...)
}

// measuredOnce makes the panes remember their sizes, since the ways that are tried ask for the same rooms many times.
func measuredOnce(panes []Pane) []Pane {
	panes = slices.Clone(panes)
	for i, pane := range panes {
		if pane.Measure == nil {
			continue
		}
		known := map[canvas.Size]canvas.Size{}
		panes[i].Measure = func(room canvas.Size) canvas.Size {
			size, ok := known[room]
			if !ok {
				size = pane.Measure(room)
				known[room] = size
			}
			return size
		}
	}
	return panes
}

// arrangement is some panes in their places.
type arrangement struct {
	placed []Placed
	width  int     // that they take
	score  float64 // higher where the panes are larger
}

// rows is a column of panes, some of them side by side.
type rows [][]Pane

func arrange(a canvas.Area, panes []Pane) (best arrangement, fits bool) {
	consider := func(score float64, placed func() []Placed) {
		const tie = 1e-9
		if !fits || score > best.score+tie {
			best, fits = arrangement{placed: placed(), score: score}, true
		}
	}
	if len(panes) > 1 { // the first pane alone in its column
		inTwoColumns(a, rows{panes[:1]}, groupings(panes[1:]), consider)
	}
	for i := 1; i < len(panes) && len(panes) > 2; i++ { // or over one other, or beside it
		rights := groupings(slices.Delete(slices.Clone(panes), i, i+1)[1:])
		inTwoColumns(a, rows{{panes[0]}, {panes[i]}}, rights, consider)
		if panes[0].Measure != nil && panes[i].Measure != nil && len(panes) > 3 {
			inTwoColumns(a, rows{{panes[0], panes[i]}}, rights, consider)
		}
	}
	for _, column := range groupings(panes) {
		if tried, ok := column.arrange(a); ok && len(column) > 0 {
			consider(tried.score, func() []Placed { return tried.moved((a.W - tried.width) / 2) })
		}
	}
	return best, fits
}

func inTwoColumns(a canvas.Area, left rows, rights []rows, consider func(score float64, placed func() []Placed)) {
	leastRight := a.W
	for _, right := range rights {
		leastRight = min(leastRight, right.leastWidth())
	}
	widest := a.W - paneGap - leastRight
	for width := widest; width >= left.leastWidth(); width -= widthStep {
		first, ok := left.arrange(a.Part(0, 0, width, a.H))
		if !ok {
			continue
		}
		width = min(width, first.width+widthStep-1) // any width down to what it takes gives the same
		_, rest := a.SplitLeft(first.width, paneGap)
		for _, right := range rights {
			if second, ok := right.arrange(rest); ok {
				spare := rest.W - second.width
				consider(first.score+second.score, func() []Placed {
					return append(first.moved(spare/3), second.moved(spare*2/3)...)
				})
			}
		}
	}
}

func (r arrangement) moved(right int) []Placed {
	placed := slices.Clone(r.placed)
	for i := range placed {
		placed[i].Area.X += right
	}
	return placed
}

// groupings lists the ways to deal panes into rows, which keep the order of their first panes.
func groupings(panes []Pane) []rows {
	all := []rows{nil}
	for _, pane := range panes {
		var longer []rows
		for _, column := range all {
			longer = append(longer, append(slices.Clip(column), []Pane{pane}))
			for i := range column {
				joined := slices.Clone(column)
				joined[i] = append(slices.Clip(joined[i]), pane)
				longer = append(longer, joined)
			}
		}
		all = longer
	}
	return all
}

func (r rows) leastWidth() (width int) {
	for _, row := range r {
		across := -paneGap
		for _, pane := range row {
			across += pane.Least.W + paneGap
		}
		width = max(width, across)
	}
	return width
}

// fills is the part of a room that a pane can make use of.
func (p Pane) fills(room canvas.Size) canvas.Size {
	if p.Most.W > 0 {
		room.W = min(room.W, max(p.Most.W, p.Least.W))
	}
	if p.Most.H > 0 {
		room.H = min(room.H, max(p.Most.H, p.Least.H))
	}
	if p.Measure != nil {
		size := p.Measure(room)
		room = canvas.Size{W: min(size.W, room.W), H: min(size.H, room.H)}
	}
	return room
}

func (r rows) arrange(a canvas.Area) (arranged arrangement, fits bool) {
	if r.leastWidth() > a.W {
		return arranged, false
	}
	heights, fits := r.heights(a.Size)
	if !fits {
		return arranged, false
	}
	widths := make([][]int, len(r))
	y := a.H
	count := 0
	for i, row := range r {
		count += len(row)
		widths[i] = shareWidth(row, canvas.Size{W: a.W, H: heights[i]})
		arranged.width = max(arranged.width, sum(widths[i])+paneGap*(len(row)-1))
		y -= heights[i]
	}
	y /= 2
	arranged.placed = make([]Placed, 0, count)
	for i, row := range r {
		x := 0
		spare := arranged.width - sum(widths[i]) - paneGap*(len(row)-1) // the rows end at one edge
		for j, pane := range row {
			area := a.Part(x, y, widths[i][j]+(spare+j)/len(row), heights[i])
			arranged.placed = append(arranged.placed, Placed{pane, area})
			arranged.score += pane.worth(area.Size)
			x += area.W + paneGap
		}
		y += heights[i]
	}
	return arranged, true
}

// worth grows with the area that a pane fills, and falls with the part of its room that it leaves empty.
func (p Pane) worth(room canvas.Size) float64 {
	const emptiness = 0.8
	size := p.fills(room)
	filled := math.Log(float64(1 + size.W*size.H))
	return float64(max(1, p.Weight))*filled - emptiness*(math.Log(float64(1+room.W*room.H))-filled)
}

func (r rows) heights(room canvas.Size) (heights []int, fits bool) {
	claims := make([]claim, len(r))
	least := 0
	for i, row := range r {
		widths := shareWidth(row, room)
		for _, pane := range row {
			claims[i].least = max(claims[i].least, pane.Least.H)
			claims[i].weight = max(claims[i].weight, pane.Weight)
		}
		claims[i].fills = func(height int) (filled int) {
			for j, pane := range row {
				filled = max(filled, pane.fills(canvas.Size{W: widths[j], H: height}).H)
			}
			return filled
		}
		least += claims[i].least
	}
	if least > room.H {
		return nil, false
	}
	return share(room.H, claims), true
}

func shareWidth(row []Pane, room canvas.Size) []int {
	if len(row) == 1 { // the commonest row has nothing to share
		return []int{max(row[0].Least.W, row[0].fills(room).W)}
	}
	claims := make([]claim, len(row))
	for i, pane := range row {
		fills := func(width int) int { return pane.fills(canvas.Size{W: width, H: room.H}).W }
		claims[i] = claim{pane.Least.W, pane.Weight, fills}
	}
	return share(room.W-paneGap*(len(row)-1), claims)
}

// claim is what a row or a pane asks of a length.
type claim struct {
	least, weight int
	fills         func(length int) int
}

// share gives each claim its least, and then offers what is left by weight. What one cannot fill goes to the others.
func share(total int, claims []claim) []int {
	lengths := make([]int, len(claims))
	weights := 0
	for i, c := range claims {
		lengths[i] = c.least
		weights += max(1, c.weight)
	}
	take := func(i, more int) {
		if more > 0 {
			lengths[i] = max(lengths[i], claims[i].fills(lengths[i]+more))
		}
	}
	for range 2 {
		spare := total - sum(lengths)
		for i, c := range claims {
			take(i, spare*max(1, c.weight)/weights)
		}
	}
	for i := range claims {
		take(i, total-sum(lengths))
	}
	return lengths
}

func sum(lengths []int) (total int) {
	for _, length := range lengths {
		total += length
	}
	return total
}
