package plain

import (
	"fmt"
	"slices"
	"strings"

	"boardwalk/solver/queens"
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
		return other.Outcome == search.Found && other.Shortest() || other.AtLeast >= len(r.Moves)
	}
	switch {
	case r.Outcome != search.Found:
		return "-"
	case r.Shortest():
		return "yes"
	case slices.ContainsFunc(all, shorter):
		return "no"
	case slices.ContainsFunc(all, proves):
		return "by luck"
	}
	return "not sure"
}

// table lines up rows of cells, the first column to the left and the rest to the right.
func table(rows [][]string) string {
	widths := make([]int, len(rows[0]))
	for _, row := range rows {
		for c, cell := range row {
			widths[c] = max(widths[c], len(cell))
		}
	}
	var out strings.Builder
	for _, row := range rows {
		fmt.Fprintf(&out, "%-*s", widths[0], row[0])
		for c, cell := range row[1:] {
			fmt.Fprintf(&out, "  %*s", widths[c+1], cell)
		}
		out.WriteByte('\n')
	}
	return out.String()
}

var sliderColumns = []string{"search", "depth", "shortest", "expanded", "peak frontier", "time", "branching"}

func sliderName(r slider.Result) string {
	return strings.TrimSpace(r.Algorithm.Name+" "+r.Problem.Heuristic.String()) + r.NameSuffix()
}

func sliderTitle(all []slider.Result) string {
	problem := all[0].Problem
	title := fmt.Sprintf("Start %s, goal %s, order %s, goal test on %s\n",
		problem.Start, problem.Goal, problem.Order, problem.GoalTest)
	if legend := WeightLegend(all); legend != "" {
		return title + legend + "\n"
	}
	return title
}

// WeightLegend says what the weighted rows of a comparison promise, or nothing if it has none.
func WeightLegend(all []slider.Result) string {
	for _, r := range all {
		if weight := r.Problem.Weight; weight.IsSet() {
			return fmt.Sprintf("With w=%s a path is not surely shortest, but at most %s times that.", weight, weight)
		}
	}
	return ""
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

// QueensHeads names the columns of QueensCells.
var QueensHeads = []string{"to find", "found", "tried", "time", "status"}

func queensGoal(r queens.Result) string {
	if r.Whole {
		return "all"
	}
	return "first"
}

func queensStatus(r queens.Result) string {
	return [...]string{
		search.Running: "running", search.Found: "done", search.Exhausted: "done", search.Stopped: "stopped",
		search.Stuck: "stuck",
	}[r.Outcome]
}

// QueensCells writes one row of a comparison.
func QueensCells(r queens.Result) []string {
	found, tried := text.Number(r.Search.Solutions), text.Number(r.Search.Tried)
	return []string{queensGoal(r), found, tried, text.Duration(r.Elapsed), queensStatus(r)}
}

// QueensTable writes a comparison.
func QueensTable(results []queens.Result) string {
	rows := [][]string{append([]string{"search"}, QueensHeads...)}
	for _, r := range results {
		rows = append(rows, append([]string{r.Algorithm.Name}, QueensCells(r)...))
	}
	return table(rows)
}

// QueensResultJSON writes one search of a comparison as one object.
func QueensResultJSON(r queens.Result) string {
	return new(object).text("algorithm", r.Algorithm.Name).text("goal", queensGoal(r)).text("status", queensStatus(r)).
		counters(r.Search.Counters()).seconds(r.Elapsed).String()
}
