package plain

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"boardwalk/solver/slider"
	"boardwalk/solver/text"
)

// SliderAudit writes how sound a heuristic is and how it ranks, as text or as JSON.
func SliderAudit(a slider.Audit, ranking []slider.Standing, asJSON bool) string {
	s := soundness{
		heuristic: a.Heuristic.String(), state: "board", move: "move", states: a.States, moves: a.Moves,
		tooHigh: a.TooHigh, inconsistent: a.Inconsistent, mean: a.Mean,
		admissible: a.Admissible(), consistent: a.Consistent(),
	}
	if asJSON {
		return sliderAuditJSON(s, a, ranking)
	}
	subject := "The " + s.heuristic + " heuristic"
	if a.Heuristic == slider.Yours {
		subject = "Your h"
	}
	var out strings.Builder
	fmt.Fprintf(&out, "%s on all %s that can reach %s\n", subject, text.Count(a.States, "board"), a.Goal.Spaced())
	out.WriteString(s.verdicts("1"))
	if a.Negative > 0 {
		fmt.Fprintf(&out, "Negative: h is below 0 on %s\n", text.Count(a.Negative, "board"))
	}
	fmt.Fprintf(&out, "Mean: %.2f, of a true %.2f\n", a.Mean, a.MeanTruth)
	if a.Diagnosis != "" {
		out.WriteString("\n" + a.Diagnosis + "\n")
	}
	titles := []string{slider.TooHigh: "Too high", slider.Inconsistent: "Inconsistent", slider.Negative: "Negative"}
	for flaw, title := range titles {
		if c, found := a.Smallest(slider.Flaw(flaw)); found {
			fmt.Fprintf(&out, "\n%s, the smallest case:\n%s\n%s", title, c.Explain(), caseBoards(c))
		}
	}
	return out.String() + "\n" + rankingTable(a, ranking)
}

// caseBoards draws a case's board, and after it the move or the whole way that shows its fault.
func caseBoards(c slider.Case) string {
	const across = 6
	var moves []slider.Move
	switch c.Flaw {
	case slider.TooHigh:
		moves = c.Way
	case slider.Inconsistent:
		moves = []slider.Move{c.Move}
	}
	path := slider.NewPath(c.Board, moves)
	var columns [][]string
	for n := range len(moves) + 1 {
		label := fmt.Sprint("move ", n)
		switch {
		case n == 0:
			label = "h = " + c.H.String()
		case c.Flaw == slider.Inconsistent:
			label = "h = " + c.NextH.String()
		}
		columns = append(columns, strings.Split(Tiles(path.At(n))+label, "\n"))
	}
	var out strings.Builder
	for boards := range slices.Chunk(columns, across) {
		out.WriteString("\n")
		for y := range boards[0] {
			line := ""
			for _, board := range boards {
				line += fmt.Sprintf("  %-10s", board[y])
			}
			out.WriteString(strings.TrimRight(line, " ") + "\n")
		}
	}
	return out.String()
}

func rankingTable(a slider.Audit, ranking []slider.Standing) string {
	rows := [][]string{{"heuristic", "mean h", "A* expands", "shortest paths"}}
	for _, s := range ranking {
		shortest := fmt.Sprintf("%d of %d", s.Boards-s.Longer, s.Boards)
		expanded := text.Number(int(math.Round(s.Expanded)))
		rows = append(rows, []string{s.Heuristic.String(), fmt.Sprintf("%.2f", s.Mean), expanded, shortest})
	}
	byMean, byWork := places(a.Heuristic, ranking)
	said := fmt.Sprintf("It is number %d of %d by mean, and number %d by A*'s work on a typical board.\n",
		byMean, len(ranking), byWork)
	if !a.Admissible() {
		said = "It gets no rank, since guessing too high is no merit.\n" +
			"A* may miss the shortest path with it, even if it found all of these.\n"
	}
	if a.Fractions || a.Negative > 0 {
		said += "A* counts whole moves, so it rounds h down, but not below 0.\n"
	}
	return table(rows) + said
}

// places counts from 1 for the highest mean, and for the least work. Equals share a place.
func places(h slider.Heuristic, ranking []slider.Standing) (byMean, byWork int) {
	own := ranking[slices.IndexFunc(ranking, func(s slider.Standing) bool { return s.Heuristic == h })]
	for _, other := range ranking {
		byMean += max(0, cmp.Compare(other.Mean, own.Mean))
		byWork += max(0, cmp.Compare(own.Expanded, other.Expanded))
	}
	return byMean + 1, byWork + 1
}

func sliderAuditJSON(s soundness, a slider.Audit, ranking []slider.Standing) string {
	at := func(c slider.Case) *object {
		return new(object).ints("state", c.Board.Tiles()).raw("h", c.H.String())
	}
	var tooHigh, inconsistent *object
	if c, found := a.Smallest(slider.TooHigh); found {
		tooHigh = at(c).int("truth", int64(len(c.Way))).text("path", slider.Letters(c.Way))
	}
	if c, found := a.Smallest(slider.Inconsistent); found {
		next, _ := c.Board.Slide(c.Move)
		inconsistent = at(c).ints("next", next.Tiles()).raw("next_h", c.NextH.String()).int("cost", 1)
	}
	o := s.object(tooHigh, inconsistent).ints("goal", a.Goal.Tiles()).raw("at_goal", a.AtGoal.String())
	o.int("negative", int64(a.Negative))
	if a.Diagnosis != "" {
		o.text("diagnosis", a.Diagnosis)
	}
	var rows []string
	for _, s := range ranking {
		row := new(object).text("heuristic", s.Heuristic.String())
		encoded(row, "mean", s.Mean)
		encoded(row, "expanded", s.Expanded)
		rows = append(rows, row.int("longer", int64(s.Longer)).value())
	}
	return o.raw("ranking", "["+strings.Join(rows, ",")+"]").String()
}
