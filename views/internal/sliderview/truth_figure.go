package sliderview

import (
	"fmt"
	"strconv"

	"boardwalk/solver/slider"
	"boardwalk/solver/text"
	"boardwalk/views/internal/diagram"
	"boardwalk/views/internal/role"
	"boardwalk/views/internal/vector"
)

func (s Truth) Figure() vector.Drawing {
	const mostRows, tileSide = 64, 22
	if s.Audit == nil {
		return vector.Label(whileListed, diagram.Plain)
	}
	p := newTruthPlot(s.Audit, s.picked(), mostRows)
	x := cellAxis(truthAxis, len(p.counts), 1)
	chart := diagram.CellChart(x, cellAxis("h", p.rows, p.step), len(p.counts), p.rows, p.step, p.face)
	entry := func(face role.Role, meaning string) vector.Drawing {
		return diagram.KeyEntry(diagram.Swatch(vector.Style{Fill: face}), meaning)
	}
	key := []vector.Drawing{
		entry(role.Good, "h = truth"), entry(crowds[0], "few boards"), entry(role.Expanded, "many boards"),
	}
	if !s.Audit.Admissible() {
		key = append(key, entry(role.Bad, "too high"))
	}

	c := s.picked()
	facts, tile := caseFacts(c)
	example := []vector.Drawing{vector.Label(flawTitles[c.Flaw], diagram.Bold), tilesFigure(c.Board, tile, tileSide)}
	for _, fact := range facts {
		example = append(example, vector.Label(fact.Label+": "+fact.Value, diagram.Medium))
	}
	notes := []string{fmt.Sprintf("Over all %s, the mean of h is %.2f, and that of the truth is %.2f.",
		text.Count(s.Audit.States, "board"), s.Audit.Mean, s.Audit.MeanTruth)}
	if s.Audit.Heuristic == slider.Yours && s.Audit.Diagnosis != "" {
		notes = append(notes, s.Audit.Diagnosis)
	}
	picture := vector.Row(12, diagram.WithKey(chart, key...), vector.Column(4, example...))
	return diagram.Captioned(picture, s.verdict().Text, notes...)
}

// cellAxis numbers every fifth of some cells, each of which stands for so many values.
func cellAxis(title string, cells, step int) diagram.Axis {
	axis := diagram.Axis{Title: title}
	for cell := 0; cell < cells; cell += tickEvery {
		middle := (float64(cell) + 0.5) / float64(cells)
		axis.Ticks = append(axis.Ticks, diagram.Tick{Share: middle, Label: strconv.Itoa(cell * step)})
	}
	return axis
}
