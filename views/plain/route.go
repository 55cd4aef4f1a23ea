package plain

import (
	"fmt"
	"math/big"
	"strings"

	"boardwalk/solver/route"
	"boardwalk/solver/search"
	"boardwalk/solver/statespace"
	"boardwalk/solver/text"
	"boardwalk/solver/tree"
	"boardwalk/views/internal/routeview/routewords"
)

// RouteResult writes a search's answer, with the order of expansion that an exam asks for.
func RouteResult(p route.Problem, r statespace.Result, audit route.Audit) string {
	var out strings.Builder
	fmt.Fprintf(&out, "%s from %s (%s)\n", p.Title(r.Algorithm), routewords.Ends(p.Map), p.RulesOf(r.Algorithm))
	if r.Outcome == search.Found {
		fmt.Fprintf(&out, "Path: %s\n", strings.Join(routewords.Names(p.Map, r.Path()), " -> "))
		fmt.Fprintf(&out, "Cost: %s%s\n", r.Amount(r.Solution.Cost), againstCheapest(r, audit))
	} else {
		out.WriteString(routewords.Ending(p, r) + "\n")
	}
	fmt.Fprintf(&out, "Nodes expanded: %d\n", r.Expanded)
	if r.Outcome != search.Limit {
		out.WriteString(expansionLines(p.Map, r))
	}
	if r.Algorithm.Informed && p.Heuristic.Guesses(p.Map) {
		out.WriteString(audit.Verdict() + "\n")
	}
	return out.String()
}

func againstCheapest(r statespace.Result, audit route.Audit) string {
	if !audit.Reachable || audit.Cheapest == r.Solution.Cost {
		return ""
	}
	return " (the cheapest path costs " + r.Amount(audit.Cheapest) + ")"
}

// expansionLines has a line for each round of a deepening search.
func expansionLines(m *route.Map, r statespace.Result) (lines string) {
	const mostListed = 1000
	if r.Expanded > mostListed {
		return fmt.Sprintf("The order of expansion has over %s nodes; --json lists them.\n", text.Number(mostListed))
	}
	for i, round := range routewords.Rounds(r) {
		label := "Order of expansion"
		if r.Algorithm.Deepening {
			label = fmt.Sprint("Round ", i+1)
		}
		lines += label + ": " + routewords.Join(m, routewords.Names(m, round)) + "\n"
	}
	return lines
}

var routeStatuses = map[search.Outcome]string{
	search.Found: "solved", search.Exhausted: "unsolvable", search.Limit: "limit", search.Stopped: "stopped",
	search.Stuck: "endless",
}

// routeObject has the fields that every answer has.
func routeObject(p route.Problem, r statespace.Result) *object {
	o := new(object).text("algorithm", r.Algorithm.Name).text("status", routeStatuses[r.Outcome])
	if r.Outcome == search.Found {
		o.raw("cost", exactNumber(r.Measure, r.Solution.Cost))
	} else {
		o.null("cost")
	}
	o.int("expanded", r.Expanded).int("generated", r.Generated).seconds(r.Elapsed)
	if r.Algorithm.Informed {
		o.text("heuristic", p.Heuristic.On(p.Map).String())
	}
	if weight := r.Algorithm.Follows(p.Rules).Weight; weight.IsSet() {
		o.raw("weight", weight.String())
	}
	return o
}

// exactNumber writes typed decimals as they add up, and a multiple of √2 with eight of them.
func exactNumber(m statespace.Measure, cost statespace.Cost) string {
	fraction := big.NewRat(int64(cost), int64(m.Unit))
	places, ends := fraction.FloatPrec()
	if !ends {
		places = 8
	}
	return fraction.FloatString(places)
}

// RouteJSON writes a result as one object.
func RouteJSON(p route.Problem, r statespace.Result) string {
	o := routeObject(p, r).int("max_frontier", r.MaxFrontier)
	if r.Outcome == search.Found {
		encoded(o, "path", routewords.Names(p.Map, r.Path()))
	} else {
		o.null("path")
	}
	if r.Outcome == search.Limit { // there are many millions
		o.null("expansions")
	} else {
		encoded(o, "expansions", routewords.Names(p.Map, r.History.States))
	}
	if r.Outcome == search.Stuck {
		encoded(o, "cycle", routewords.Names(p.Map, r.Cycle))
	}
	return o.String()
}

// RouteScenario writes the answer to one scenario, as a line of text or of JSON.
func RouteScenario(p route.Problem, s route.Scenario, r statespace.Result, asJSON bool) string {
	start, goal := p.Map.Name(s.Start), p.Map.Name(s.Goal)
	if asJSON {
		o := routeObject(p, r).int("line", int64(s.Line)).text("start", start).text("goal", goal)
		return encoded(o, "published", s.Published).String()
	}
	answer := routeStatuses[r.Outcome]
	if r.Outcome == search.Found {
		answer = fmt.Sprintf("cost %s (published %.2f)", r.Amount(r.Solution.Cost), s.Published)
	}
	return fmt.Sprintf("Line %d: %s to %s: %s, %s expanded\n", s.Line, start, goal, answer, text.Number(r.Expanded))
}

// RouteTable writes a comparison.
func RouteTable(p route.Problem, results []statespace.Result, audit route.Audit) string {
	rows := [][]string{append([]string{"search"}, routewords.Heads...)}
	for _, r := range results {
		rows = append(rows, append([]string{p.Title(r.Algorithm)}, routewords.Cells(r, audit)...))
	}
	return fmt.Sprintf("From %s (%s)\n%s", routewords.Ends(p.Map), p.RulesOf(statespace.AStar), table(rows))
}

// RouteRowJSON writes one row of a comparison.
func RouteRowJSON(p route.Problem, r statespace.Result, audit route.Audit) string {
	o := routeObject(p, r).int("max_frontier", r.MaxFrontier)
	if r.Outcome != search.Found || !audit.Reachable {
		return o.null("cheapest").String()
	}
	return o.raw("cheapest", fmt.Sprint(r.Solution.Cost == audit.Cheapest)).String()
}

// RouteTree writes a node as its name and its costs.
func RouteTree(m *route.Map, t *statespace.Tree) Tree {
	name := func(id tree.ID) string { return m.Name(t.State(id)) }
	costs := func(id tree.ID) string {
		node := t.Node(id)
		words := "g=" + t.Measure.Amount(node.G)
		if t.Measure.Basis.Informed() {
			words += " h=" + t.Measure.Amount(node.H)
		}
		if t.Measure.Basis == statespace.ByF {
			words += " f=" + t.Measure.Sum(node.G, node.H)
		}
		if t.Parent(id) == tree.None {
			if bound, deepening := t.Bound(id); deepening {
				return "bound=" + bound + "  " + words
			}
		}
		return words
	}
	return Tree{
		Tree:  t.Tree,
		words: func(id tree.ID) string { return name(id) + "  " + costs(id) },
		rows:  func(id tree.ID) []string { return []string{name(id), costs(id)} },
		json:  func(id tree.ID) string { return toJSON(name(id)) },
	}
}

// RouteEnding says why a search ended without a path.
func RouteEnding(p route.Problem, r statespace.Result) string { return routewords.Ending(p, r) }
