package views

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"

	"boardwalk/solver/queens"
	"boardwalk/solver/search"
	"boardwalk/solver/text"
	"boardwalk/views/plain"
)

// QueensCompare is the Queens screen in Compare mode.
type QueensCompare struct {
	Size    int
	Results []queens.Result
	Growth  []queens.Growth
}

func (q QueensCompare) race() race {
	r := race{title: fmt.Sprintf("Searches on %d × %[1]d", q.Size), heads: plain.QueensHeads, work: slices.Index(plain.QueensHeads, "tried")}
	for _, result := range q.Results {
		row := raceRow{name: result.Algorithm.Title, cells: plain.QueensCells(result), work: result.Search.Tried, outcome: result.Outcome}
		if result.Whole {
			row.heat = 1
		}
		r.rows = append(r.rows, row)
	}
	return r
}

func (q QueensCompare) headline() []figure { return nil }
func (q QueensCompare) spotlight(a area)   { q.race().spotlight(a) }

func (q QueensCompare) draw(a area) {
	r := q.race()
	top, rest := a.splitTop(r.height())
	if r.draw(top); rest.H >= 7 {
		q.drawGrowth(rest.pane("Tried for a first solution, by size", "log scale, 1 to 10M; ↑ too slow"))
	}
}

// decades is the height of the growth chart, in powers of ten.
const decades = 7

func (q QueensCompare) drawGrowth(a area) {
	if q.Growth == nil {
		a.message("Measuring.")
		return
	}
	const sizes = queens.LargestCharted - queens.SmallestCharted + 1
	if a.H > 2*decades && a.W > 4*(sizes+1)+5 {
		var scale area
		scale, a = a.splitLeft(len("100k"), 1)
		for decade, name := range []string{"1", "10", "100", "1k", "10k", "100k", "1M", "10M"} {
			scale.right(a.H-2-decade*(a.H-3)/decades, dim(name))
		}
	}
	slot := (a.W + 1) / len(q.Growth)
	pitch := clamp((slot-1)/sizes, 1, 4)
	for i, growth := range q.Growth {
		title, rest := a.part(i*slot, 0, slot, a.H).centered(Size{sizes * pitch, a.H}).splitTop(1)
		title.write(0, 0, strong(growth.Algorithm.Title))
		chart, axis := rest.splitTop(rest.H - 1)
		for at := range sizes {
			column, size := chart.part(at*pitch, 0, max(1, pitch-pitch/3), chart.H), queens.SmallestCharted+at
			switch {
			case at >= len(growth.Tried):
				column.put(0, 0, "↑", ink{fg: bad})
			case size == q.Size:
				column.drawColumn(math.Log10(float64(growth.Tried[at]+1))/decades, accent)
			default:
				column.drawColumn(math.Log10(float64(growth.Tried[at]+1))/decades, link)
			}
			if label := strconv.Itoa(size); size%4 == 0 {
				axis.write(min(at*pitch, axis.W-len(label)), 0, dim(label))
			}
		}
	}
}

func (q QueensCompare) sentence() string {
	const legend = " Permutation tries whole boards; the others try squares."
	with := func(outcome search.Outcome) []queens.Result {
		return slices.DeleteFunc(slices.Clone(q.Results), func(r queens.Result) bool { return r.Outcome != outcome })
	}
	switch found := with(search.Found); {
	case len(with(search.Running)) > 0:
		return stillRacing(len(with(search.Running)), len(q.Results))
	case len(found) > 0:
		best := slices.MinFunc(found, func(a, b queens.Result) int { return cmp.Compare(a.Search.Tried, b.Search.Tried) })
		if len(with(search.Stopped)) > 0 {
			return fmt.Sprintf("%s tried the least for a first solution. A search is stopped by Esc, or after %s steps.", best.Algorithm.Title, text.Number(queens.RaceSteps))
		}
		return fmt.Sprintf("%s tried the least for a first solution: %s.%s", best.Algorithm.Title, text.Number(best.Search.Tried), legend)
	case len(with(search.Exhausted)) > 0:
		return "There is no solution."
	}
	return "Every search was stopped before its first solution."
}
