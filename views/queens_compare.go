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
	"boardwalk/views/internal/canvas"
	"boardwalk/views/internal/widget"
	"boardwalk/views/plain"
)

// QueensCompare is the Queens screen in Compare mode.
type QueensCompare struct {
	Size    int
	Results []queens.Result
	Growth  []queens.Growth
}

func (q QueensCompare) race() race {
	const triedColumn = 2
	r := race{title: fmt.Sprintf("Searches on %d × %[1]d", q.Size), heads: plain.QueensHeads, work: triedColumn}
	for _, result := range q.Results {
		row := raceRow{
			name:    result.Algorithm.Title,
			cells:   plain.QueensCells(result),
			work:    result.Search.Tried,
			outcome: result.Outcome,
		}
		if result.Whole {
			row.group = 1
		}
		r.rows = append(r.rows, row)
	}
	return r
}

func (q QueensCompare) headline() []widget.Stat { return nil }

func (q QueensCompare) drawProjected(a canvas.Area) { q.race().drawProjected(a) }

func (q QueensCompare) draw(a canvas.Area) {
	r := q.race()
	top, rest := a.SplitTop(r.height())
	r.draw(top)
	if rest.H >= 7 {
		q.drawGrowth(widget.Pane(rest, "Tried for a first solution, by size", "log scale, 1 to 10M; ↑ too slow"))
	}
}

// decades is the height of the growth chart, in powers of ten.
const decades = 7

func (q QueensCompare) drawGrowth(a canvas.Area) {
	if q.Growth == nil {
		a.Message("Measuring.")
		return
	}
	const sizes = queens.LargestCharted - queens.SmallestCharted + 1
	if a.H > 2*decades && a.W > 4*(sizes+1)+5 {
		var scale canvas.Area
		scale, a = a.SplitLeft(len("100k"), 1)
		for decade, name := range []string{"1", "10", "100", "1k", "10k", "100k", "1M", "10M"} {
			scale.Right(a.H-2-decade*(a.H-3)/decades, canvas.Dim(name))
		}
	}
	slot := (a.W + 1) / len(q.Growth)
	pitch := canvas.Clamp((slot-1)/sizes, 1, 4)
	for i, growth := range q.Growth {
		title, rest := a.Part(i*slot, 0, slot, a.H).Centered(canvas.Size{W: sizes * pitch, H: a.H}).SplitTop(1)
		title.Write(0, 0, canvas.Bold(growth.Algorithm.Title))
		chart, axis := rest.SplitTop(rest.H - 1)
		for at := range sizes {
			column := chart.Part(at*pitch, 0, max(1, pitch-pitch/3), chart.H)
			size := queens.SmallestCharted + at
			switch {
			case at >= len(growth.Tried):
				column.Put(0, 0, "↑", canvas.Ink{Fg: canvas.Bad})
			case size == q.Size:
				widget.DrawColumn(column, math.Log10(float64(growth.Tried[at]+1))/decades, canvas.Accent)
			default:
				widget.DrawColumn(column, math.Log10(float64(growth.Tried[at]+1))/decades, canvas.Link)
			}
			if label := strconv.Itoa(size); size%4 == 0 {
				axis.Write(min(at*pitch, axis.W-len(label)), 0, canvas.Dim(label))
			}
		}
	}
}

func (q QueensCompare) sentence() sentence {
	with := func(outcome search.Outcome) []queens.Result {
		return slices.DeleteFunc(slices.Clone(q.Results), func(r queens.Result) bool { return r.Outcome != outcome })
	}
	switch found := with(search.Found); {
	case len(with(search.Running)) > 0:
		return sentence{text: stillRacing(len(with(search.Running)), len(q.Results))}
	case len(found) > 0:
		byWork := func(a, b queens.Result) int { return cmp.Compare(a.Search.Tried, b.Search.Tried) }
		best := slices.MinFunc(found, byWork)
		if len(with(search.Stopped)) > 0 {
			return say("%s tried the least for a first solution. A search is stopped by Esc, or after %s steps.",
				best.Algorithm.Title, text.Number(queens.RaceSteps))
		}
		return say("%s tried the least for a first solution: %s. "+
			"Permutation tries whole boards; the others try squares.",
			best.Algorithm.Title, text.Number(best.Search.Tried))
	case len(with(search.Exhausted)) > 0:
		return noSolution(".")
	}
	return say("Every search was stopped before its first solution.")
}
