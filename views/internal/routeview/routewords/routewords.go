// Package routewords has what Route says alike on the screen and in a command's text.
package routewords

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"boardwalk/solver/route"
	"boardwalk/solver/search"
	"boardwalk/solver/statespace"
	"boardwalk/solver/text"
)

// Names lists the names of some states.
func Names(m *route.Map, states []statespace.State) []string {
	names := make([]string, len(states))
	for i, state := range states {
		names[i] = m.Name(state)
	}
	return names
}

// Join lists names. A square's has a comma of its own.
func Join(m *route.Map, names []string) string {
	switch {
	case len(names) == 0:
		return "none"
	case m.IsGrid():
		return strings.Join(names, " ")
	}
	return strings.Join(names, ", ")
}

// Ends names the start and the goals: "Arad to Bucharest".
func Ends(m *route.Map) string { return m.Name(m.Start()) + " to " + Goals(m) }

// Goals names the goals, or counts them if they are many.
func Goals(m *route.Map) string {
	goals := m.Goals()
	if len(goals) > 3 {
		return "one of " + text.Count(len(goals), "goal")
	}
	return text.List(Names(m, goals), "or")
}

// Rounds splits the order of expansion into the rounds of a deepening search. Any other has one.
func Rounds(r statespace.Result) (rounds [][]statespace.State) {
	states := r.History.States
	if len(r.History.Rounds) == 0 {
		return [][]statespace.State{states}
	}
	for _, first := range slices.Backward(r.History.Rounds) {
		rounds = append(rounds, states[first:])
		states = states[:first]
	}
	slices.Reverse(rounds)
	return rounds
}

// Arrows writes a way. One that would be wider than so many characters loses its middle.
func Arrows(m *route.Map, way []statespace.State, width int) string {
	const arrow = " → "
	if len(way) <= width {
		if whole := strings.Join(Names(m, way), arrow); len(way) <= 3 || utf8.RuneCountInString(whole) <= width {
			return whole
		}
	}
	var brief string
	for ends := min(len(way)/2-1, width); ends > 0; ends-- {
		brief = strings.Join(slices.Concat(Names(m, way[:ends]), []string{"…"}, Names(m, way[len(way)-ends:])), arrow)
		if utf8.RuneCountInString(brief) <= width {
			break
		}
	}
	return brief
}

// Ending says why a search ended without a path.
func Ending(p route.Problem, r statespace.Result) string {
	const longestCycle = 44
	expanded := text.Count(r.Expanded, "node")
	switch r.Outcome {
	case search.Exhausted:
		return fmt.Sprintf("No solution: no path leads from %s.", Ends(p.Map))
	case search.Stuck:
		const format = "Endless: a tree search remembers nothing, so this one would go round %s for ever. " +
			"Another rule for skipping ends it."
		return fmt.Sprintf(format, Arrows(p.Map, r.Cycle, longestCycle))
	case search.Limit:
		said := fmt.Sprintf("Limit reached: the search filled its memory after expanding %s", expanded)
		if r.Cycle != nil {
			return fmt.Sprintf("%s, and went round %s.", said, Arrows(p.Map, r.Cycle, longestCycle))
		}
		return said + ", which says nothing about a solution."
	}
	return fmt.Sprintf("%s was stopped after expanding %s.", p.Title(r.Algorithm), expanded)
}

// Heads names the columns of Cells.
var Heads = []string{"cost", "cheapest", "expanded", "moves", "peak", "time"}

var withoutCost = map[search.Outcome]string{
	search.Running: "…", search.Exhausted: "none", search.Stuck: "endless", search.Limit: "limit",
	search.Stopped: "stopped",
}

// Cells writes one row of a comparison.
func Cells(r statespace.Result, audit route.Audit) []string {
	cost, moves := withoutCost[r.Outcome], "-"
	if r.Outcome == search.Found {
		cost = r.Amount(r.Solution.Cost)
		moves = text.Number(len(r.Solution.Edges))
	}
	expanded, peak := text.Number(r.Expanded), text.Number(r.MaxFrontier)
	return []string{cost, Cheapest(r, audit), expanded, moves, peak, text.Duration(r.Elapsed)}
}

// Cheapest says whether a result's path is a cheapest one.
func Cheapest(r statespace.Result, audit route.Audit) string {
	if r.Outcome != search.Found || !audit.Reachable {
		return "-"
	}
	return YesNo(r.Solution.Cost == audit.Cheapest)
}

// YesNo writes an answer.
func YesNo(yes bool) string {
	if yes {
		return "yes"
	}
	return "no"
}
