package queensview

import (
	"fmt"
	"slices"

	"boardwalk/solver/search"
	"boardwalk/solver/text"
	"boardwalk/views/internal/canvas"
	"boardwalk/views/internal/scene"
	"boardwalk/views/internal/widget"
	"boardwalk/views/plain"
)

// Headline gives the totals. Until one is known, it gives what has been found, with a plus.
func (q Solve) Headline() []widget.Stat {
	all, unique := text.Number(q.Search.Solutions), text.Number(q.Unique)
	if q.Status.Outcome != search.Exhausted {
		all, unique = all+"+", unique+"+"
	}
	if q.Totals.Done {
		all = text.Number(q.Totals.All)
		if len(q.Problem.Fixed) == 0 {
			unique = text.Number(q.Totals.Unique)
		}
	}
	return []widget.Stat{{Label: "Solutions", Value: all}, widget.KeyStat("Unique", unique)}
}

func (q Solve) stats() []widget.Stat {
	// The headline has the solutions already.
	others := slices.DeleteFunc(q.Search.Counters(), func(c search.Counter) bool { return c.Name == "solutions" })
	stats := append(q.Headline(), widget.CounterStats(others)...)
	return append(stats, widget.Stat{Label: "Time", Value: text.Duration(q.Status.Elapsed)})
}

// progress is that of the count and the index while they run, and then the search's.
func (q Solve) progress() (note string, share float64) {
	switch {
	case q.Counting && q.Totals.Done:
		return "indexing", q.Indexed
	case q.Counting && q.Totals.Elapsed > 0:
		return plain.TimeLeft(q.Totals), q.Totals.Share
	case scene.Done(q.Status):
		return q.Status.String(), 1
	case q.Search.Solutions > 0:
		return q.Status.String() + " at " + text.Number(q.Search.Solutions), min(q.Search.Progress, 0.99)
	}
	return q.Status.String(), min(q.Search.Progress, 0.99)
}

func (q Solve) drawStats(a canvas.Area, stats []widget.Stat) {
	note, share := q.progress()
	a = widget.Pane(a, q.Algorithm.Title, note)
	if a.H > len(stats)+1 {
		stats = slices.Insert(stats, 0, widget.Stat{Label: "Board", Value: fmt.Sprintf("%d × %[1]d", q.Problem.Size)})
	}
	top, _ := a.SplitTop(a.H - 1)
	used := widget.DrawStats(top, stats)
	_, rest := a.SplitTop(used)
	widget.DrawProgress(rest, share)
	if _, chart := rest.SplitTop(2); chart.H > len(q.Search.ByRow) && len(q.Search.ByRow) > 0 {
		chart.Write(0, 0, canvas.Dim("Queens placed, by row"))
		_, chart = chart.SplitTop(1)
		widget.DrawRowBars(chart, q.Search.ByRow, slices.Max(q.Search.ByRow))
	}
}
