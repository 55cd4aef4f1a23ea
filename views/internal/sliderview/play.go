package sliderview

import (
	"boardwalk/solver/search"
	"boardwalk/solver/slider"
	"boardwalk/solver/text"
	"boardwalk/views/internal/canvas"
	"boardwalk/views/internal/scene"
	"boardwalk/views/internal/widget"
)

// Play is the Slider screen in Play mode.
type Play struct {
	Problem   slider.Problem
	Board     slider.Board
	Moves     int
	Best, Way slider.Result // from the start, and from here
	Hinting   bool
	Helped    bool
	Finishing bool
	Motion    *scene.Motion[slider.Board]
	ExplainH  bool
	Heuristic slider.Heuristic // the one to explain
}

func (s Play) hint() (slider.Node, bool) {
	if !s.Hinting || len(s.Way.Moves) == 0 {
		return slider.Node{}, false
	}
	board, _ := s.Board.Slide(s.Way.Moves[0])
	return slider.Node{Board: board, Move: s.Way.Moves[0]}, true
}

func (s Play) tiles() Tiles {
	t := Tiles{Board: s.Board, Goal: s.Problem.Goal}
	if next, ok := s.hint(); ok {
		t.Highlight = next.Board.MovedTile(next.Move)
	}
	return sliding(t, s.Motion)
}

func (s Play) Panes(view scene.View) []scene.Pane {
	return tilesAndCounts(view, s.tiles(), s.ExplainH, s.Heuristic, s.Headline())
}

func (s Play) Draw(a canvas.Area) {
	problem := s.Problem
	problem.Heuristic = s.Heuristic
	side := drawPuzzle(a, s.tiles(), problem, s.ExplainH)
	rest := scene.DrawGameStats(side, s.Headline())
	drawGoal(rest, s.Problem)
}

// distanceShown writes how far a search has shown the goal to be.
func distanceShown(r slider.Result) string {
	switch {
	case r.Proved():
		return text.Number(len(r.Moves))
	case r.Outcome == search.Found && r.AtLeast > 0:
		return text.Number(r.AtLeast) + " to " + text.Number(len(r.Moves))
	case r.Outcome == search.Found:
		return "at most " + text.Number(len(r.Moves))
	case r.Outcome == search.Running:
		return "…"
	case r.Outcome == search.Exhausted:
		return "no way"
	}
	return "unknown"
}

func (s Play) Headline() []widget.Stat {
	stats := []widget.Stat{
		widget.CountStat("Moves made", s.Moves),
		widget.KeyStat("Distance left", distanceShown(s.Way)),
		{Label: "Shortest possible", Value: distanceShown(s.Best)},
	}
	if s.Heuristic == slider.Yours && s.Problem.Values != nil {
		if h, known := s.Problem.Values.Of(s.Board); known {
			stats = append(stats, widget.Stat{Label: "Your h", Value: h.String()})
		}
	}
	return stats
}

func (s Play) Sentence() scene.Sentence {
	next, hinted := s.hint()
	switch {
	case s.Board == s.Problem.Goal:
		help := ""
		if s.Helped {
			help = ", with help"
		}
		return scene.SaySolved("You used %s%s. The shortest possible is %s.",
			text.Count(s.Moves, "move"), help, distanceShown(s.Best))
	case hinted && !s.Way.Proved():
		return scene.Say("Hint: %s. A shortest path was slow to find, "+
			"so this follows %s, which is not surely shortest.",
			next.Slid(), s.Way.Name())
	case hinted:
		return scene.Say("Hint: %s.", next.Slid())
	case s.Finishing && !s.Way.Shortest() && !s.Way.Proved():
		return scene.Say("Finishing from here by %s, which is not surely shortest. Esc stops.", s.Way.Name())
	case s.Finishing:
		return scene.Say("Finishing from here. Esc stops.")
	case s.Best.Outcome == search.Exhausted:
		return sayUnsolvable(slider.ParityOf(s.Board, s.Problem.Goal).Explain())
	case s.Hinting && s.Way.Outcome == search.Running:
		return scene.Say("Looking for a way from here: a shortest one for a few seconds, and then a quick one.")
	case s.Hinting:
		return scene.Say("The search ended before it found a way from here. It starts again after your next move.")
	}
	return scene.Sentence{
		Text:   "An arrow slides a tile that way into the gap. A click works too.",
		OnPage: "A move slides a tile into the gap.",
	}
}
