package routeui

import (
	"context"
	"strconv"

	"boardwalk/model/internal/sheet"
	"boardwalk/solver/route"
	"boardwalk/solver/statespace"
)

// The rules that several exercises state.
const (
	bothWaysRule = "Every edge goes both ways. The search starts at S. " +
		"It ends when G is taken, not when G is first seen, and G does not count as expanded."
	cheaperRule = "A child is skipped if it was reached before at no greater g. A cheaper way replaces the old one."
	tiesRule    = "A tie goes to the name that is first in the alphabet."
)

// sheetSearch is a search under the rules that a sheet states for it.
type sheetSearch struct {
	statespace.Algorithm
	skip statespace.Skip
	rule string
}

var (
	breadthFirst = sheetSearch{statespace.BFS, statespace.SkipReached,
		"Breadth first takes the oldest node. It adds children in alphabetical order, but none that was added before."}
	depthFirst = sheetSearch{statespace.DFS, statespace.SkipExpanded,
		"Depth first goes on to the alphabetically first neighbour that has not been expanded, " +
			"and backs up if there is none."}
	uniformCost = sheetSearch{statespace.UniformCost, statespace.SkipReached,
		"Uniform cost takes the node with the least g, the cost of the way from S."}
	greedy = sheetSearch{statespace.Greedy, statespace.SkipReached,
		"Greedy search takes the node with the least h. It adds no child that was added before, however cheap."}
	aStar = sheetSearch{statespace.AStar, statespace.SkipReached,
		"A* takes the node with the least f = g + h, where g is the cost of the way from S."}
)

func (s sheetSearch) on(p route.Problem) statespace.Problem {
	p.Rules = s.Follows(statespace.Rules{Skip: s.skip, Ties: statespace.Alphabetical})
	return p.ToSearch()
}

func (s sheetSearch) solve(ctx context.Context, p route.Problem) statespace.Result {
	return s.Solve(ctx, s.on(p), nil)
}

// flags make the app follow the sheet's rules.
func (s sheetSearch) flags() string {
	flags := "--algorithm " + s.Name
	if s.skip != statespace.SkipReached {
		flags += " --skip " + s.skip.String()
	}
	if s.HasTies {
		flags += " --ties alphabetical"
	}
	return flags
}

// searchMarks shows a search's order of expansion and its path.
func searchMarks(r statespace.Result) graphMarks {
	const caption = "The dots give the order of expansion, and the heavy line is the path."
	tags := map[statespace.State]string{}
	for place, node := range r.History.States {
		tags[node] = strconv.Itoa(place + 1)
	}
	return graphMarks{caption: caption, tagged: "expanded", tags: tags, path: r.Path()}
}

func (g sheetGraph) pathBlanks(r statespace.Result) []sheet.Blank {
	return []sheet.Blank{
		{Label: "The path found", Answer: sheet.List(g.namesOf(r.Path()))},
		{Label: "Its cost", Answer: strconv.Itoa(g.whole(r.Solution.Cost))},
	}
}

// resultsTable has a row for each run of a search, which its first column names.
func resultsTable(head string) sheet.Table {
	return sheet.Table{Columns: []sheet.Column{
		{Head: head, Share: 3, Given: true},
		{Head: "order of expansion", Share: 6},
		{Head: "path", Share: 5},
		{Head: "cost", Share: 2},
	}}
}

func (g sheetGraph) resultRow(name string, r statespace.Result) []string {
	order, path := sheet.List(g.namesOf(r.History.States)), sheet.List(g.namesOf(r.Path()))
	return []string{name, order, path, strconv.Itoa(g.whole(r.Solution.Cost))}
}
