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
	return fmt.Sprintf("gap %s, on %s", rules.Order, rules.GoalTest)
}

// RulesOf names the counting rules that an algorithm follows.
func RulesOf(algorithm slider.Algorithm, rules slider.Rules) string {
	if algorithm.GoalTests {
		return fmt.Sprintf("gap %s, test on %s", rules.Order, rules.GoalTest)
	}
	return "gap order " + rules.Order.String()
}

// PresetWarning names a start that is a preset and warns of it, if the goal is not the one that it is named for.
func PresetWarning(problem slider.Problem) (name, warning string) {
	name = slider.PresetName(problem.Start)
	if name == "" || !slider.UpsetsPresets(problem.Goal) {
		return "", ""
	}
	warning = fmt.Sprintf("This board is %s only for the usual goal", name)
	if !slider.ParityOf(problem.Start, problem.Goal).Solvable() {
		warning += ": it cannot reach this one"
	}
	return name, warning + "."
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
	case r.AtLeast > 0 && r.Outcome != search.CutOff:
		return text.Number(r.AtLeast) + "+"
	}
	return [...]string{
		search.Running: "-", search.Exhausted: "none", search.Stopped: "stopped", search.Limit: "limit",
		search.CutOff: "cut off", search.Stuck: "endless",
	}[r.Outcome]
}

// AtLeast is the bound that a search has proved: "at least 64 moves".
func AtLeast(r slider.Result) string { return "at least " + text.Count(r.AtLeast, "move") }

// Promise says what the path of A* or IDA* is worth, where it did not promise a shortest one.
// For any other result it is empty.
func Promise(r slider.Result) string {
	if r.Outcome != search.Found || !r.Algorithm.Shortest || r.Shortest() {
		return ""
	}
	if r.Proved() {
		return "Shortest: the search's own bound leaves no room for a shorter path."
	}
	if !r.Problem.Admissible() {
		return "Not surely shortest: your h is not admissible."
	}
	if r.LosesPromise() {
		const format = "Not surely shortest: a closed set needs a consistent h, and %s is not."
		return fmt.Sprintf(format, r.Problem.Heuristic)
	}
	return fmt.Sprintf("Not surely shortest: it is at most %s times the shortest, which has %s.",
		r.Problem.Weight, AtLeast(r))
}

// TakingLong begins the advice about a slow search, with what that has proved.
func TakingLong(r slider.Result) string {
	said, proved := "A shortest path is taking a while", ": it has "
	if !r.Shortest() {
		said, proved = "This search is taking a while", ": a path has "
	}
	if r.AtLeast > 0 {
		said += proved + AtLeast(r)
	}
	return said
}

// QuickWay tells the user of a command what to do about a slow search.
func QuickWay(r slider.Result) string {
	algorithm, quick := slider.QuickWay(r.Problem)
	skip := ""
	if r.Problem.Skip != quick.Skip {
		skip = " --skip " + quick.Skip.String()
	}
	return fmt.Sprintf("%s. The quick way, to a path at most %s times as long, is\n"+
		"  --algorithm %s --heuristic %s --weight %s%s",
		TakingLong(r), quick.Weight, algorithm, quick.Heuristic, quick.Weight, skip)
}

// Ending says why a search ended without a path.
func Ending(r slider.Result) string {
	expanded := text.Count(r.Expanded, "state")
	switch {
	case r.Outcome == search.Stopped && r.AtLeast > 0:
		return fmt.Sprintf("%s was stopped after expanding %s. A path has %s.", r.Name(), expanded, AtLeast(r))
	case r.Outcome == search.Stopped:
		return fmt.Sprintf("%s was stopped after expanding %s.", r.Name(), expanded)
	case r.Outcome == search.CutOff:
		return fmt.Sprintf("Cut off: the goal lies deeper than the limit of %s. Raise the limit to find it.",
			text.Count(r.Problem.DepthLimit.Moves(), "move"))
	case r.Outcome == search.Limit:
		return "Limit reached: " + memoryAdvice(r)
	case r.Outcome == search.Stuck:
		return fmt.Sprintf("Endless: a tree search remembers nothing, so this one would %s for ever. "+
			"Another rule for skipping ends it.", lap(r.Cycle))
	case r.ByParity:
		return "No solution: parity shows it without a search."
	case r.Expanded != slider.Reachable(r.Problem.Start.Shape):
		return fmt.Sprintf("No solution: %s ran out of states after expanding %s.", r.Name(), text.Number(r.Expanded))
	}
	return fmt.Sprintf("No solution: all %s that it can reach were expanded.", expanded)
}

// lap says what a search does each time round a cycle.
func lap(cycle []slider.Board) string {
	if moves := len(cycle) - 1; moves > 2 {
		return "repeat the same " + text.Count(moves, "move")
	}
	return fmt.Sprintf("slide tile %d back and forth", cycle[1].Tile(cycle[0].Find(slider.Gap)))
}

func memoryAdvice(r slider.Result) string {
	if r.Problem.Heuristic == slider.Pattern && r.Expanded == 0 {
		return "the pattern databases need more than 32 MiB of memory. Try idastar with linear-conflict."
	}
	advice := "Try idastar, which keeps only one path, or astar with a weight."
	if r.Problem.Weight.IsSet() && r.Expanded > 0 {
		advice = "Try a larger weight."
	}
	if r.Problem.Forgets() {
		advice = "Try the usual rule for skipping, reached."
	}
	memory := text.Bytes(search.Memory(r.Problem.Memory))
	return fmt.Sprintf("%s filled its %s of memory before it could tell. %s", r.Name(), memory, advice)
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
	case search.CutOff:
		depth = "Unknown: cut off by the depth limit"
	case search.Stuck:
		depth = "Unknown: the search would never end"
	case search.Stopped, search.Running:
		depth = "Unknown: the search was stopped"
	}
	return fmt.Sprintf("%s\nStart state:\n%s1. At what depth was the solution found?: %s\n"+
		"2. How many nodes were expanded?: %d\n3. How long did the search take?: %s\n",
		r.LongName(), Tiles(r.Problem.Start), depth, r.Expanded, text.Duration(r.Elapsed))
}

// SliderPath follows SliderResult with the moves and their promise, or with the reason that there are none.
func SliderPath(r slider.Result) string {
	switch r.Outcome {
	case search.Found:
		moves := "Moves of the gap: " + cmp.Or(slider.Letters(r.Moves), "none") + "\n"
		if promise := Promise(r); promise != "" {
			return moves + promise + "\n"
		}
		return moves
	case search.CutOff, search.Stuck:
		return Ending(r) + "\n"
	case search.Stopped:
		if r.AtLeast > 0 {
			return "A path has " + AtLeast(r) + ".\n"
		}
	case search.Exhausted:
		return slider.ParityOf(r.Problem.Start, r.Problem.Goal).Explain() + "\n"
	}
	return ""
}

// SliderJSON writes a result as one object. Line is left out if it is 0.
func SliderJSON(r slider.Result, line int) string {
	status := [...]string{
		search.Found: "solved", search.Exhausted: "unsolvable", search.Limit: "limit", search.Stopped: "stopped",
		search.CutOff: "cut-off", search.Stuck: "endless",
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
	if r.Problem.Weight.IsSet() {
		o.raw("weight", r.Problem.Weight.String())
	}
	if r.Algorithm.Shortest && !r.Shortest() {
		o.raw("surely_shortest", fmt.Sprint(r.Proved()))
	}
	usual := r.Problem.WithUsualRules()
	if r.Problem.Skip != usual.Skip {
		o.text("skip", r.Problem.Skip.String())
	}
	if r.Problem.Ties != usual.Ties {
		o.text("ties", r.Problem.Ties.String())
	}
	if r.Outcome == search.Stuck {
		var boards [][]int
		for _, board := range r.Cycle {
			boards = append(boards, board.Tiles())
		}
		encoded(o, "cycle", boards)
	}
	if r.Problem.DepthLimit.IsSet() {
		o.int("depth_limit", int64(r.Problem.DepthLimit.Moves()))
	}
	if r.AtLeast > 0 && (r.Outcome != search.Found || !r.Shortest()) {
		o.int("at_least", int64(r.AtLeast))
	}
	if line > 0 {
		o.int("line", int64(line))
	}
	return o.String()
}
