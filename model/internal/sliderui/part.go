package sliderui

import (
	"boardwalk/model/internal/place"
	"boardwalk/solver/search"
	"boardwalk/solver/slider"
	"boardwalk/views"
)

// Setup is the input that the screens and the commands share.
type Setup struct {
	Problem   slider.Problem
	Goal      slider.Goal       // Problem.Goal is this, for the start's shape
	Algorithm *slider.Algorithm // nil if none was named
	Field     slider.Field      // for a comparison
	Typed     bool              // the start was typed, so a hint about its goal may help

	log        *searchLog
	valuesFile string // that Problem.Values came from
}

// SetBoards sets the start and the goal, unless their shapes differ.
func (s *Setup) SetBoards(start slider.Board, goal slider.Goal) error {
	board, err := goal.For(start.Shape)
	if err != nil {
		return err
	}
	s.Problem.Start = start
	s.Problem.Goal = board
	s.Goal = goal
	return nil
}

// Traced is the search that a trace shows: the one named, or else the one that the options
// belong to (A* for a heuristic, a weight or a rule for ties, DFS for a depth limit), or else BFS.
func (s Setup) Traced() slider.Algorithm {
	switch {
	case s.Algorithm != nil:
		return *s.Algorithm
	case s.Problem.Heuristic != 0 || s.Problem.Weight.IsSet():
		return slider.AStar
	case s.Problem.DepthLimit.IsSet():
		return slider.DFS
	case s.Problem.Ties != s.Problem.WithUsualRules().Ties:
		return slider.AStar
	}
	return slider.BFS
}

// withholdsHint reports whether the start would get a hint about its goal, had it been typed.
func (s Setup) withholdsHint() bool { return !s.Typed && s.Goal.Instead(s.Problem.Start) != nil }

// Part is the puzzle's part of a place.
type Part struct {
	Setup
	Searches []Search // the rows of Solve; nil for the one that the algorithm names
	Row      int      // the selected one, from 0
	ExplainH bool     // the screens show how h is made up
	Truth    bool     // Compare sets h against the truth
	Case     int      // the one on show there, from 0
	Slides   []slider.Move
}

// Usual is the board that the puzzle opens on.
func Usual() (p Part) {
	medium, _ := slider.Preset("medium")
	_ = p.SetBoards(medium, slider.Goal{}) // a named goal suits any board
	return p
}

// About is what the help says of the puzzle.
func (Part) About() place.About {
	return place.About{
		Name: "slider", Title: "the sliding puzzle",
		Summary: "The sliding puzzle: a board, easy, medium, hard or random",
		Input:   "BOARD", Example: "413726580",
	}
}

// Parser returns a parser that writes this part.
func (p Part) Parser(r *place.Reader) place.Parser {
	writer := newParser(r, p)
	writer.noGoalHint = p.withholdsHint()
	if log := p.currentLog(); log != nil {
		writer.logFile = log.file
	}
	return writer
}

// Subject leaves out all that stepping, playing and looking can change.
func (p Part) Subject() place.Part { return Part{Setup: p.Setup, Searches: p.Searches} }

// WithSteps gives Solve a search, without which there is no path to step along.
func (p Part) WithSteps(mode place.Mode) place.Part {
	if mode == place.Solve && p.Searches == nil {
		p.Algorithm = new(p.Traced())
	}
	return p
}

// TracePanes lists the panes that Trace has.
func (Part) TracePanes() []views.Pane {
	return []views.Pane{views.BoardPane, views.CodePane, views.FrontierPane, views.TreePane, views.CountsPane}
}

// QuestionKinds lists what Predict can ask.
func (p Part) QuestionKinds() []search.Kind {
	if p.currentLog() != nil {
		return nil
	}
	return p.Traced().For(p.Problem).Kinds()
}
