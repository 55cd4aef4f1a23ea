package routeview

import (
	"fmt"
	"slices"

	"boardwalk/solver/route"
	"boardwalk/solver/search"
	"boardwalk/solver/statespace"
	"boardwalk/solver/text"
	"boardwalk/views/internal/canvas"
	"boardwalk/views/internal/diagram"
	"boardwalk/views/internal/pathview"
	"boardwalk/views/internal/role"
	"boardwalk/views/internal/routeview/routewords"
	"boardwalk/views/internal/scene"
	"boardwalk/views/internal/vector"
	"boardwalk/views/internal/widget"
)

// Play is Route in Play mode, where the user is the search.
type Play struct {
	Map      *Map
	Result   statespace.Result // of the user's picks, or the app's own search while Watching
	Watching bool              // the user edits a grid, and has picked nothing
	Choices  []statespace.Node // the waiting nodes, in an order that gives nothing away
	Cursor   statespace.State
	Hinting  bool
	Helped   bool
	Audit    route.Audit
}

func (p Play) title() string { return p.Map.problem.Title(p.Result.Algorithm) }
func (p Play) over() bool {
	return p.Result.Outcome == search.Found || p.Result.Outcome == search.Exhausted
}

func (p Play) marks() pathview.Marks {
	marks := pathview.MarksOf(p.Result.Snapshot)
	marks.Child = nil
	if !p.Watching && len(p.Result.Verdicts) == 0 || p.Result.Outcome == search.Exhausted {
		marks.Way = nil
	}
	if p.Map.problem.Map.IsGrid() || !p.over() {
		marks.Cursor = &p.Cursor
	}
	if due, ok := p.hint(); ok {
		marks.Tags = map[statespace.State]string{due.State: "*"}
	}
	return marks
}

func (p Play) hint() (statespace.Node, bool) {
	if !p.Hinting || p.Watching || p.over() || len(p.Result.Frontier) == 0 {
		return statespace.Node{}, false
	}
	return p.Result.Frontier[0], true
}

func (p Play) Draw(a canvas.Area) {
	left, side := pathview.Split(a)
	name := pathview.DrawPicture(left, p.Map.picture(), p.marks(), p.Map.title, routewords.Ends(p.Map.problem.Map))
	widget.PaneFoot(left, p.Map.problem.RulesOf(p.Result.Algorithm))
	stats := p.Headline()
	top, rest := side.SplitTop(len(stats) + widget.PaneMargin.H)
	widget.DrawStats(widget.Pane(top, p.title(), ""), stats)
	if p.Watching {
		p.drawRules(rest)
		return
	}
	if side.W >= scene.SideWidth {
		name = p.Map.space.Name
		const rulesRows = 7
		var rules canvas.Area
		rest, rules = rest.SplitTop(rest.H - rulesRows)
		p.drawRules(rules)
	}
	p.drawChoices(rest, name)
}

func (p Play) drawRules(a canvas.Area) {
	rules := scene.Say("You are the search. Pick a waiting node with the arrows, and expand it with enter, "+
		"until you take a goal.").Stress(search.Neutral, "arrows").Stress(search.Neutral, "enter")
	if p.Map.problem.Map.IsGrid() {
		rules = scene.Say("w builds or clears a wall. s and g put the start and the goal here. "+
			"With enter you are the search, and expand a waiting square.").
			Stress(search.Neutral, "w").Stress(search.Neutral, " s ").Stress(search.Neutral, " g ").
			Stress(search.Neutral, "enter")
	}
	widget.Pane(a, "How to play", "").Paragraph(rules.Spans(canvas.Ink{Fg: role.Muted})...)
}

func (p Play) drawChoices(a canvas.Area, name func(statespace.State) string) {
	inside := widget.Pane(a, "Frontier", text.Number(p.Result.Waiting))
	if len(p.Choices) == 0 {
		inside.Message("empty")
		return
	}
	table := pathview.Table{Measure: p.Result.Measure, Name: name, Current: -1, Spot: canvas.SpotRow, HidesF: true}
	if !p.over() {
		table.Current = slices.IndexFunc(p.Choices, func(n statespace.Node) bool { return n.State == p.Cursor })
	}
	for _, node := range p.Choices {
		row := pathview.Row{Node: node}
		if due, ok := p.hint(); ok && due.Born == node.Born {
			row.Sign = "*"
			row.Ink = canvas.Ink{Fg: role.Good, Bold: true}
		}
		table.Rows = append(table.Rows, row)
	}
	table.Draw(inside)
}

func (p Play) Panes(view scene.View) []scene.Pane {
	return scene.BoardAndCounts(view, p.drawWithChoices, p.Headline())
}

func (p Play) drawWithChoices(a canvas.Area) {
	if !p.Watching {
		var side canvas.Area
		a, side = a.SplitLeft(a.W-canvas.Clamp(a.W/4, 22, scene.SideWidth)-1, 1)
		p.drawChoices(side, func(state statespace.State) string { return p.Map.picture().ShortName(state, a.Size) })
	}
	p.Map.picture().Draw(a, p.marks())
}

func (p Play) fairPicks() (fair int) {
	for _, verdict := range p.Result.Verdicts {
		if verdict.Fair {
			fair++
		}
	}
	return fair
}

func (p Play) Headline() []widget.Stat {
	r := p.Result
	cost := "-"
	if r.Solution != nil {
		cost = r.Amount(r.Solution.Cost)
	}
	stats := []widget.Stat{widget.KeyStat("Cost", cost), widget.CountStat("Expanded", r.Expanded)}
	if p.Watching {
		return append(stats, widget.Stat{Label: "Cursor", Value: p.Map.space.Name(p.Cursor)})
	}
	return append(stats, widget.Stat{Label: "By rule", Value: fmt.Sprintf("%d of %d", p.fairPicks(), len(r.Verdicts))})
}

func (p Play) Sentence() scene.Sentence {
	r := p.Result
	due, hinted := p.hint()
	switch {
	case p.Watching && r.Outcome == search.Running:
		return scene.Say("%s is searching.", p.title())
	case r.Outcome == search.Found:
		return p.sayFound()
	case r.Outcome != search.Stopped || p.Watching:
		return sayEnding(p.Map.problem, r)
	case hinted:
		node := p.describe(due)
		return scene.Say("%s would take %s next.", p.title(), node).Stress(search.Good, node)
	case len(r.Verdicts) == 0:
		return scene.Say("You are %s: %s. Only the start is waiting, so expand it.", p.title(), r.Algorithm.About)
	}
	return p.sayVerdict(r.Verdicts[len(r.Verdicts)-1])
}

// describe names a node with the number that the search goes by.
func (p Play) describe(n statespace.Node) string {
	m := p.Result.Measure
	number := "depth " + text.Number(n.Depth)
	switch m.Basis {
	case statespace.ByG:
		number = "g = " + m.Amount(n.G)
	case statespace.ByH:
		number = "h = " + m.Amount(n.H)
	case statespace.ByF:
		number = "f = " + m.Sum(n.G, n.H)
	}
	return fmt.Sprintf("%s (%s)", p.Map.space.Name(n.State), number)
}

func (p Play) sayVerdict(v statespace.Verdict) scene.Sentence {
	taken, due := p.describe(v.Taken), p.describe(v.Due)
	switch {
	case v.Taken.Born == v.Due.Born:
		return scene.Say("You took %s, as %s would. Which is next?", taken, p.title()).Stress(search.Good, taken)
	case v.Fair:
		return scene.Say("You took %s. It ties with %s, which these rules put first.", taken, due)
	}
	return scene.Say("You took %s, but %s would have taken %s.", taken, p.title(), due).Stress(search.Bad, taken)
}

func (p Play) sayFound() scene.Sentence {
	r := p.Result
	who := "You found"
	switch {
	case p.Watching:
		who = p.title() + " finds"
	case p.Helped:
		who = "With help, you found"
	}
	cost := "a path of cost " + r.Amount(r.Solution.Cost)
	said := scene.Say("%s %s after expanding %s.", who, cost, text.Count(r.Expanded, "node")).Stress(search.Good, cost)
	switch {
	case !p.Audit.Reachable:
	case p.Audit.Cheapest < r.Solution.Cost:
		said.Text += " The cheapest costs " + r.Amount(p.Audit.Cheapest) + "."
	default:
		said.Text += " None is cheaper."
	}
	return said
}

func (p Play) Figure() vector.Drawing {
	marks := p.marks()
	marks.Cursor = nil
	return diagram.Captioned(pathview.KeyedFigure(p.Map.picture(), marks), p.Map.title, p.Sentence().Text)
}
