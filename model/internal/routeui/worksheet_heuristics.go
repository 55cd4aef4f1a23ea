package routeui

import (
	"context"
	"fmt"
	"slices"

	"boardwalk/model/internal/sheet"
	"boardwalk/solver/route"
	"boardwalk/solver/search"
	"boardwalk/solver/statespace"
)

const consistentRule = "h is consistent if h(G) = 0, and along every edge h falls by no more than the edge costs."

// oneWayGraph has its edges lead toward G, so that each is checked in one direction only.
func oneWayGraph(random *search.Random) sheetGraph {
	const nodes, edges = 6, 8
	g := randomGraph(random, nodes, edges)
	g.oneWay = true
	return g
}

// trueCosts runs uniform cost from each node.
func (g sheetGraph) trueCosts(ctx context.Context) (costs []int) {
	m := g.problem().Map
	for _, name := range g.names {
		from, _ := m.WithEnds(name, "") // the name is the map's own
		costs = append(costs, g.whole(uniformCost.solve(ctx, route.Problem{Map: from}).Solution.Cost))
	}
	return costs
}

func (g sheetGraph) edgeName(drop route.Drop) string {
	return g.names[drop.From] + " → " + g.names[drop.Edge.To]
}

// fall says what is wrong along an edge.
func (g sheetGraph) fall(drop route.Drop) string {
	const format = "Along %s, h falls from %d to %d, but the edge costs only %d"
	return fmt.Sprintf(format, g.edgeName(drop), g.h[drop.From], g.h[drop.Edge.To], g.whole(drop.Edge.Cost))
}

// mended lowers h at the start of the worst edge until no edge is at fault. No value can stay higher in a
// consistent h, so this is the greatest one that is nowhere above h.
func (g sheetGraph) mended(ctx context.Context) (mended sheetGraph, steps []string) {
	g = g.withH(slices.Clone(g.h))
	for {
		drop := g.problem().Audit(ctx).Inconsistent
		if drop == nil {
			return g, steps
		}
		cost, rest := g.whole(drop.Edge.Cost), g.h[drop.Edge.To]
		const format = "%s. Lower h(%s) to %d + %d = %d."
		steps = append(steps, fmt.Sprintf(format, g.fall(*drop), g.names[drop.From], cost, rest, cost+rest))
		g.h[drop.From] = cost + rest
	}
}

// guess takes up to some share off each true cost, and so is admissible.
func guess(random *search.Random, truth []int, percent int) (h []int) {
	for _, cost := range truth {
		h = append(h, cost-random.Below(cost*percent/100+1))
	}
	return h
}

// soundness is a verdict on a heuristic.
type soundness struct{ admissible, consistent bool }

// judgeHeuristics sets three heuristics with three different answers, and each has at most one fault of a kind.
// The verdicts are drawn from a larger stock, so that two of them do not give the third away.
func judgeHeuristics(ctx context.Context, random *search.Random) sheet.Exercise {
	const asked = 3
	verdicts := []soundness{{true, true}, {true, false}, {true, false}, {false, false}, {false, false}}
	search.Shuffle(random, verdicts)
	for {
		g := oneWayGraph(random).withH(nil)
		truth := g.trueCosts(ctx)
		var judged []sheetGraph
		var rows [][]string
		for _, verdict := range verdicts[:asked] {
			candidate, found := heuristicThatIs(ctx, random, g, truth, verdict)
			row, _ := candidate.verdict(ctx, "")
			if found && !slices.ContainsFunc(rows, func(other []string) bool { return slices.Equal(other, row) }) {
				judged = append(judged, candidate)
				rows = append(rows, row)
			}
		}
		if len(judged) == asked {
			return describeVerdicts(ctx, g, truth, judged)
		}
	}
}

// heuristicThatIs gives up after a while, since a graph may have no heuristic of some kind.
func heuristicThatIs(
	ctx context.Context, random *search.Random, g sheetGraph, truth []int, wanted soundness,
) (sheetGraph, bool) {
	const tries, percentOff, mostExcess = 30, 40, 2
	for range tries {
		g = g.withH(guess(random, truth, percentOff))
		if node := random.Below(len(truth)); !wanted.admissible && g.h[node] > 0 {
			g.h[node] = truth[node] + 1 + random.Below(mostExcess)
		}
		audit := g.problem().Audit(ctx)
		if (soundness{audit.Admissible(), audit.Consistent()}) == wanted && audit.Drops <= 1 {
			return g, true
		}
	}
	return g, false
}

func describeVerdicts(ctx context.Context, g sheetGraph, truth []int, judged []sheetGraph) sheet.Exercise {
	e := sheet.Exercise{
		Title: "Judge the heuristics",
		Task: "Find each node's true cost, which is that of its cheapest way to G. Then judge each heuristic. " +
			"For every “no”, name the node or the edge that shows it; there is just one.",
		Rules: []string{
			"Every edge goes one way. h is admissible if at no node is it more than the true cost.",
			consistentRule,
		},
	}
	values := sheet.Table{Columns: []sheet.Column{{Head: "node", Share: 2, Given: true}}}
	verdicts := sheet.Table{Columns: []sheet.Column{
		{Head: "heuristic", Share: 2, Given: true},
		{Head: "admissible?", Share: 2},
		{Head: "too high at", Share: 2},
		{Head: "consistent?", Share: 2},
		{Head: "falls too fast along", Share: 3},
	}}
	for i, candidate := range judged {
		name := fmt.Sprint("h", i+1)
		values.Columns = append(values.Columns, sheet.Column{Head: name, Share: 2, Given: true})
		row, why := candidate.verdict(ctx, name)
		verdicts.Rows = append(verdicts.Rows, row)
		e.Working = append(e.Working, why)
		e.Commands = append(e.Commands, candidate.inApp("The app's verdict on "+name, "--explain-h"))
	}
	values.Columns = append(values.Columns, sheet.Column{Head: "true cost", Share: 3})
	tags := map[statespace.State]string{}
	for _, node := range g.inOrder() {
		tags[node] = fmt.Sprint(truth[node])
		row := []string{g.names[node]}
		for _, candidate := range judged {
			row = append(row, fmt.Sprint(candidate.h[node]))
		}
		values.Rows = append(values.Rows, append(row, tags[node]))
	}
	picture := g.solvedAs(graphMarks{caption: "The dots give the true costs.", tagged: "true cost", tags: tags})
	e.Parts = []sheet.Part{{Pictures: []sheet.Picture{picture}, Beside: true, Table: values}, {Table: verdicts}}
	return e
}

// verdict judges the graph's h, as a row of the answer and in a sentence.
func (g sheetGraph) verdict(ctx context.Context, name string) (row []string, why string) {
	audit := g.problem().Audit(ctx)
	node, edge := "none", "none"
	why = name + " is nowhere above the true cost"
	if high := audit.TooHigh; high != nil {
		node = g.names[high.State]
		why = fmt.Sprintf("%s(%s) = %d, but the true cost is %d", name, node, g.h[high.State], g.whole(high.True))
	}
	if drop := audit.Inconsistent; drop != nil {
		edge = g.edgeName(*drop)
		why += ". " + g.fall(*drop) + "."
	} else {
		why += ", and along no edge does it fall by more than the cost."
	}
	return []string{name, sheet.YesNo(audit.Admissible()), node, sheet.YesNo(audit.Consistent()), edge}, why
}

// closedAStar never expands a node twice, so it needs a consistent h.
var closedAStar = sheetSearch{statespace.AStar, statespace.SkipExpanded,
	"This A* has a closed set. It takes the least f = g + h and adds every child, " +
		"but drops a node that it has expanded before. It ends when it takes G."}

// mendHeuristic wants the fault to matter: A* with a closed set misses the cheapest path until h is mended.
func mendHeuristic(ctx context.Context, random *search.Random) sheet.Exercise {
	const triesOnAGraph, percentOff, mostSteps = 8, 75, 2
	for {
		g := oneWayGraph(random)
		truth := g.trueCosts(ctx)
		for range triesOnAGraph {
			g = g.withH(guess(random, truth, percentOff))
			problem := g.problem()
			misled := closedAStar.solve(ctx, problem)
			if g.whole(misled.Solution.Cost) == truth[problem.Map.Start()] || problem.Audit(ctx).Drops != 1 {
				continue
			}
			mended, steps := g.mended(ctx)
			if len(steps) <= mostSteps && !hasTwinEntries(g) && !hasTwinEntries(mended) {
				return describeMending(ctx, g, mended, steps)
			}
		}
	}
}

// hasTwinEntries reports whether two ways to one node ever wait with the same g, a tie that no name can break.
func hasTwinEntries(g sheetGraph) bool {
	for _, turn := range watchFrontier(g, closedAStar).turns {
		for i, node := range turn.Frontier {
			isTwin := func(other statespace.Node) bool { return other.State == node.State && other.G == node.G }
			if slices.ContainsFunc(turn.Frontier[:i], isTwin) {
				return true
			}
		}
	}
	return false
}

func describeMending(ctx context.Context, g, mended sheetGraph, steps []string) sheet.Exercise {
	drop := *g.problem().Audit(ctx).Inconsistent
	values := sheet.Table{Columns: []sheet.Column{
		{Head: "node", Share: 1, Given: true}, {Head: "h", Share: 1, Given: true}, {Head: "mended h", Share: 2},
	}}
	for _, node := range g.inOrder() {
		values.Rows = append(values.Rows, []string{g.names[node], fmt.Sprint(g.h[node]), fmt.Sprint(mended.h[node])})
	}
	runs := resultsTable("A* with")
	e := sheet.Exercise{
		Title: "Mend the heuristic",
		Task: "This h is admissible, but one edge makes it inconsistent. Name the edge, and mend h. " +
			"Then run A* from S before and after.",
		Rules: []string{
			"Every edge goes one way. " + consistentRule,
			"To mend h, raise no value, and lower each by as little as you can, so that h is consistent.",
			closedAStar.rule + " G does not count as expanded. " + tiesRule,
		},
		Working: steps,
	}
	for i, name := range []string{"h", "mended h"} {
		graph := []sheetGraph{g, mended}[i]
		r := closedAStar.solve(ctx, graph.problem())
		runs.Rows = append(runs.Rows, graph.resultRow(name, r))
		e.Working = append(e.Working, "With "+name+", "+graph.reasons(r)+".")
		e.Commands = append(e.Commands, graph.inApp("In the app, with "+name, closedAStar.flags()))
	}
	fault := []statespace.State{drop.From, drop.Edge.To}
	picture := g.solvedAs(graphMarks{caption: "The dashed edge is at fault.", fault: fault})
	e.Parts = []sheet.Part{{
		Pictures: []sheet.Picture{picture},
		Beside:   true,
		Table:    values,
		Blanks:   []sheet.Blank{{Label: "The edge at fault", Answer: g.edgeName(drop)}},
	}, {Table: runs}}
	return e
}
