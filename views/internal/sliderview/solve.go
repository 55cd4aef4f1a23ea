package sliderview

import (
	"cmp"
	"fmt"

	"boardwalk/solver/search"
	"boardwalk/solver/slider"
	"boardwalk/solver/text"
	"boardwalk/views/internal/canvas"
	"boardwalk/views/internal/scene"
	"boardwalk/views/internal/widget"
	"boardwalk/views/plain"
)

// Solve is the Slider screen in Solve mode.
type Solve struct {
	Problem  slider.Problem
	Hint     string // about the goal, for a board that cannot reach it
	Results  []slider.Result
	Selected int
	Path     slider.Path // of the selected result, if it found one
	At       int
	Motion   *scene.Motion[slider.Board]
	ExplainH bool
}

func (s Solve) selected() (slider.Result, bool) {
	if len(s.Results) == 0 {
		return slider.Result{}, false
	}
	return s.Results[s.Selected], true
}

func (s Solve) tiles() Tiles {
	t := Tiles{Board: s.Problem.Start, Goal: s.Problem.Goal}
	if s.At > 0 {
		t.Board = s.Path.At(s.At)
		t.Highlight = t.Board.MovedTile(s.Path.Moves[s.At-1])
	}
	return sliding(t, s.Motion)
}

// shownProblem has the heuristic of the selected search, if that uses one.
func (s Solve) shownProblem() slider.Problem {
	result, _ := s.selected()
	problem := s.Problem
	problem.Heuristic = cmp.Or(result.Problem.Heuristic, problem.Heuristic)
	return problem
}

func (s Solve) Panes(view scene.View) []scene.Pane {
	panes := tilesAndCounts(view, s.tiles(), s.ExplainH, s.shownProblem().Heuristic, s.Headline())
	counts := &panes[1]
	switch {
	case s.ExplainH:
	case len(s.Results) == 0: // there is nothing to count yet
		*counts = scene.Pane{Name: scene.Counts, Draw: func(a canvas.Area) { drawGoal(a, s.Problem) }}
		counts.Least = CardSize(s.Problem.Goal.Shape)
		counts.Measure = func(room canvas.Size) canvas.Size { return canvas.Size{W: room.W, H: room.W / 2} }
	case len(s.Results) > 1: // the rows are then what is being taught
		*counts = scene.Pane{Name: scene.Counts, Draw: s.drawRivals, Weight: 6}
		counts.Least = canvas.Size{W: scene.SideWidth, H: min(len(s.Results), 4) + 1 + widget.PaneMargin.H}
		counts.Most = canvas.Size{W: 90, H: 9*len(s.Results) + widget.PaneMargin.H}
	}
	return panes
}

// drawRivals gives each search its depth and its work, large, or else draws their table.
func (s Solve) drawRivals(a canvas.Area) {
	rows := (a.H - widget.PaneMargin.H) / len(s.Results)
	if rows < canvas.MediumNumerals.Rows()+2 || a.ASCII() {
		s.drawSearches(a)
		return
	}
	a = widget.Pane(a, "Searches", "")
	widths := func(n canvas.Numerals) (depth, work int) {
		for _, r := range s.Results {
			depth = max(depth, n.Width(canvas.Normal(plain.Depth(r))))
			work = max(work, n.Width(canvas.Normal(text.Number(r.Expanded))))
		}
		return depth, work
	}
	const between = 4
	numerals := canvas.LargestNumerals(a, func(n canvas.Numerals) bool {
		depth, work := widths(n)
		return n.Rows()+2 <= rows && depth+between+work <= a.W
	})
	depthWidth, workWidth := widths(numerals)
	for i, r := range s.Results {
		slot := a.Part(0, i*rows, a.W, rows).Centered(canvas.Size{W: a.W, H: numerals.Rows() + 2})
		slot.AddSpot(canvas.SpotRow, int64(i))
		name, slot := slot.SplitTop(1)
		widget.DrawItem(name.WithPadding(), widget.OneLine(canvas.Bold(s.rowName(r, 2*a.W))), i == s.Selected)
		depth, work := slot.SplitLeft(depthWidth+(a.W-depthWidth-workWidth)/2, 0)
		drawRight := func(a canvas.Area, label, value string) {
			top, below := a.SplitTop(1)
			top.Right(0, canvas.Dim(label+" "))
			numerals.Write(below, max(0, a.W-numerals.Width(canvas.Bold(value))), canvas.Bold(value))
		}
		drawRight(depth, "depth", plain.Depth(r))
		drawRight(work, "expanded", text.Number(r.Expanded))
	}
}

func (s Solve) Draw(a canvas.Area) {
	side := drawPuzzle(a, s.tiles(), s.shownProblem(), s.ExplainH)
	if side.W == 0 {
		return
	}
	searches, rest := side.SplitTop(canvas.Clamp(len(s.Results), 2, max(2, side.H-15)) + 1 + widget.PaneMargin.H)
	s.drawSearches(searches)
	result, ok := s.selected()
	if !ok {
		drawGoal(rest, s.Problem)
		return
	}
	stats := resultStats(result, s.Results)
	statsRows := len(stats) + 1 + widget.PaneMargin.H
	movesRows := len(s.Path.Moves) + 1 + widget.PaneMargin.H
	goalRows := 2*s.Problem.Goal.Rows + 1 + widget.PaneMargin.H
	goalBelowBoth := rest.H >= max(statsRows, movesRows)+2*goalRows
	var goal canvas.Area
	if goalBelowBoth {
		rest, goal = rest.SplitTop(max(statsRows, movesRows))
	}
	left, details := rest.SplitLeft(min(rest.W/2, rest.W-1-widget.StatsWidth(stats)-widget.PaneMargin.W), 1)
	if !goalBelowBoth && details.H >= statsRows+goalRows {
		details, goal = details.SplitTop(statsRows)
	}
	if goal.H > 0 {
		drawGoal(goal, s.Problem)
	}
	details = widget.Pane(details, result.Algorithm.Title, statusOf(result))
	used := widget.DrawStats(details, stats)
	_, below := details.SplitTop(used)
	total := slider.Reachable(s.Problem.Start.Shape)
	if result.Outcome == search.Running && total > 0 && !result.Algorithm.Deepening && !result.Problem.Forgets() {
		widget.DrawProgress(below, float64(result.Expanded)/float64(total))
	}
	s.drawMoves(left, result)
}

func (s Solve) drawSearches(a canvas.Area) {
	rules := plain.RulesOf(slider.BFS, s.Problem.Rules)
	own := ownRules(s.Problem)
	if result, ok := s.selected(); ok {
		rules = plain.RulesOf(result.Algorithm, result.Problem.Rules)
		own = ownRules(result.Problem)
	}
	pane := a
	a = widget.Pane(pane, "Searches", rules)
	if own != "" {
		widget.PaneFoot(pane, own)
	}
	if len(s.Results) == 0 {
		a.Message("Press b for breadth first, d for depth first, or a for the others.")
		return
	}
	t := widget.Table{Current: s.Selected, Spot: canvas.SpotRow, Columns: []widget.Column{
		{Left: true},
		{Head: "start", Left: true, DropOrder: 3},
		{Head: "found", DropOrder: 2},
		{Head: "depth"},
		{Head: "expanded"},
		{Head: "time", DropOrder: 1},
	}}
	for _, r := range s.Results {
		t.Rows = append(t.Rows, []canvas.Span{
			canvas.Normal(s.rowName(r, a.W)),
			canvas.Dim(r.Problem.Start.Spaced()),
			canvas.Normal(foundWord(r)),
			canvas.Normal(plain.Depth(r)),
			canvas.Normal(text.Number(r.Expanded)),
			canvas.Normal(text.Duration(r.Elapsed)),
		})
	}
	t.Draw(a)
}

// rowName adds the rules in which a row differs from the options in force, or a mark if they have no room.
func (s Solve) rowName(r slider.Result, width int) string {
	const figures = 20 // the depth and the states expanded
	name := shortName(r, width < 60)
	own := ownRules(r.Problem)
	if own == ownRules(r.Algorithm.Waiting(s.Problem).Problem) {
		return name
	}
	if long := name + ", " + cmp.Or(own, "usual rules"); len(long)+figures <= width {
		return long
	}
	return name + "'"
}

func foundWord(r slider.Result) string {
	switch r.Outcome {
	case search.Found:
		return "yes"
	case search.Running:
		return "not yet"
	case search.Exhausted, search.Stuck:
		return "no"
	case search.CutOff:
		return "cut off"
	}
	return "unknown"
}

func resultStats(r slider.Result, all []slider.Result) []widget.Stat {
	stats := []widget.Stat{{Label: "Found", Value: foundWord(r)}}
	if r.Outcome == search.Found {
		shortest := widget.Stat{Label: "Shortest", Value: plain.Shortest(r, all)}
		stats = append(stats, widget.CountStat("Depth", len(r.Moves)), shortest)
	} else if r.AtLeast > 0 {
		stats = append(stats, widget.KeyStat("Depth", "at least "+text.Number(r.AtLeast)))
	}
	return append(stats,
		widget.CountStat("Expanded", r.Expanded),
		widget.CountStat("Generated", r.Generated),
		widget.CountStat("Peak frontier", r.MaxFrontier),
		widget.Stat{Label: "Time", Value: text.Duration(r.Elapsed)},
	)
}

func (s Solve) Headline() []widget.Stat {
	result, ok := s.selected()
	if !ok {
		return nil
	}
	var stats []widget.Stat
	if result.Outcome == search.Found {
		stats = append(stats, widget.CountStat("Depth", len(result.Moves)))
	} else if result.AtLeast > 0 {
		stats = append(stats, widget.CountStat("Depth at least", result.AtLeast))
	}
	return append(stats, widget.CountStat("Expanded", result.Expanded))
}

func (s Solve) drawMoves(a canvas.Area, result slider.Result) {
	if result.Outcome == search.Exhausted {
		parity := slider.ParityOf(s.Problem.Start, s.Problem.Goal)
		a = widget.Pane(a, "Parity", "")
		a.Paragraph(canvas.Normal(parityNote(parity)))
		return
	}
	moves := scene.Listing[string]{Current: int64(s.At), Len: int64(len(s.Path.Moves))}
	a = widget.Pane(a, "Moves", "")
	if moves.Len == 0 {
		a.Message(noMoves(result.Outcome))
		return
	}
	const moveWidth = len("tile 15 right ")
	withBoards := a.W > scene.NumberWidth(moves)+moveWidth+len(s.Problem.Start.Spaced())
	moves.Item = func(n int64) (string, bool) {
		board := s.Path.At(int(n))
		words := "start"
		if n > 0 {
			words = slideWithin(board, s.Path.Moves[n-1], a.W-scene.NumberWidth(moves))
		}
		if withBoards {
			words = canvas.PadRight(words, moveWidth) + board.Spaced()
		}
		return words, true
	}
	rows := scene.NumberedList(moves, 1, func(move string) [][]canvas.Span {
		return widget.OneLine(canvas.Normal(move))
	})
	rows.First = 0
	rows.Draw(a)
}

func noMoves(outcome search.Outcome) string {
	switch outcome {
	case search.Found:
		return "None needed."
	case search.Running:
		return "None yet."
	}
	return "None found."
}

func parityNote(p slider.Parity) string {
	if p.EvenWidth {
		return fmt.Sprintf("%s %s + %s for the gap is odd. Each move keeps it odd. The goal has 0.",
			text.Count(p.Inversions, "pair"), p.OutOfOrder(), text.Count(p.GapRows, "row"))
	}
	return fmt.Sprintf("Pairs of tiles %s: %s, which is odd. Each move keeps it odd. The goal has 0.",
		p.OutOfOrder(), text.Number(p.Inversions))
}
