package place

import (
	"cmp"

	"boardwalk/model/internal/flags"
	"boardwalk/solver/slider"
)

// Slider is the input of the Slider screens.
type Slider struct {
	Problem   slider.Problem
	Goal      slider.Goal       // Problem.Goal is this, for the start's shape
	Algorithm *slider.Algorithm // nil if none was named
	Field     slider.Field      // for a comparison
	Typed     bool              // the start was typed, so a hint about its goal may help
}

// SetBoards sets the start and the goal, unless their shapes differ.
func (s *Slider) SetBoards(start slider.Board, goal slider.Goal) error {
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
// belong to (A* for a heuristic or a weight, DFS for a depth limit), or else BFS.
func (s Slider) Traced() slider.Algorithm {
	switch {
	case s.Algorithm != nil:
		return *s.Algorithm
	case s.Problem.Heuristic != 0 || s.Problem.Weight.IsSet():
		return slider.AStar
	case s.Problem.DepthLimit.IsSet():
		return slider.DFS
	}
	return slider.BFS
}

// withholdsHint reports whether the start would get a hint about its goal, had it been typed.
func (s Slider) withholdsHint() bool { return !s.Typed && s.Goal.Instead(s.Problem.Start) != nil }

func (r *Reader) sliderPuzzle() Puzzle {
	return Puzzle{
		Name: "slider", About: "The sliding puzzle: a board, easy, medium, hard or random",
		Input: "BOARD", Example: "413726580", Modes: everyMode,
		Flags:       append(r.boardFlags(), r.sliderSearchFlags()...),
		screenFlags: r.sliderScreenFlags(),
		readInput:   r.readSlider,
		writeInput:  func() string { return r.Place.Slider.Problem.Start.String() },
		readScreen:  r.readSliderScreen,
	}
}

func (r *Reader) boardFlags() []flags.Flag {
	goal := flags.Text("goal", "GOAL", "last (the default), first, spiral or a board", &r.goal)
	size := flags.Parsed("size", "RxC", "the rows and columns of a flat or random board", slider.ParseShape, &r.Shape)
	return []flags.Flag{
		goal.WrittenBy(func() string { return flags.Unless(r.Place.Slider.Goal, slider.Goal{}) }),
		size,
		flags.Number("depth", "D", "make a random board exactly D moves from the goal", 0, 1000,
			func(n int64) { r.depth = new(int(n)) }),
		flags.Text("file", "FILE", "read the boards from a file, or - for standard input", &r.File),
	}
}

func (r *Reader) sliderSearchFlags() []flags.Flag {
	s := &r.Place.Slider
	algorithm := namesFlag(r, "algorithm", "the search", slider.Algorithms, func(named []slider.Algorithm) {
		s.Algorithm = &named[0]
		s.Field.Algorithms = named
	})
	algorithm.Write = func() string {
		switch {
		case r.Place.Mode == Compare:
			return joinNames(s.Field.Algorithms)
		case s.Algorithm != nil:
			return s.Algorithm.Name
		}
		return ""
	}
	useHeuristics := func(named []slider.Heuristic) {
		s.Problem.Heuristic = named[0]
		s.Field.Heuristics = named
	}
	heuristic := namesFlag(r, "heuristic", "the guess of an informed search", slider.Heuristics, useHeuristics)
	heuristic.Write = func() string {
		if r.Place.Mode == Compare {
			return cmp.Or(joinNames(s.Field.Heuristics), s.Problem.Heuristic.String())
		}
		return s.Problem.Heuristic.String()
	}
	order := flags.Parsed("order", "UDLR", "the order in which the gap tries its moves",
		slider.ParseOrder, &s.Problem.Order)
	goalTest := flags.Table("goal-test", "when BFS and DFS test for the goal", slider.GoalTests,
		func(t slider.GoalTest) { s.Problem.GoalTest = t })
	const aboutWeight = "A* and IDA* go by g + W*h: quicker, with a path at most W times the shortest"
	weight := flags.Parsed("weight", "W", aboutWeight, slider.ParseWeight, &s.Problem.Weight)
	depthLimit := flags.Parsed("depth-limit", "D", "DFS goes no deeper than D moves",
		slider.ParseDepthLimit, &s.Problem.DepthLimit)
	return []flags.Flag{
		algorithm,
		heuristic,
		weight.WrittenBy(func() string { return flags.Unless(s.Problem.Weight, slider.Weight{}) }),
		depthLimit.WrittenBy(func() string { return flags.Unless(s.Problem.DepthLimit, slider.DepthLimit{}) }),
		order.WrittenBy(func() string { return flags.Unless(s.Problem.Order, slider.Order{}) }),
		goalTest.WrittenBy(func() string { return flags.Unless(s.Problem.GoalTest, slider.OnExpand) }),
		threadsFlag("how many threads the pattern search uses", &s.Problem.Threads),
		memoryFlag(&s.Problem.Memory),
	}
}
