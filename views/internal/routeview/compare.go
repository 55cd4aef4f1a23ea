package routeview

import (
	"slices"

	"boardwalk/solver/route"
	"boardwalk/solver/search"
	"boardwalk/solver/statespace"
	"boardwalk/solver/text"
	"boardwalk/views/internal/canvas"
	"boardwalk/views/internal/pathview"
	"boardwalk/views/internal/routeview/routewords"
	"boardwalk/views/internal/scene"
	"boardwalk/views/internal/vector"
	"boardwalk/views/internal/widget"
)

// Compare is Route in Compare mode.
type Compare struct {
	Map     *Map
	Results []statespace.Result
	Audit   route.Audit
}

func (c Compare) race() scene.Race {
	const cheapestColumn, expandedColumn = 1, 2
	p := c.Map.problem
	race := scene.Race{
		Title: "Searches", Note: p.RulesOf(statespace.AStar), Heads: routewords.Heads,
		Work: expandedColumn, Next: cheapestColumn,
	}
	for _, r := range c.Results {
		row := scene.RaceRow{Name: p.Title(r.Algorithm), Cells: routewords.Cells(r, c.Audit), Work: r.Expanded}
		row.Outcome = r.Outcome
		race.Rows = append(race.Rows, row)
	}
	return race
}

// cheapest lists the results whose path is a cheapest one.
func (c Compare) cheapest() []statespace.Result {
	return slices.DeleteFunc(slices.Clone(c.Results), func(r statespace.Result) bool {
		return r.Outcome != search.Found || !c.Audit.Reachable || r.Solution.Cost != c.Audit.Cheapest
	})
}

// Draw puts the map under the table where that leaves it enough rows, and else the paths in words.
func (c Compare) Draw(a canvas.Area) {
	const leastMapRows = 16
	race := c.race()
	top, rest := a.SplitTop(race.Height())
	if c.Map.problem.Map.IsGrid() && rest.H < leastMapRows {
		race.DrawInPane(a)
		return
	}
	race.Draw(top)
	if rest.H < leastMapRows {
		c.drawPaths(rest)
		return
	}
	var marks pathview.Marks
	note := ""
	if cheapest := c.cheapest(); len(cheapest) > 0 {
		marks = pathview.Marks{Searching: true, Way: cheapest[0].Path(), Solved: true}
		note = "a cheapest path"
	}
	if !c.Map.problem.Map.IsGrid() && a.W >= 3*scene.SideWidth {
		var paths canvas.Area
		rest, paths = rest.SplitLeft(a.W*3/5, 1)
		c.drawPaths(paths)
	}
	pathview.DrawPicture(rest, c.Map.picture(), marks, c.Map.title, note)
}

// drawPaths lists each different path over the searches that found it.
func (c Compare) drawPaths(a canvas.Area) {
	inside := widget.Pane(a, "Paths", "")
	var ways []string
	finders := map[string][]string{}
	for _, r := range c.Results {
		if r.Outcome == search.Found {
			way := routewords.Arrows(c.Map.problem.Map, r.Path(), 3*inside.W/2) + " = " + r.Amount(r.Solution.Cost)
			if finders[way] == nil {
				ways = append(ways, way)
			}
			finders[way] = append(finders[way], r.Algorithm.Title)
		}
	}
	if len(ways) == 0 {
		inside.Message("none so far")
	}
	gap := min(1, inside.H/(3*max(1, len(ways))))
	for _, way := range ways {
		_, inside = inside.SplitTop(inside.Paragraph(canvas.Bold(way)))
		_, inside = inside.SplitTop(gap + inside.Paragraph(canvas.Dim("by "+text.List(finders[way], "and"))))
	}
}

func (c Compare) DrawProjected(a canvas.Area) { c.race().DrawProjected(a) }
func (c Compare) Headline() []widget.Stat     { return nil }
func (c Compare) Figure() vector.Drawing      { return c.race().Figure() }

func (c Compare) Sentence() scene.Sentence {
	running := 0
	for _, r := range c.Results {
		if r.Outcome == search.Running {
			running++
		}
	}
	cheapest := c.cheapest()
	switch {
	case running > 0:
		return scene.Sentence{Text: scene.StillRacing(running, len(c.Results))}
	case !c.Audit.Done && !c.Audit.Reachable:
		return scene.Say("The least cost is not known.")
	case !c.Audit.Reachable:
		return scene.SayNoSolution(": no path leads from " + routewords.Ends(c.Map.problem.Map) + ".")
	}
	cost := statespace.Measure{Unit: c.Map.space.Unit()}.Amount(c.Audit.Cheapest)
	if len(cheapest) == 0 {
		return scene.Say("The cheapest path costs %s, and none of these searches found it.", cost)
	}
	least := slices.MinFunc(cheapest, func(a, b statespace.Result) int { return int(a.Expanded - b.Expanded) }).Expanded
	var best []string
	for _, r := range cheapest {
		if r.Expanded == least {
			best = append(best, r.Algorithm.Title)
		}
	}
	winners := text.List(best, "and")
	const format = "The cheapest path costs %s. Of the searches that found it, %s expanded the fewest nodes: %s."
	return scene.Say(format, cost, winners, text.Number(least)).Stress(search.Good, winners)
}
