package views

import (
	"fmt"
	"slices"
	"strconv"

	"boardwalk/solver/search"
	"boardwalk/solver/text"
	"boardwalk/views/plain"
)

// headline gives the totals. Until one is known, it gives what has been found, with a plus.
func (q QueensSolve) headline() []figure {
	all, unique := text.Number(q.Search.Solutions), text.Number(q.Unique)
	if q.Status.Outcome != search.Exhausted {
		all, unique = all+"+", unique+"+"
	}
	if q.Totals.Done {
		if all = text.Number(q.Totals.All); len(q.Problem.Fixed) == 0 {
			unique = text.Number(q.Totals.Unique)
		}
	}
	return []figure{{label: "Solutions", value: all}, {"Unique", unique, accent}}
}

func (q QueensSolve) figures() []figure {
	figures := q.headline()
	for _, counter := range counterFigures(q.Search.Counters()) {
		if counter.label != "Solutions" {
			figures = append(figures, counter)
		}
	}
	return append(figures, figure{label: "Time", value: text.Duration(q.Status.Elapsed)})
}

// progress is that of the count and the index while they run, and then the search's.
func (q QueensSolve) progress() (note string, share float64) {
	switch {
	case q.Counting && q.Totals.Done:
		return "indexing", q.Indexed
	case q.Counting && q.Totals.Elapsed > 0:
		return plain.TimeLeft(q.Totals), q.Totals.Share
	case q.Status.done():
		return q.Status.String(), 1
	case q.Search.Solutions > 0:
		return q.Status.String() + " at " + text.Number(q.Search.Solutions), min(q.Search.Progress, 0.99)
	}
	return q.Status.String(), min(q.Search.Progress, 0.99)
}

func (q QueensSolve) drawStats(a area, figures []figure) {
	note, share := q.progress()
	a = a.pane(q.Algorithm.Title, note)
	if a.H > len(figures)+1 {
		figures = slices.Insert(figures, 0, figure{label: "Board", value: fmt.Sprintf("%d × %[1]d", q.Problem.Size)})
	}
	top, _ := a.splitTop(a.H - 1)
	_, rest := a.splitTop(top.figures(figures))
	rest.progressBar(share)
	if _, chart := rest.splitTop(2); chart.H > len(q.Search.ByRow) && len(q.Search.ByRow) > 0 {
		chart.write(0, 0, dim("Queens placed, by row"))
		_, chart = chart.splitTop(1)
		drawRowBars(chart, q.Search.ByRow, slices.Max(q.Search.ByRow))
	}
}

// drawRowBars draws a bar for each row of a board. A negative value leaves its row out.
func drawRowBars[N int | int64](a area, values []N, most N) {
	y, pitch := 0, clamp(a.H/len(values), 1, 4)
	for row, value := range values {
		if value < 0 {
			continue
		}
		number := dim(" " + text.Number(value))
		if value == 0 {
			number = loud(bad, "none")
		}
		blocks := bar(float64(value)/float64(max(1, most)), a.W-4-len(text.Number(most)))
		a.write(0, y, dim(padLeft(strconv.Itoa(row), 2)+" "), tinted(link, blocks), number)
		if pitch > 2 {
			a.part(3, y, textWidth(blocks), pitch-1).fill("█", ink{fg: link})
		}
		y += pitch
	}
}
