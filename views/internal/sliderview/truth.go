package sliderview

import (
	"fmt"
	"strconv"

	"boardwalk/solver/search"
	"boardwalk/solver/slider"
	"boardwalk/solver/text"
	"boardwalk/views/internal/canvas"
	"boardwalk/views/internal/role"
	"boardwalk/views/internal/scene"
	"boardwalk/views/internal/widget"
)

// Truth is Compare mode's picture of a heuristic against the true distance, on every board.
type Truth struct {
	Audit *slider.Audit // nil until it is ready
	Case  int           // the one on show, from 0
}

const (
	truthAxis   = "moves that are really left"
	whileListed = "Working out h and the truth for every board."
)

func (s Truth) picked() slider.Case { return s.Audit.Cases[s.Case] }

func (s Truth) name() string {
	if s.Audit.Heuristic == slider.Yours {
		return "Your h"
	}
	return text.Capital(s.Audit.Heuristic.String())
}

func (s Truth) Draw(a canvas.Area) {
	const leastSide, leastPlot = 25, 40
	if s.Audit == nil {
		widget.Pane(a, "h against the truth", "").Message(whileListed)
		return
	}
	if a.W < leastPlot+1+leastSide {
		s.drawPlotPane(a)
		return
	}
	// The plot grows a whole column for each distance at a time, and the side has what that leaves.
	distances := len(s.Audit.Counts)
	frame := widget.PaneMargin.W + scaleWidth
	width := frame + (a.W-1-leastSide-frame)/distances*distances
	left, side := a.SplitLeft(max(width, a.W-1-max(32, a.W/3)), 1)
	s.drawPlotPane(left)
	verdicts := s.verdicts(side.W - widget.PaneMargin.W)
	top, rest := side.SplitTop(len(verdicts) + widget.PaneMargin.H)
	top = widget.Pane(top, "Verdict", "")
	for y, line := range verdicts {
		top.Write(0, y, line...)
	}
	s.drawCase(rest)
}

func (s Truth) drawPlotPane(a canvas.Area) {
	inside := widget.Pane(a, s.name()+" against the truth", text.Count(s.Audit.States, "board"))
	drawTruthPlot(inside, s.Audit, s.picked())
	a.Center(a.H-1, canvas.Normal(" "+truthAxis+" "))
}

func (s Truth) DrawProjected(a canvas.Area) {
	if s.Audit == nil {
		a.Message(whileListed)
		return
	}
	plot, axis := a.SplitTop(a.H - 1)
	const leastSide = 26
	distances := len(s.Audit.Counts)
	if columns := (a.W - scaleWidth - leastSide) / distances; columns >= 2 {
		var side canvas.Area
		plot, side = plot.SplitLeft(scaleWidth+columns*distances+1, 2)
		axis.W = plot.W
		s.drawCaseBoard(side)
	}
	drawTruthPlot(plot, s.Audit, s.picked())
	axis.Center(0, canvas.Bold(truthAxis))
}

// verdicts has a line for each property, and under two of them a count.
func (s Truth) verdicts(width int) (lines [][]canvas.Span) {
	a := s.Audit
	add := func(holds bool, good, bad string) {
		verdict := canvas.BoldTinted(role.Bad, "× "+bad)
		if holds {
			verdict = canvas.BoldTinted(role.Good, "✓ "+good)
		}
		lines = append(lines, []canvas.Span{verdict})
	}
	count := func(faults, all int, noun string) {
		detail := canvas.Dim("  all " + text.Count(all, noun))
		if faults > 0 {
			detail = canvas.Normal("  on " + text.Count(faults, noun))
		}
		lines = append(lines, []canvas.Span{detail})
	}
	add(a.Admissible(), "admissible", "not admissible")
	count(a.TooHigh, a.States, "board")
	add(a.Consistent(), "consistent", "not consistent")
	if a.Consistent() || a.Inconsistent > 0 { // or else only the next line is to blame
		count(a.Inconsistent, a.Moves, "move")
	}
	add(a.ZeroAtGoal(), "0 at the goal", a.AtGoal.String()+" at the goal")
	if a.Negative > 0 {
		add(false, "", "below 0")
		count(a.Negative, a.States, "board")
	}
	mean := fmt.Sprintf("mean %.2f of a true %.2f", a.Mean, a.MeanTruth)
	if len(mean) > width {
		mean = fmt.Sprintf("mean %.2f of %.2f", a.Mean, a.MeanTruth)
	}
	return append(lines, []canvas.Span{canvas.Normal(mean)})
}

var flawTitles = [...]string{
	slider.TooHigh: "Too high", slider.Inconsistent: "Inconsistent", slider.Negative: "Below 0",
	slider.Weak: "A weak guess",
}

// caseFacts returns the two numbers that make a case, and the tile that its first move slides.
func caseFacts(c slider.Case) (facts []widget.Stat, tile int) {
	h := widget.Stat{Label: "h", Value: c.H.String(), Color: role.Bad}
	if c.Flaw == slider.Weak {
		h.Color = role.Accent
	}
	other := widget.Stat{Label: "the truth", Value: strconv.Itoa(len(c.Way))}
	moves := c.Way
	if c.Flaw == slider.Inconsistent {
		moves = []slider.Move{c.Move}
	}
	if len(moves) > 0 {
		next, _ := c.Board.Slide(moves[0])
		tile = next.MovedTile(moves[0])
	}
	if c.Flaw == slider.Inconsistent {
		other = widget.Stat{Label: fmt.Sprintf("h after sliding %d", tile), Value: c.NextH.String()}
	}
	return []widget.Stat{h, other}, tile
}

func (s Truth) drawCase(a canvas.Area) {
	c := s.picked()
	inside := widget.Pane(a, flawTitles[c.Flaw], "")
	note := fmt.Sprintf("case %d of %d", s.Case+1, len(s.Audit.Cases))
	if smallest, _ := s.Audit.Smallest(c.Flaw); c.Flaw != slider.Weak && smallest.Board == c.Board {
		note = "the smallest case"
	}
	widget.PaneFoot(a, note)
	s.drawCaseBoard(inside)
}

func (s Truth) drawCaseBoard(inside canvas.Area) {
	const gap = 1
	c := s.picked()
	facts, tile := caseFacts(c)
	tiles := Tiles{Board: c.Board, Goal: s.Audit.Goal, Highlight: tile}
	size := tiles.Measure(canvas.Size{W: inside.W, H: inside.H - len(facts) - gap})
	inside = inside.Centered(canvas.Size{W: max(size.W, 21), H: size.H + gap + len(facts)})
	board, words := inside.SplitTop(size.H)
	tiles.Draw(board)
	widget.DrawStats(words.Part(0, gap, words.W, len(facts)), facts)
}

func (s Truth) Headline() []widget.Stat {
	if s.Audit == nil {
		return nil
	}
	fault := func(label string, count int) widget.Stat {
		stat := widget.Stat{Label: label, Value: text.Number(count), Color: role.Good}
		if count > 0 {
			stat.Color = role.Bad
		}
		return stat
	}
	return []widget.Stat{
		fault("Boards too high", s.Audit.TooHigh), fault("Inconsistent moves", s.Audit.Inconsistent),
		widget.KeyStat("Mean", fmt.Sprintf("%.2f of %.2f", s.Audit.Mean, s.Audit.MeanTruth)),
	}
}

// verdict is the one sentence that sums the picture up.
func (s Truth) verdict() scene.Sentence {
	a := s.Audit
	switch {
	case !a.Admissible():
		said := scene.Say("%s is not admissible: it is too high on %s.", s.name(), text.Count(a.TooHigh, "board"))
		return said.Stress(search.Bad, "not admissible")
	case !a.Consistent():
		return scene.Say("%s is admissible, but not consistent.", s.name()).Stress(search.Bad, "not consistent")
	case !a.Sound():
		return scene.Say("%s is below 0 on %s.", s.name(), text.Count(a.Negative, "board")).
			Stress(search.Bad, "below 0")
	}
	return scene.Say("%s is admissible and consistent.", s.name()).Stress(search.Good, "admissible and consistent")
}

func (s Truth) Sentence() scene.Sentence {
	switch {
	case s.Audit == nil:
		return scene.Say(whileListed)
	case s.Case > 0:
		return scene.Sentence{Text: s.picked().Explain()}
	case s.Audit.Sound():
		said := s.verdict()
		said.Text += " No board is above the line, and the nearer to it they lie, the less A* has to do."
		return said
	case s.Audit.Diagnosis != "":
		return scene.Sentence{Text: s.Audit.Diagnosis}
	}
	said := s.verdict()
	said.Footnote = s.picked().Explain()
	return said
}
