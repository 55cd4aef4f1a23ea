package routeview

import (
	"strconv"

	"boardwalk/solver/search"
	"boardwalk/solver/statespace"
	"boardwalk/solver/text"
	"boardwalk/views/internal/canvas"
	"boardwalk/views/internal/pathview"
	"boardwalk/views/internal/role"
	"boardwalk/views/internal/routeview/routewords"
	"boardwalk/views/internal/scene"
	"boardwalk/views/internal/widget"
)

// drawPath lists the path with the cost so far, and returns the room under it.
func (s Solve) drawPath(a canvas.Area) canvas.Area {
	r := s.Result
	if r.Solution == nil {
		return a
	}
	path := r.Path()
	top, rest := a.SplitTop(min(len(path)+widget.PaneMargin.H, a.H/2))
	inside := widget.Pane(top, "Path", "cost so far")
	widget.List{Last: int64(len(path) - 1), Current: int64(s.At), Spot: canvas.SpotItem,
		Item: func(move int64) [][]canvas.Span {
			cost := r.Amount(s.costAfter(int(move)))
			width := inside.W - len(cost)
			name := canvas.Shorten(s.Map.space.Name(path[move]), width-1)
			return widget.OneLine(canvas.Normal(canvas.PadRight(name, width)), canvas.Bold(cost))
		},
	}.Draw(inside)
	return rest
}

// drawRest gives the room that the order of expansion does not need to what is left waiting, and to the verdict on h.
// It returns the room for that order.
func (s Solve) drawRest(a canvas.Area) canvas.Area {
	const leastRows = 5
	r := s.Result
	if r.Algorithm.Deepening || r.Outcome == search.Running {
		return a
	}
	order, rest := a.SplitTop(max(leastRows, len(r.History.States)+1+widget.PaneMargin.H))
	if rest.H < leastRows {
		return a
	}
	if verdict := s.sayAudit(); s.usesH() {
		rows := len(canvas.Wrap(verdict.Text, rest.W-widget.PaneMargin.W)) + widget.PaneMargin.H
		if rest.H-rows >= leastRows {
			var last canvas.Area
			rest, last = rest.SplitTop(rest.H - rows)
			widget.Pane(last, "The heuristic", "").Paragraph(verdict.Spans(canvas.Ink{})...)
		}
	}
	inside := widget.Pane(rest, "Left in the frontier", text.Number(r.Waiting))
	if len(r.Frontier) == 0 {
		inside.Message("nothing")
		return order
	}
	table := pathview.Table{Measure: r.Measure, Name: s.Map.space.Name, Current: -1}
	for _, node := range r.Frontier {
		table.Rows = append(table.Rows, pathview.Row{Node: node, Ink: canvas.Ink{Fg: role.Muted}})
	}
	table.Draw(inside)
	return order
}

func (s Solve) costAfter(moves int) (cost statespace.Cost) {
	for _, edge := range s.Result.Solution.Edges[:moves] {
		cost += edge.Cost
	}
	return cost
}

// drawOrder lists the expansions with their numbers if they all fit so, and else by name alone.
func (s Solve) drawOrder(a canvas.Area, name func(statespace.State) string) {
	r := s.Result
	inside := widget.Pane(a, "Expanded", "in order")
	if count := len(r.History.States); count > 0 && count < inside.H && !r.Algorithm.Deepening {
		table := pathview.OrderTable(r.Snapshot, s.Map.space, 0, count)
		table.Name = name
		for i := range table.Rows {
			table.Rows[i].Ink = canvas.Ink{}
		}
		if inside.W >= scene.SideWidth-widget.PaneMargin.W {
			table = table.Numbered(1)
		}
		table.Draw(inside)
		return
	}
	for i, round := range routewords.Rounds(r) {
		if inside.H <= 0 {
			widget.PaneFoot(a, "and more")
			return
		}
		names := make([]string, min(len(round), inside.W*inside.H))
		for j := range names {
			names[j] = name(round[j])
		}
		var spans []canvas.Span
		if r.Algorithm.Deepening {
			spans = append(spans, canvas.Dim(strconv.Itoa(i+1)+": "))
		}
		rows := inside.Paragraph(append(spans, canvas.Normal(routewords.Join(s.problem().Map, names)))...)
		_, inside = inside.SplitTop(rows)
	}
}
