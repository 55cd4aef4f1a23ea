package graph

import "strings"

// frontierLines are the numbers of the lines that light, from 1.
type frontierLines struct{ loop, take, goal, drop, children, skip, add int }

// frontierCode writes the loop of frontier_search.go with only the lines that the rules call for.
func (n narrator[S]) frontierCode() (code []string, lines frontierLines) {
	write := func(depth int, line string) (number int) {
		code = append(code, strings.Repeat("  ", depth)+line)
		return len(code)
	}
	const goalTest = "if it is the goal: stop"
	lines.loop = write(0, "while the frontier is not empty:")
	lines.take = write(1, strings.Replace(n.strategy.take, "g + h", n.rules.Weight.Formula(), 1))
	if n.rules.GoalTest == OnExpand {
		lines.goal = write(1, goalTest)
	}
	if n.rules.Skip == SkipExpanded {
		lines.drop = write(1, "if it was expanded: drop it")
	}
	if n.rules.DepthLimit.IsSet() {
		lines.children = write(1, "for each child within the limit:")
	} else {
		lines.children = write(1, "for each child:")
	}
	if n.rules.GoalTest == OnGenerate {
		lines.goal = write(2, goalTest)
	}
	if skip := n.skipLine(); skip != "" {
		lines.skip = write(2, skip)
		lines.add = write(2, "else "+n.strategy.add)
	} else {
		lines.add = write(2, n.strategy.add)
	}
	return code, lines
}

// skipLine is empty if every child is added.
func (n narrator[S]) skipLine() string {
	switch {
	case n.rules.Skip == SkipReached && n.strategy.takesCheaperWays(n.rules):
		return "if seen as cheaply: skip it"
	case n.rules.Skip == SkipReached:
		return "if it was seen: skip it"
	case n.rules.Skip == SkipCycles:
		return "if it is on its own path: skip it"
	}
	return ""
}
