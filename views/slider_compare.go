package views

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"boardwalk/solver/search"
	"boardwalk/solver/slider"
	"boardwalk/solver/text"
	"boardwalk/views/plain"
)

// Depths is how many states lie at each distance from the goal, and where the start does.
type Depths struct {
	States    []int64
	Here      int
	Reachable bool
}

// SliderCompare is the Slider screen in Compare mode.
type SliderCompare struct {
	Problem slider.Problem
	Results []slider.Result
	Depths  Depths
	Hint    string
}

func (s SliderCompare) race(width int) race {
	r := race{title: "Searches", note: plain.Rules(s.Problem.Rules), heads: plain.SliderHeads, work: slices.Index(plain.SliderHeads, "expanded")}
	if s.Problem.Start.Small() {
		r.title += " from " + s.Problem.Start.Spaced()
	}
	for _, result := range s.Results {
		r.rows = append(r.rows, raceRow{name: shortName(result, width < 100), cells: plain.SliderCells(result, s.Results), work: result.Expanded, outcome: result.Outcome})
	}
	return r
}

func (s SliderCompare) spotlight(a area) { s.race(a.W).spotlight(a) }

func (s SliderCompare) draw(a area) {
	r := s.race(a.W)
	top, rest := a.splitTop(r.height())
	r.draw(top)
	start := tiles{board: s.Problem.Start, goal: s.Problem.Goal}
	switch {
	case rest.H < max(6, s.Problem.Start.Rows+paneChrome.H):
	case !s.Problem.Start.Small():
		left, right := rest.splitLeft(rest.W/2, 1)
		start.draw(left.pane("Start", ""))
		drawGoal(right, s.Problem)
	case rest.W < 110:
		s.Depths.draw(rest)
	default:
		left, right := rest.splitLeft(min(2*rest.H+paneChrome.W, rest.W/3), 1)
		start.draw(left.pane("Start", ""))
		s.Depths.draw(right)
	}
}

func (d Depths) draw(a area) {
	if len(d.States) == 0 {
		a.pane("States by distance from the goal", "").message("Counting.")
		return
	}
	total, picked, note := int64(0), -1, "this start is not among them"
	for _, states := range d.States {
		total += states
	}
	if d.Reachable {
		picked, note = d.Here, fmt.Sprintf("▲ this start: 1 of %s at %d", text.Number(d.States[d.Here]), d.Here)
	}
	a = a.pane("All "+text.Number(total)+" states by distance", note)
	chart, axis := a.centered(Size{clamp(a.W/len(d.States), 1, 4) * len(d.States), a.H}).splitTop(a.H - 1)
	pitch := columnChart(chart, d.States, picked)
	for depth := 0; depth < len(d.States); depth += 5 {
		if away := (depth - picked) * pitch; picked < 0 || away > 3 || away < -2 {
			axis.write(depth*pitch, 0, dim(strconv.Itoa(depth)))
		}
	}
	if d.Reachable {
		area{axis.canvas, axis.x, axis.y, Size{axis.W + 2, 1}}.write(picked*pitch, 0, loud(accent, "▲"+strconv.Itoa(picked)))
	}
}

func (s SliderCompare) headline() []figure { return nil }

func (s SliderCompare) sentence() string {
	with := func(outcome search.Outcome) []slider.Result {
		return slices.DeleteFunc(slices.Clone(s.Results), func(r slider.Result) bool { return r.Outcome != outcome })
	}
	sure := slices.DeleteFunc(with(search.Found), func(r slider.Result) bool { return !r.Algorithm.Shortest })
	byWork := func(a, b slider.Result) int { return cmp.Compare(a.Expanded, b.Expanded) }
	legend := " Peak is the largest frontier."
	if s.Problem.Start.Small() { // a larger board's figures may leave no room for the last column
		legend = " Peak is the largest frontier; b* is the effective branching factor."
	}
	switch running := with(search.Running); {
	case len(running) > 0 && !s.Problem.Start.Small():
		return stillRacing(len(running), len(s.Results)) + " Those that fill memory run one after another."
	case len(running) > 0:
		return stillRacing(len(running), len(s.Results))
	case len(with(search.Exhausted)) > 0:
		return "No solution. " + cmp.Or(s.Hint, slider.ParityOf(s.Problem.Start, s.Problem.Goal).Explain())
	case len(sure) > 0:
		best := slices.MinFunc(sure, byWork)
		return fmt.Sprintf("%s proved %s the fewest after expanding %s.", best.Name(), text.Count(len(best.Moves), "move"), text.Count(best.Expanded, "state")) + legend
	case len(with(search.Found)) > 0:
		return "No search that promises a shortest path has found one." + legend
	}
	return plain.Ending(s.Results[0])
}
