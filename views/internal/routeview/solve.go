package routeview

import (
	"fmt"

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

// Solve is Route in Solve mode: the path, its cost and the order of expansion.
type Solve struct {
	Map      *Map
	Result   statespace.Result
	Audit    *route.Audit // nil until it is known
	At       int          // the move that is picked out; 0 for the whole path
	ExplainH bool         // the picture points at what is wrong with h
	Unsolved bool         // the problem is shown alone, as an exam sets it
}

func (s Solve) problem() route.Problem { return s.Map.problem }
func (s Solve) title() string          { return s.problem().Title(s.Result.Algorithm) }

// usesH reports whether the soundness of h bears on the answer.
func (s Solve) usesH() bool {
	return s.Result.Algorithm.Informed && s.problem().Heuristic.Guesses(s.problem().Map)
}

func (s Solve) marks() pathview.Marks {
	r := s.Result
	switch {
	case s.Unsolved || r.Expanded == 0 && r.Solution == nil:
		return pathview.Marks{}
	case s.ExplainH:
		return pathview.Marks{Fault: faultOf(s.Audit)}
	}
	marks := pathview.MarksOf(r.Snapshot)
	marks.Child = nil
	if r.Outcome == search.Exhausted {
		marks.Way = nil
	}
	if s.At > 0 {
		marks.Way = marks.Way[:s.At+1]
		marks.Solved = s.At == len(r.Solution.Edges)
	}
	return marks
}

// faultOf is the node whose h is too high, or else the two ends of an edge along which h falls too fast.
func faultOf(audit *route.Audit) []statespace.State {
	switch {
	case audit == nil:
	case audit.TooHigh != nil:
		return []statespace.State{audit.TooHigh.State}
	case audit.Inconsistent != nil:
		return []statespace.State{audit.Inconsistent.From, audit.Inconsistent.Edge.To}
	}
	return nil
}

func (s Solve) Draw(a canvas.Area) {
	if s.Unsolved {
		pathview.DrawPicture(a, s.Map.picture(), s.marks(), s.Map.title, routewords.Ends(s.problem().Map))
		return
	}
	left, side := pathview.Split(a)
	name := pathview.DrawPicture(left, s.Map.picture(), s.marks(), s.Map.title, routewords.Ends(s.problem().Map))
	widget.PaneFoot(left, s.problem().RulesOf(s.Result.Algorithm))
	stats := s.stats()
	answer, rest := side.SplitTop(len(stats) + widget.PaneMargin.H)
	widget.DrawStats(widget.Pane(answer, s.title(), ""), stats)
	if side.W >= scene.SideWidth {
		name = s.Map.space.Name
		rest = s.drawRest(s.drawPath(rest))
	}
	s.drawOrder(rest, name)
}

func (s Solve) Panes(view scene.View) []scene.Pane {
	return scene.BoardAndCounts(view, func(a canvas.Area) { s.Map.picture().Draw(a, s.marks()) }, s.Headline())
}

func (s Solve) Headline() []widget.Stat {
	if s.Unsolved {
		return nil
	}
	return s.stats()
}

func (s Solve) stats() []widget.Stat {
	var audit route.Audit
	if s.Audit != nil {
		audit = *s.Audit
	}
	cells := routewords.Cells(s.Result, audit)
	stats := []widget.Stat{
		widget.KeyStat("Cost", cells[0]),
		answerStat("Cheapest", routewords.Cheapest(s.Result, audit)),
		widget.CountStat("Expanded", s.Result.Expanded),
	}
	if !s.usesH() {
		return stats
	}
	admissible, consistent := "-", "-"
	if audit.Done {
		admissible, consistent = routewords.YesNo(audit.Admissible()), routewords.YesNo(audit.Consistent())
	}
	return append(stats, answerStat("h admissible", admissible), answerStat("h consistent", consistent))
}

var answerRoles = map[string]role.Role{"yes": role.Good, "no": role.Bad}

func answerStat(label, answer string) widget.Stat {
	return widget.Stat{Label: label, Value: answer, Color: answerRoles[answer]}
}

func (s Solve) Sentence() scene.Sentence {
	r, m := s.Result, s.problem().Map
	switch {
	case s.Unsolved:
		return scene.Say("Find the cheapest way from %s.", routewords.Ends(m))
	case s.ExplainH:
		return s.sayAudit()
	case r.Outcome == search.Running:
		return scene.Say("%s has expanded %s. Esc stops it.", s.title(), text.Count(r.Expanded, "node"))
	case r.Outcome != search.Found:
		return sayEnding(s.problem(), r)
	case s.At > 0:
		path, edge := r.Path(), r.Solution.Edges[s.At-1]
		return scene.Say("Move %s: from %s to %s costs %s, which makes %s so far.", text.Number(s.At),
			m.Name(path[s.At-1]), m.Name(path[s.At]), r.Amount(edge.Cost), r.Amount(s.costAfter(s.At)))
	}
	return s.sayFound()
}

func (s Solve) sayFound() scene.Sentence {
	const longestWay = 60
	r, m := s.Result, s.problem().Map
	way := routewords.Arrows(m, r.Path(), longestWay)
	if m.IsGrid() {
		way = "a path of " + text.Count(len(r.Solution.Edges), "move")
	}
	cost := "a cost of " + r.Amount(r.Solution.Cost)
	said := scene.Say("%s finds %s, at %s.", s.title(), way, cost).Stress(search.Good, cost)
	if s.Audit == nil {
		return said
	}
	if s.Audit.Reachable && s.Audit.Cheapest < r.Solution.Cost {
		said.Text += " The cheapest costs " + r.Amount(s.Audit.Cheapest) + "."
	}
	if s.usesH() && s.Audit.Done && !s.Audit.Consistent() {
		said.Footnote = "Press y to see what is wrong with h."
	}
	return said
}

func (s Solve) sayAudit() scene.Sentence {
	switch {
	case !s.problem().Heuristic.Guesses(s.problem().Map):
		return scene.Say("h is 0 everywhere, which is admissible and consistent, and no help.")
	case s.Audit == nil:
		return scene.Say("Checking h at every node.")
	}
	return scene.Sentence{Text: s.Audit.Verdict()}.
		Stress(search.Bad, "not admissible").Stress(search.Bad, "not consistent").
		Stress(search.Good, "admissible and consistent")
}

func sayEnding(p route.Problem, r statespace.Result) scene.Sentence {
	return scene.Sentence{Text: routewords.Ending(p, r)}.
		Stress(search.Bad, "No solution").Stress(search.Bad, "Endless").Stress(search.Bad, "Limit reached")
}

func (s Solve) Figure() vector.Drawing {
	const mostListed = 40
	picture := pathview.KeyedFigure(s.Map.picture(), s.marks())
	r, m := s.Result, s.problem().Map
	switch {
	case s.Unsolved:
		return picture
	case s.ExplainH:
		return diagram.Captioned(picture, s.Map.title, s.Sentence().Text)
	}
	expanded := text.Count(r.Expanded, "node") + " expanded."
	if r.Expanded <= mostListed && !r.Algorithm.Deepening {
		expanded = "Order of expansion: " + routewords.Join(m, routewords.Names(m, r.History.States)) + "."
	}
	title := fmt.Sprintf("%s (%s)", s.title(), s.problem().RulesOf(r.Algorithm))
	return diagram.Captioned(picture, title, s.Sentence().Text, expanded)
}
