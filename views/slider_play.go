package views

import (
	"boardwalk/solver/search"
	"boardwalk/solver/slider"
	"boardwalk/solver/text"
	"boardwalk/views/internal/canvas"
	"boardwalk/views/internal/figure"
	"boardwalk/views/internal/widget"
)

// SliderPlay is the Slider screen in Play mode.
type SliderPlay struct {
	Problem   slider.Problem
	Board     slider.Board
	Moves     int
	Best, Way slider.Result // from the start, and from here
	Hinting   bool
	Helped    bool
	Finishing bool
	Motion    *Motion[slider.Board]
	ExplainH  bool
	Heuristic slider.Heuristic // the one to explain
}

func (s SliderPlay) hint() (slider.Node, bool) {
	if !s.Hinting || len(s.Way.Moves) == 0 {
		return slider.Node{}, false
	}
	board, _ := s.Board.Slide(s.Way.Moves[0])
	return slider.Node{Board: board, Move: s.Way.Moves[0]}, true
}

func (s SliderPlay) tiles() figure.Tiles {
	t := figure.Tiles{Board: s.Board, Goal: s.Problem.Goal}
	if next, ok := s.hint(); ok {
		t.Highlight = next.Board.MovedTile(next.Move)
	}
	return sliding(t, s.Motion)
}

func (s SliderPlay) drawProjected(a canvas.Area) {
	drawTiles(a, s.tiles(), s.ExplainH, s.Heuristic)
}
func (s SliderPlay) facts() []widget.Stat {
	if s.ExplainH { // which needs the whole width
		return nil
	}
	return s.headline()
}

func (s SliderPlay) draw(a canvas.Area) {
	problem := s.Problem
	problem.Heuristic = s.Heuristic
	side := drawPuzzle(a, s.tiles(), problem, s.ExplainH)
	rest := drawGameStats(side, s.headline())
	drawGoal(rest, s.Problem)
}

// distanceShown writes how far a search has shown the goal to be.
func distanceShown(r slider.Result) string {
	switch {
	case r.Outcome == search.Found && (r.Shortest() || r.AtLeast == len(r.Moves)):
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

func (s SliderPlay) headline() []widget.Stat {
	return []widget.Stat{
		widget.CountStat("Moves made", s.Moves),
		widget.KeyStat("Distance left", distanceShown(s.Way)),
		{Label: "Shortest possible", Value: distanceShown(s.Best)},
	}
}

func (s SliderPlay) sentence() sentence {
	next, hinted := s.hint()
	switch {
	case s.Board == s.Problem.Goal:
		help := ""
		if s.Helped {
			help = ", with help"
		}
		return saySolved("You used %s%s. The shortest possible is %s.",
			text.Count(s.Moves, "move"), help, distanceShown(s.Best))
	case hinted && !s.Way.Shortest():
		return say("Hint: %s. A shortest path was slow to find, so this follows %s, which is not surely shortest.",
			next.Slid(), s.Way.Name())
	case hinted:
		return say("Hint: %s.", next.Slid())
	case s.Finishing && !s.Way.Shortest():
		return say("Finishing from here by %s, which is not surely shortest. Esc stops.", s.Way.Name())
	case s.Finishing:
		return say("Finishing from here. Esc stops.")
	case s.Best.Outcome == search.Exhausted:
		return sayUnsolvable(slider.ParityOf(s.Board, s.Problem.Goal).Explain())
	case s.Hinting && s.Way.Outcome == search.Running:
		return say("Looking for a way from here: a shortest one for a few seconds, and then a quick one.")
	case s.Hinting:
		return say("The search ended before it found a way from here. It starts again after your next move.")
	}
	return say("An arrow slides a tile that way into the gap. A click works too.")
}
