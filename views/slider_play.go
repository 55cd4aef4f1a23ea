package views

import (
	"fmt"

	"boardwalk/solver/search"
	"boardwalk/solver/slider"
	"boardwalk/solver/text"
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
}

func (s SliderPlay) hint() (slider.Node, bool) {
	if !s.Hinting || len(s.Way.Moves) == 0 {
		return slider.Node{}, false
	}
	board, _ := s.Board.Slide(s.Way.Moves[0])
	return slider.Node{Board: board, Move: s.Way.Moves[0]}, true
}

func (s SliderPlay) tiles() tiles {
	t := tiles{board: s.Board, goal: s.Problem.Goal}
	if next, ok := s.hint(); ok {
		t.lit = next.Board.MovedTile(next.Move)
	}
	return t
}

func (s SliderPlay) spotlight(a area) { s.tiles().draw(a) }

func (s SliderPlay) draw(a area) {
	figures := s.headline()
	top, rest := drawPuzzle(a, s.tiles(), s.Problem).splitTop(len(figures) + paneChrome.H)
	top.pane("This game", "").figures(figures)
	drawGoal(rest, s.Problem)
}

// distance writes how far a search has shown the goal to be.
func distance(r slider.Result) string {
	switch {
	case r.Outcome == search.Found && r.Algorithm.Shortest:
		return text.Number(len(r.Moves))
	case r.Outcome == search.Found:
		return "at most " + text.Number(len(r.Moves))
	}
	return [...]string{search.Running: "…", search.Exhausted: "no way", search.Stopped: "unknown", search.Limit: "unknown"}[r.Outcome]
}

func (s SliderPlay) headline() []figure {
	return []figure{counted("Moves made", s.Moves), {"Distance left", distance(s.Way), accent}, {label: "Shortest possible", value: distance(s.Best)}}
}

func (s SliderPlay) sentence() string {
	next, hinted := s.hint()
	switch {
	case s.Board == s.Problem.Goal:
		help := ""
		if s.Helped {
			help = ", with help"
		}
		return fmt.Sprintf("Solved. You used %s%s. The shortest possible is %s.", text.Count(s.Moves, "move"), help, distance(s.Best))
	case hinted:
		return fmt.Sprintf("Hint: %s.", next.Slid())
	case s.Finishing:
		return "Finishing from here. Esc stops."
	case s.Best.Outcome == search.Exhausted:
		return "No solution. " + slider.ParityOf(s.Board, s.Problem.Goal).Explain()
	case s.Hinting && s.Way.Outcome == search.Running:
		return "Looking for a way from here."
	case s.Hinting:
		return "The search ended before it found a way from here. It starts again after your next move."
	}
	return "An arrow slides a tile that way into the gap. A click works too."
}
