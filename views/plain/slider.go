package plain

import (
	"cmp"
	"fmt"
	"strings"

	"boardwalk/solver/search"
	"boardwalk/solver/slider"
	"boardwalk/solver/text"
)

// SliderMenu is the second handout's menu.
const SliderMenu = `Please choose one of the following:
1. Generate a random puzzle
2. Run a Breadth First Search
3. Run a Depth First Search
4. Exit
`

// Rules names the counting rules in force.
func Rules(rules slider.Rules) string {
	return fmt.Sprintf("%s, on %s", rules.Order, rules.GoalTest)
}

// Depth is a result's depth, or the reason that it has none.
func Depth(r slider.Result) string {
	switch {
	case r.Outcome == search.Found:
		return text.Number(len(r.Moves))
	case r.Outcome == search.Running && r.Elapsed == 0:
		return "waiting"
	case r.Outcome == search.Stopped && r.Elapsed == 0:
		return "not run"
	}
	return [...]string{
		search.Running: "-", search.Exhausted: "none", search.Stopped: "stopped", search.Limit: "limit",
	}[r.Outcome]
}

// Ending says why a search ended without a path.
func Ending(r slider.Result) string {
	switch {
	case r.Outcome == search.Stopped:
		return fmt.Sprintf("%s was stopped after expanding %s.", r.Name(), text.Count(r.Expanded, "state"))
	case r.Outcome == search.Limit && r.Problem.Heuristic == slider.Pattern && r.Expanded == 0:
		return "Limit reached: the pattern databases need more than 32 MiB of memory. Try idastar with linear-conflict."
	case r.Outcome == search.Limit:
		return fmt.Sprintf("Limit reached: %s filled its %s of memory before it could tell. "+
			"Try idastar, which keeps only one path.",
			r.Name(), text.Bytes(search.Memory(r.Problem.Memory)))
	case r.ByParity:
		return "No solution: parity shows it without a search."
	}
	if r.Expanded != slider.Reachable(r.Problem.Start.Shape) {
		return fmt.Sprintf("No solution: %s ran out of states after expanding %s.", r.Name(), text.Number(r.Expanded))
	}
	return fmt.Sprintf("No solution: all %s that it can reach were expanded.", text.Count(r.Expanded, "state"))
}

// GoalHint names the goals that a board can reach, if the goal in force is probably not the one meant.
func GoalHint(goal slider.Goal, board slider.Board, prefix string) string {
	names := goal.Instead(board)
	if len(names) == 0 {
		return ""
	}
	for i := range names {
		names[i] = prefix + names[i]
	}
	return "This board can be solved with " + text.List(names, "or") + "."
}

// Tiles draws a board as rows of numbers.
func Tiles(board slider.Board) string {
	var out strings.Builder
	width := len(fmt.Sprint(board.Cells() - 1))
	for cell, tile := range board.Tiles() {
		name := fmt.Sprint(tile)
		if tile == slider.Gap {
			name = "_"
		}
		end := " "
		if cell%board.Cols == board.Cols-1 {
			end = "\n"
		}
		fmt.Fprintf(&out, "%*s%s", width, name, end)
	}
	return out.String()
}

// SliderResult writes a result as the handout does.
func SliderResult(r slider.Result) string {
	depth := fmt.Sprint(len(r.Moves))
	switch r.Outcome {
	case search.Exhausted:
		depth = "No solution could be found"
	case search.Limit:
		depth = "Unknown: memory limit reached"
	case search.Stopped, search.Running:
		depth = "Unknown: the search was stopped"
	}
	return fmt.Sprintf("%s\nStart state:\n%s1. At what depth was the solution found?: %s\n"+
		"2. How many nodes were expanded?: %d\n3. How long did the search take?: %s\n",
		r.LongName(), Tiles(r.Problem.Start), depth, r.Expanded, text.Duration(r.Elapsed))
}

// SliderPath follows SliderResult with the moves, or with the parity that rules them out.
func SliderPath(r slider.Result) string {
	switch r.Outcome {
	case search.Found:
		return "Moves of the gap: " + cmp.Or(slider.Letters(r.Moves), "none") + "\n"
	case search.Exhausted:
		return slider.ParityOf(r.Problem.Start, r.Problem.Goal).Explain() + "\n"
	}
	return ""
}

// SliderJSON writes a result as one object. Line is left out if it is 0.
func SliderJSON(r slider.Result, line int) string {
	status := [...]string{
		search.Found: "solved", search.Exhausted: "unsolvable", search.Limit: "limit", search.Stopped: "stopped",
	}[r.Outcome]
	o := new(object).text("algorithm", r.Algorithm.Name)
	o.ints("start", r.Problem.Start.Tiles()).ints("goal", r.Problem.Goal.Tiles())
	o.text("status", status)
	if r.Outcome == search.Found {
		o.int("depth", int64(len(r.Moves))).text("moves", slider.Letters(r.Moves))
	} else {
		o.null("depth").null("moves")
	}
	o.int("expanded", r.Expanded).int("generated", r.Generated).int("max_frontier", r.MaxFrontier).seconds(r.Elapsed)
	if r.Algorithm.Informed {
		o.text("heuristic", r.Problem.Heuristic.String())
	}
	if line > 0 {
		o.int("line", int64(line))
	}
	return o.String()
}
