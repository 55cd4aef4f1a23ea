package routeui

import (
	"context"
	"fmt"
	"slices"

	"boardwalk/model/internal/sheet"
	"boardwalk/solver/search"
	"boardwalk/solver/statespace"
)

func fillUniformCost(ctx context.Context, random *search.Random) sheet.Exercise {
	const nodes, edges = 7, 10
	for {
		g := randomGraph(random, nodes, edges).withH(nil)
		if run := watchFrontier(g, uniformCost); run.isInstructive() {
			return run.describe(ctx, "its g")
		}
	}
}

func fillAStar(ctx context.Context, random *search.Random) sheet.Exercise {
	const nodes, edges = 8, 11
	for {
		g := randomGraph(random, nodes, edges)
		run := watchFrontier(g, aStar)
		if run.isInstructive() && len(run.turns) < len(watchFrontier(g, uniformCost).turns) {
			return run.describe(ctx, "g+h=f")
		}
	}
}

// The lines of a table.
const leastTurns, mostTurns = 5, 7

// frontierRun is a search, seen after each node that it takes.
type frontierRun struct {
	graph    sheetGraph
	search   sheetSearch
	turns    []statespace.Snapshot // the last takes the goal
	replaces []string              // a sentence on each cheaper way
}

func watchFrontier(g sheetGraph, s sheetSearch) frontierRun {
	run := frontierRun{graph: g, search: s}
	problem := s.on(g.problem())
	traced := s.For(problem)
	traced.Trace(problem, 1, func(f search.Frame[statespace.Snapshot]) bool {
		child, isChild := f.State.Latest()
		if !isChild {
			run.turns = append(run.turns, f.State)
			return true
		}
		run.turns[len(run.turns)-1] = f.State
		if child.Fate == statespace.Cheaper {
			const format = "Expanding %s finds a cheaper way to %s: g = %d + %d = %d, in place of %d."
			parent := f.State.Current
			run.replaces = append(run.replaces, fmt.Sprintf(format, g.names[parent.State], g.names[child.State],
				g.whole(parent.G), g.whole(child.G-parent.G), g.whole(child.G), g.whole(f.State.EarlierG)))
		}
		return true
	})
	return run
}

// goalWaits reports whether the goal was in the frontier while another node was taken.
func (r frontierRun) goalWaits() bool {
	goal := r.turns[len(r.turns)-1].Current.State
	return slices.Contains(r.turns[len(r.turns)-3].AllWaiting, goal)
}

// isInstructive wants both of the usual slips to change the table: keeping a dearer way, and stopping too soon.
func (r frontierRun) isInstructive() bool {
	return len(r.turns) >= leastTurns && len(r.turns) <= mostTurns && r.replaces != nil && r.goalWaits()
}

func (r frontierRun) entry(node statespace.Node) string {
	name, g, h := r.graph.names[node.State], r.graph.whole(node.G), r.graph.whole(node.H)
	if r.search.Informed {
		return fmt.Sprintf("%s %d+%d=%d", name, g, h, g+h)
	}
	return fmt.Sprintf("%s %d", name, g)
}

func (r frontierRun) describe(ctx context.Context, numbers string) sheet.Exercise {
	g := r.graph
	table := sheet.Table{
		Columns: []sheet.Column{
			{Head: "node taken", Share: 1},
			{Head: "the frontier after it is expanded, with the next to be taken first", Share: 4},
		},
		Examples: 1,
		Room:     mostTurns + 1,
	}
	for _, turn := range r.turns {
		var waiting []string
		for _, node := range turn.Frontier {
			waiting = append(waiting, r.entry(node))
		}
		frontier := sheet.List(waiting)
		if turn.Solution != nil {
			frontier = "stop"
		}
		table.Rows = append(table.Rows, []string{r.entry(turn.Current), frontier})
	}
	result := r.search.solve(ctx, g.problem())
	const waits = "G is in the frontier before %s is taken, but the search ends only when G itself is taken."
	return sheet.Exercise{
		Title: r.search.Title + ": fill in the frontier table",
		Task: "Write a line for each node that is taken, up to G. Write each node with " + numbers +
			", as in the first line. Some lines may stay empty.",
		Rules: []string{bothWaysRule, r.search.rule + " " + tiesRule, cheaperRule},
		Parts: []sheet.Part{{
			Pictures: []sheet.Picture{g.solvedAs(searchMarks(result))},
			Table:    table,
			Blanks:   g.pathBlanks(result),
		}},
		Working: append(r.replaces, fmt.Sprintf(waits, g.names[r.turns[len(r.turns)-2].Current.State])),
		Commands: []sheet.Command{
			g.inApp("In the app, where the arrow keys step through these lines", r.search.flags()+" --mode trace"),
		},
	}
}
