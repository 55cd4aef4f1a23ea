package sliderview

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"boardwalk/solver/search"
	"boardwalk/solver/slider"
	"boardwalk/solver/text"
	"boardwalk/views/internal/canvas"
	"boardwalk/views/internal/role"
	"boardwalk/views/internal/scene"
	"boardwalk/views/internal/widget"
	"boardwalk/views/plain"
)

// Depths is how many states lie at each distance from the goal, and where the start does.
type Depths struct {
	States    []int64
	Here      int
	Reachable bool
}

// Compare is the Slider screen in Compare mode.
type Compare struct {
	Problem slider.Problem
	Results []slider.Result
	Depths  Depths
	Hint    string
}

func (s Compare) race(width int) scene.Race {
	const expandedColumn, peakColumn = 2, 3
	r := scene.Race{Title: "Searches", Note: plain.Rules(s.Problem.Rules), Heads: plain.SliderHeads}
	r.Work = expandedColumn
	r.Next = peakColumn
	if own := ownRules(s.Problem); own != "" {
		r.Note = "gap " + s.Problem.Order.String() + ", " + own
		if s.Problem.GoalTest != slider.OnExpand {
			r.Note = plain.Rules(s.Problem.Rules) + ", " + own
		}
	}
	if s.Problem.Start.Small() {
		r.Title += " from " + s.Problem.Start.Spaced()
	}
	for _, result := range s.Results {
		r.Rows = append(r.Rows, scene.RaceRow{
			Name:    shortName(result, width < 100),
			Cells:   plain.SliderCells(result, s.Results),
			Work:    result.Expanded,
			Outcome: result.Outcome,
		})
	}
	return r
}

func (s Compare) DrawProjected(a canvas.Area) { s.race(a.W).DrawProjected(a) }

func (s Compare) Draw(a canvas.Area) {
	r := s.race(a.W)
	top, rest := a.SplitTop(r.Height())
	r.Draw(top)
	start := Tiles{Board: s.Problem.Start, Goal: s.Problem.Goal}
	switch {
	case rest.H < max(6, s.Problem.Start.Rows+widget.PaneMargin.H):
	case !s.Problem.Start.Small():
		left, right := rest.SplitLeft(rest.W/2, 1)
		start.Draw(widget.Pane(left, "Start", ""))
		drawGoal(right, s.Problem)
	case rest.W < 110:
		s.Depths.draw(rest)
	default:
		left, right := rest.SplitLeft(min(2*rest.H+widget.PaneMargin.W, rest.W/3), 1)
		start.Draw(widget.Pane(left, "Start", ""))
		s.Depths.draw(right)
	}
}

func (d Depths) draw(a canvas.Area) {
	if len(d.States) == 0 {
		widget.Pane(a, "States by distance from the goal", "").Message("Counting.")
		return
	}
	var total int64
	for _, states := range d.States {
		total += states
	}
	picked := -1
	note := "this start is not among them"
	if d.Reachable {
		picked = d.Here
		note = fmt.Sprintf("▲ this start: 1 of %s at %d", text.Number(d.States[d.Here]), d.Here)
	}
	a = widget.Pane(a, "All "+text.Number(total)+" states by distance", note)
	width := canvas.Clamp(a.W/len(d.States), 1, 4) * len(d.States)
	chart, axis := a.Centered(canvas.Size{W: width, H: a.H}).SplitTop(a.H - 1)
	pitch := widget.DrawColumnChart(chart, d.States, picked)
	for depth := 0; depth < len(d.States); depth += 5 {
		if away := (depth - picked) * pitch; picked < 0 || away > 3 || away < -2 {
			axis.Write(depth*pitch, 0, canvas.Dim(strconv.Itoa(depth)))
		}
	}
	if d.Reachable {
		axis.W += 2 // the last column's label runs past the chart
		axis.Write(picked*pitch, 0, canvas.BoldTinted(role.Accent, "▲"+strconv.Itoa(picked)))
	}
}

func (s Compare) Headline() []widget.Stat { return nil }

func (s Compare) Sentence() scene.Sentence {
	with := func(outcome search.Outcome) []slider.Result {
		return slices.DeleteFunc(slices.Clone(s.Results), func(r slider.Result) bool { return r.Outcome != outcome })
	}
	sure := slices.DeleteFunc(with(search.Found), func(r slider.Result) bool { return !r.Proved() })
	byWork := func(a, b slider.Result) int { return cmp.Compare(a.Expanded, b.Expanded) }

	slowRow := slices.IndexFunc(s.Results, slider.Result.Slow)
	switch running := with(search.Running); {
	case slowRow >= 0 && len(sure) == 0:
		return saySlow(s.Results[slowRow], "Press w in Solve")
	case len(running) > 0 && !s.Problem.Start.Small():
		return scene.Say("%s Those that fill memory run one after another.",
			scene.StillRacing(len(running), len(s.Results)))
	case len(running) > 0:
		return scene.Sentence{Text: scene.StillRacing(len(running), len(s.Results))}
	case len(with(search.Exhausted)) > 0:
		return sayUnsolvable(cmp.Or(s.Hint, slider.ParityOf(s.Problem.Start, s.Problem.Goal).Explain()))
	case len(sure) > 0:
		best := slices.MinFunc(sure, byWork)
		return s.withLegend(scene.Say("%s proved %s the fewest after expanding %s.",
			best.Name(), text.Count(len(best.Moves), "move"), text.Count(best.Expanded, "state")))
	case len(with(search.Found)) > 0:
		return s.withLegend(scene.Say("No search that promises a shortest path has found one."))
	}
	return sayEnding(s.Results[0])
}

// withLegend explains a weight in a search's name, or else the table's last columns.
func (s Compare) withLegend(said scene.Sentence) scene.Sentence {
	bounded := func(r slider.Result) bool { return r.Problem.Weight.IsSet() && !r.LosesPromise() }
	endless := func(r slider.Result) bool { return r.Outcome == search.Stuck }
	switch row := slices.IndexFunc(s.Results, bounded); {
	case slices.ContainsFunc(s.Results, endless):
		said.Text += " An endless search would go round a cycle for ever."
	case row >= 0:
		weight := s.Results[row].Problem.Weight
		said.Text += fmt.Sprintf(" With w=%s a path is at most %s times the shortest.", weight, weight)
	case s.Problem.Start.Small():
		said.Footnote = "Peak is the largest frontier; b* is the effective branching factor."
	default: // a larger board's figures may leave no room for the last column
		said.Footnote = "Peak is the largest frontier."
	}
	return said
}
