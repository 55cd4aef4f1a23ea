package queensview

import (
	"fmt"
	"math"
	"slices"

	"boardwalk/solver/queens"
	"boardwalk/solver/text"
	"boardwalk/views/internal/canvas"
	"boardwalk/views/internal/role"
	"boardwalk/views/internal/scene"
	"boardwalk/views/internal/widget"
	"boardwalk/views/plain"
)

// Trials is Compare mode's experiment: many runs of each random search.
type Trials struct {
	Experiment queens.Experiment
	Tallies    []queens.Tally
	Running    bool
}

// solvedCell is where plain.TallyCells has the share solved.
const solvedCell = 1

func (q Trials) Headline() []widget.Stat     { return nil }
func (q Trials) DrawProjected(a canvas.Area) { q.Draw(a) }

func (q Trials) Draw(a canvas.Area) {
	table := widget.Table{Current: -1, Tight: true, Columns: []widget.Column{{Left: true}}}
	for c, head := range plain.TallyHeads {
		table.Columns = append(table.Columns, widget.Column{Head: head, DropOrder: max(0, c-1)})
	}
	for i := range q.Tallies {
		row := []canvas.Span{canvas.Bold(q.Tallies[i].Algorithm.Title)}
		for _, cell := range plain.TallyCells(&q.Tallies[i]) {
			row = append(row, canvas.Normal(cell))
		}
		row[1+solvedCell].Ink = canvas.Ink{Fg: role.Accent, Bold: true}
		table.Rows = append(table.Rows, row)
	}
	problem := q.Experiment.Problem
	top, rest := a.SplitTop(len(q.Tallies) + 1 + widget.PaneMargin.H)
	table.Draw(widget.Pane(top, fmt.Sprintf("Trials on %d × %[1]d", problem.Size), plain.TrialRules(problem)))
	widget.PaneFoot(top, "moves and tried are means")
	if rest.H > len(q.Tallies)+widget.PaneMargin.H {
		q.drawChart(widget.Pane(rest, "Share solved, by work", "each 0 to 100%; tried, on a log scale"))
	}
}

// drawChart gives each search a band of its own over one axis, so that no colour has to tell them apart.
func (q Trials) drawChart(a canvas.Area) {
	nameWidth := 0
	for i := range q.Tallies {
		nameWidth = max(nameWidth, len(q.Tallies[i].Algorithm.Title))
	}
	names, plots := a.SplitLeft(min(nameWidth+len(" 100%"), a.W/3), 1)
	scale := widget.LogScale(queens.WorkPower(q.Tallies))
	scale.DrawAxis(plots.Row(a.H-1), widget.PowerOfTen)
	pitch := (a.H - 1) / len(q.Tallies)
	height := pitch
	if pitch > 3 {
		height-- // a gap
	}
	tints := []role.Role{role.Link, role.Good}
	for i := range q.Tallies {
		top := a.H - 1 - (len(q.Tallies)-1-i)*pitch - height
		labels := names.Part(0, top, names.W, height)
		labels.Write(0, (height-1)/2, canvas.Bold(q.Tallies[i].Algorithm.Title))
		if height > 1 && names.W > nameWidth+len("100%") {
			labels.Right(0, canvas.Dim("100%"))
			labels.Right(height-1, canvas.Dim("0"))
		}
		band := plots.Part(0, top, plots.W, height)
		band.Row(height-1).Fill("▁", canvas.Ink{Fg: role.Border})
		drawShareSolved(band, &q.Tallies[i], scale, tints[i%len(tints)])
	}
}

// drawShareSolved charts one search. Where there is room before the chart rises, it writes the final share large.
func drawShareSolved(a canvas.Area, tally *queens.Tally, scale widget.LogScale, tint role.Role) {
	const leastWidth = 16
	eighths := 8 * float64(a.H)
	flat := 0 // the columns in which nothing is solved yet
	for x := range a.W {
		share := tally.SolvedWithin(float64(scale) * float64(x+1) / float64(a.W))
		share = math.Round(share*eighths) / eighths
		widget.DrawColumn(a.Part(x, 0, 1, a.H), share, tint)
		if share == 0 {
			flat++
		}
	}
	if a.H > canvas.LargeRows+1 && flat >= leastWidth && tally.Trials > 0 {
		solved := plain.TallyCells(tally)[solvedCell]
		a.Part(1, 0, flat-2, a.H-1).CenterLarge(role.None, canvas.Tinted(role.Accent, solved))
	}
}

func (q Trials) Sentence() scene.Sentence {
	var done, stopped, solved int64
	for i := range q.Tallies {
		done += q.Tallies[i].Trials
		stopped += q.Tallies[i].Stopped
		solved += q.Tallies[i].Solved
	}
	all := int64(q.Experiment.Trials * len(q.Tallies))
	switch {
	case q.Running:
		return scene.Say("%s of %s trials are done. Esc stops.", text.Number(done), text.Number(all))
	case done < all:
		return scene.Say("Stopped after %s of %s trials. Enter runs them again.", text.Number(done), text.Number(all))
	case stopped > 0:
		return scene.Say("The limit of %s steps stopped %s, which the table counts as stuck.",
			text.Number(queens.TrialSteps), text.Count(stopped, "trial"))
	case solved == 0:
		return scene.Say("No trial was solved. A complete search can tell whether there is a solution.")
	}
	return scene.Say("Each search ran %s. The further left a chart rises, the less it tries. %s",
		text.Count(q.Experiment.Trials, "time"), q.units())
}

// units says what is tried, by the searches that are shown.
func (q Trials) units() string {
	isGenetic := func(t queens.Tally) bool { return t.Algorithm.Name == queens.Genetic.Name }
	switch {
	case !slices.ContainsFunc(q.Tallies, isGenetic):
		return "Each try is one square."
	case len(q.Tallies) == 1:
		return "Each try is a whole board."
	}
	return "Genetic search tries whole boards; the others try squares."
}
