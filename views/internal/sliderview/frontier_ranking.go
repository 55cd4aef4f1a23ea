package sliderview

import (
	"boardwalk/solver/slider"
	"boardwalk/views/internal/canvas"
	"boardwalk/views/internal/role"
	"boardwalk/views/internal/scene"
	"boardwalk/views/internal/widget"
)

// fewestPlaces is the least that show an order.
const fewestPlaces = 3

// frontierPane has room for the states that are next: as a ranking with large numbers, or else as small cards.
func (s Trace) frontierPane(view scene.View) scene.Pane {
	const borders, mostColumns = 2, 2
	pane := scene.Pane{Name: scene.Frontier, Draw: s.drawFrontier, Weight: 3}
	pane.Least = canvas.Size{W: scene.SideWidth, H: min(s.State.Goal.Rows, 4) + widget.PaneMargin.H}
	sizes := []canvas.Numerals{canvas.MediumNumerals}
	switch {
	case view.Roomy() && (view.Projected || view.Few()):
		sizes = append(sizes, canvas.TallNumerals)
	case !view.Roomy() && !view.Projected && !view.Few():
		return pane
	}
	for _, numerals := range sizes {
		empty := s.ranking(nil, numerals, true)
		if len(empty.Widest) > 1 {
			empty.Widest[0] = "00" // one of g and h may well have two digits
		}
		entry := empty.EntrySize()
		least := canvas.Size{W: entry.W + borders, H: fewestPlaces*entry.H + borders}
		if least.H < view.Room.H && 2*least.W <= view.Room.W+12 {
			pane.Least = canvas.Size{W: max(least.W, 30), H: least.H}
			pane.Most.W = mostColumns * (least.W + 2)
			if s.State.Informed && !view.Few() {
				pane.Most.W = least.W + numerals.Width(canvas.Normal("0"))
			}
		}
	}
	return pane
}

// ranking lists some states, each as a board beside the number that the search goes by. That is worked out
// from g and h in large numerals if it is whole, and else in ordinary ones.
func (s Trace) ranking(nodes []slider.Node, numerals canvas.Numerals, whole bool) widget.Ranking {
	state := s.State
	r := widget.Ranking{Numerals: numerals, Picture: CardSize(state.Goal.Shape)}
	if numerals != canvas.MediumNumerals {
		r.Picture = Tiles{Board: state.Goal}.Measure(canvas.Size{W: 6 * numerals.Rows(), H: numerals.Rows() + 2})
	}
	switch {
	case !state.Informed:
		r.Heads, r.Widest = []string{"depth"}, []string{"00"}
	case whole && !state.Weight.IsSet():
		r.Heads, r.Widest = []string{"g", "", "h", "", "f"}, []string{"0", "+", "0", "=", "00"}
	default:
		r.Heads, r.Widest = []string{state.Weight.Formula() + " = ", "f"}, []string{"", "00"}
	}
	for i, node := range nodes {
		entry := widget.Entry{Cells: family{state}.costSpans(node)}
		if len(r.Heads) == 2 {
			terms := canvas.Bold(family{state}.terms(node) + " = ")
			entry.Cells = []canvas.Span{terms, entry.Cells[len(entry.Cells)-1]}
		}
		face := role.Tile
		switch {
		case node.Board == state.Goal:
			face = role.Settled
			entry.Sign = canvas.BoldTinted(role.Good, "✓")
		case i == 0:
			face = role.Next
		}
		entry.Draw = func(a canvas.Area) { drawBoardCard(a, node.Board, face) }
		r.Entries = append(r.Entries, entry)
	}
	return r
}

// largestRanking is the largest ranking of the frontier of which an area holds enough places.
func (s Trace) largestRanking(a canvas.Area) (ranking widget.Ranking, fits bool) {
	for _, numerals := range []canvas.Numerals{canvas.TallNumerals, canvas.MediumNumerals} {
		if s.ranking(nil, numerals, true).Grid(a.Size).W == 0 || a.ASCII() {
			continue
		}
		for _, whole := range []bool{true, false} {
			ranking = s.ranking(s.State.Frontier, numerals, whole)
			if grid := ranking.Grid(a.Size); grid.W > 0 && grid.H >= fewestPlaces {
				return ranking, true
			}
		}
	}
	return ranking, false
}
