package queensview

import (
	"fmt"
	"math"
	"slices"
	"strconv"

	"boardwalk/solver/queens"
	"boardwalk/solver/text"
	"boardwalk/views/internal/diagram"
	"boardwalk/views/internal/vector"
	"boardwalk/views/internal/widget"
	"boardwalk/views/plain"
)

func (q Compare) Figure() vector.Drawing { return q.race().Figure() }

func (q Growth) Figure() vector.Drawing {
	share := func(sizes int) float64 { return float64(sizes) / (chartedSizes - 1) }
	sizes := diagram.Axis{Title: "size of the board"}
	for at := 0; at < chartedSizes; at += 2 {
		label := strconv.Itoa(queens.SmallestCharted + at)
		sizes.Ticks = append(sizes.Ticks, diagram.Tick{Share: share(at), Label: label})
	}
	scale := widget.LogScale(1)
	for _, growth := range q.Growth {
		for _, tried := range growth.Tried {
			scale = max(scale, widget.LogScaleFor(tried))
		}
	}
	notes := []string{"On this log scale a straight slope is exponential growth."}
	var series []diagram.Series
	for _, growth := range q.Growth {
		line := diagram.Series{Name: growth.Algorithm.Title}
		for at, tried := range growth.Tried {
			line.Points = append(line.Points, vector.Point{X: share(at), Y: scale.Share(tried)})
		}
		series = append(series, line)
	}
	if slices.ContainsFunc(q.Growth, func(g queens.Growth) bool { return g.LeftOff }) {
		notes = append(notes, "A line ends where its search takes too many steps.")
	}
	if slices.ContainsFunc(q.Growth, func(g queens.Growth) bool { return !g.Algorithm.Complete }) {
		notes = append(notes, "A local search's point is one random run.")
	}
	chart := diagram.LineChart(sizes, diagram.LogAxis("tried", scale, widget.PowerOfTen), series, 1)
	return diagram.Captioned(chart, "Work for a first solution, by size", notes...)
}

func (q Trials) Figure() vector.Drawing {
	const samples, markEvery = 120, 12
	scale := widget.LogScale(queens.WorkPower(q.Tallies))
	var rows [][]string
	var series []diagram.Series
	for i := range q.Tallies {
		tally := &q.Tallies[i]
		rows = append(rows, append([]string{tally.Algorithm.Title}, plain.TallyCells(tally)...))
		line := diagram.Series{Name: tally.Algorithm.Title}
		for sample := range samples + 1 {
			x := float64(sample) / samples
			line.Points = append(line.Points, vector.Point{X: x, Y: tally.SolvedWithin(x * float64(scale))})
		}
		series = append(series, line)
	}
	solved := diagram.Axis{Title: "share solved"}
	for share := 0.0; share <= 1; share += 0.25 {
		solved.Ticks = append(solved.Ticks, diagram.Tick{Share: share, Label: fmt.Sprint(math.Round(100*share), "%")})
	}
	chart := diagram.LineChart(diagram.LogAxis("tried", scale, widget.PowerOfTen), solved, series, markEvery)
	table := diagram.Table(append([]string{"search"}, plain.TallyHeads...), rows)
	problem := q.Experiment.Problem
	return diagram.Captioned(vector.Column(12, chart, table), fmt.Sprintf("Trials on %d × %[1]d", problem.Size),
		text.Sentence(plain.TrialRules(problem))+" Moves and tried are means.")
}
