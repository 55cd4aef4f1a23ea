package routeui

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"boardwalk/model/internal/sheet"
	"boardwalk/solver/search"
	"boardwalk/solver/statespace"
)

// orderUninformed wants three orders and three paths, of which only uniform cost's is the cheapest.
func orderUninformed(ctx context.Context, random *search.Random) sheet.Exercise {
	const nodes, edges = 8, 11
	searches := []sheetSearch{breadthFirst, depthFirst, uniformCost}
	for {
		g := randomGraph(random, nodes, edges).withH(nil)
		results := solveAll(ctx, g, searches)
		if allDiffer(results, expansions) && allDiffer(results, statespace.Result.Path) {
			return describeOrders(g, searches, results, "For uniform cost: ")
		}
	}
}

// orderInformed wants greedy search to miss the cheapest path, and A* to find it with less work than uniform cost.
func orderInformed(ctx context.Context, random *search.Random) sheet.Exercise {
	const nodes, edges = 8, 11
	searches := []sheetSearch{uniformCost, greedy, aStar}
	for {
		g := randomGraph(random, nodes, edges)
		results := solveAll(ctx, g, searches)
		blind, hasty, best := results[0], results[1], results[2]
		differInWork := hasty.Expanded < best.Expanded && best.Expanded < blind.Expanded
		if differInWork && hasty.Solution.Cost > best.Solution.Cost {
			return describeOrders(g, searches, results, "For uniform cost and A*: ")
		}
	}
}

func solveAll(ctx context.Context, g sheetGraph, searches []sheetSearch) (results []statespace.Result) {
	problem := g.problem()
	for _, s := range searches {
		results = append(results, s.solve(ctx, problem))
	}
	return results
}

func expansions(r statespace.Result) []statespace.State { return r.History.States }

func allDiffer(results []statespace.Result, nodesOf func(statespace.Result) []statespace.State) bool {
	for i, result := range results {
		for _, other := range results[:i] {
			if slices.Equal(nodesOf(result), nodesOf(other)) {
				return false
			}
		}
	}
	return true
}

func describeOrders(g sheetGraph, searches []sheetSearch, results []statespace.Result, byCost string) sheet.Exercise {
	const smallScale = 0.72
	e := sheet.Exercise{
		Title: "Give each search's order of expansion",
		Task: "Run each search on this graph. Give the nodes in the order in which it expands them, " +
			"and the path by which it comes to take G.",
		Rules: []string{bothWaysRule},
	}
	table := resultsTable("search")
	for i, s := range searches {
		r := results[i]
		e.Rules = append(e.Rules, s.rule)
		table.Rows = append(table.Rows, g.resultRow(s.Title, r))
		e.Working = append(e.Working, s.Title+": "+g.reasons(r)+".")
		e.Commands = append(e.Commands, g.inApp(s.Title+" in the app", s.flags()))
	}
	e.Rules = append(e.Rules, byCost+strings.ToLower(cheaperRule[:1])+cheaperRule[1:], tiesRule)

	// The key's large picture shows the last search, and a small one each of the others.
	last := len(searches) - 1
	marks := searchMarks(results[last])
	marks.caption = searches[last].Title + ". " + marks.caption
	marks.tagged = "expanded by " + searches[last].Title
	others := sheet.Part{OnlyKey: true}
	for i, s := range searches[:last] {
		small := sheet.Drawing{Caption: s.Title, Figure: g.withH(nil).figure(smallScale, searchMarks(results[i]))}
		others.Pictures = append(others.Pictures, sheet.Picture{Drawing: small})
	}
	e.Parts = []sheet.Part{{Pictures: []sheet.Picture{g.solvedAs(marks)}, Table: table}, others}
	return e
}

// reasons gives each expanded node with what made it the next: its number, or else the node that it came from.
func (g sheetGraph) reasons(r statespace.Result) string {
	var reasons []string
	for place, node := range r.History.States[1:] {
		cost := g.whole(r.History.G[place+1])
		var reason string
		switch r.Basis {
		case statespace.ByG:
			reason = fmt.Sprint("g = ", cost)
		case statespace.ByH:
			reason = fmt.Sprint("h = ", g.h[node])
		case statespace.ByF:
			reason = fmt.Sprintf("f = %d + %d = %d", cost, g.h[node], cost+g.h[node])
		default:
			reason = "from " + g.names[r.History.States[r.History.Parents[place+1]-1]]
		}
		reasons = append(reasons, fmt.Sprintf("%s (%s)", g.names[node], reason))
	}
	return "after S come " + strings.Join(reasons, ", ") + ", and then G is taken"
}
