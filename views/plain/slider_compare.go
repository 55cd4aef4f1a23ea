package plain

import (
	"fmt"
	"slices"
	"strings"

	"boardwalk/solver/search"
	"boardwalk/solver/slider"
	"boardwalk/solver/text"
)

// SliderHeads names the columns of SliderCells.
var SliderHeads = []string{"depth", "shortest", "expanded", "peak", "time", "b*"}

// SliderCells writes one row of a comparison. The other rows tell whether its path is a shortest one.
func SliderCells(r slider.Result, all []slider.Result) []string {
	branching := "-"
	if b, ok := r.Branching(); ok {
		branching = fmt.Sprintf("%.2f", b)
	}
	expanded, peak := text.Number(r.Expanded), text.Number(r.MaxFrontier)
	return []string{Depth(r), Shortest(r, all), expanded, peak, text.Duration(r.Elapsed), branching}
}

// Shortest says whether a result's path is a shortest one, by all that is known of its board.
func Shortest(r slider.Result, all []slider.Result) string {
	shorter := func(other slider.Result) bool {
		return other.Outcome == search.Found && len(other.Moves) < len(r.Moves)
	}
	proves := func(other slider.Result) bool {
		return other.Proved() || other.AtLeast > max(0, len(r.Moves)-2) // all paths have one parity
	}
	switch {
	case r.Outcome != search.Found:
		return "-"
	case r.Proved():
		return "yes"
	case slices.ContainsFunc(all, shorter):
		return "no"
	case slices.ContainsFunc(all, proves):
		return "by luck"
	}
	return "not sure"
}

var sliderColumns = []string{"search", "depth", "shortest", "expanded", "peak frontier", "time", "branching"}

func sliderName(r slider.Result) string {
	return strings.TrimSpace(r.Algorithm.Name+" "+r.Problem.Heuristic.String()) + r.NameSuffix()
}

func sliderTitle(all []slider.Result) string {
	problem := all[0].Problem
	title := fmt.Sprintf("Start %s, goal %s, order %s, goal test on %s",
		problem.Start, problem.Goal, problem.Order, problem.GoalTest)
	var own []string // a row has only the rules that its search follows
	for _, r := range all {
		own = append(own, r.Problem.OwnRules()...)
	}
	slices.Sort(own)
	title = strings.Join(append([]string{title}, slices.Compact(own)...), ", ") + "\n"
	if legend := WeightLegend(all); legend != "" {
		return title + legend + "\n"
	}
	return title
}

// WeightLegend says what the weighted rows of a comparison promise, or nothing if it has none.
func WeightLegend(all []slider.Result) string {
	unbounded := func(r slider.Result) bool { return !r.Problem.Weight.IsSet() || r.LosesPromise() }
	weighted := slices.DeleteFunc(slices.Clone(all), unbounded)
	if len(weighted) == 0 {
		return ""
	}
	weight := weighted[0].Problem.Weight
	if slices.ContainsFunc(weighted, slider.Result.Proved) {
		const format = "With w=%s a path is at most %s times the shortest, a bound that can prove it shortest."
		return fmt.Sprintf(format, weight, weight)
	}
	return fmt.Sprintf("With w=%s a path is not surely shortest, but at most %s times that.", weight, weight)
}

// SliderTable writes a comparison.
func SliderTable(results []slider.Result) string {
	rows := [][]string{sliderColumns}
	for _, r := range results {
		rows = append(rows, append([]string{sliderName(r)}, SliderCells(r, results)...))
	}
	return sliderTitle(results) + table(rows)
}

// SliderHeading begins a comparison whose rows SliderRow writes one by one.
func SliderHeading(all []slider.Result) string {
	return sliderTitle(all) + fixedWidthRow(sliderColumns[0], sliderColumns[1:], all)
}

// SliderRow writes one search of a comparison, in columns that leave room for the rows to come.
func SliderRow(r slider.Result, all []slider.Result) string {
	return fixedWidthRow(sliderName(r), SliderCells(r, all), all)
}

func fixedWidthRow(name string, cells []string, all []slider.Result) string {
	width := len(sliderColumns[0])
	for _, r := range all {
		width = max(width, len(sliderName(r)))
	}
	row := fmt.Sprintf("%-*s", width, name)
	for c, room := range []int{7, 8, 13, 13, 8, 9} {
		row += fmt.Sprintf("  %*s", room, cells[c])
	}
	return row + "\n"
}
