package cli

import (
	"cmp"
	"errors"
	"fmt"
	"iter"
	"strings"

	"boardwalk/solver/search"
	"boardwalk/solver/slider"
	"boardwalk/solver/text"
)

func (s *session) sliderPuzzle() puzzle {
	p := &s.setup.Slider.Problem
	return puzzle{name: "slider", input: "BOARD", about: "The sliding puzzle: a board, easy, medium, hard or random", read: s.readSlider, flags: []flag{
		listFlag(s, "algorithm", "the search", slider.Algorithms, func(named []slider.Algorithm) {
			s.setup.Slider.Algorithm, s.setup.Slider.Field.Algorithms = &named[0], named
		}),
		listFlag(s, "heuristic", "the guess of an informed search", slider.Heuristics, func(named []slider.Heuristic) {
			p.Heuristic, s.setup.Slider.Field.Heuristics = named[0], named
		}),
		numberFlag("depth", "D", "make a random board exactly D moves from the goal", 0, 1000, func(n int64) { s.depth = new(int(n)) }),
		threadsFlag("how many threads the pattern search uses", &p.Threads),
		{name: "goal", value: "GOAL", usage: "last (the default), first, spiral or a board", set: func(typed string) error {
			s.goal = typed
			return nil
		}},
		{name: "size", value: "RxC", usage: "the rows and columns of a flat or random board", set: func(typed string) (err error) {
			s.shape, err = slider.ParseShape(typed)
			return err
		}},
		{name: "file", value: "FILE", usage: "read the boards from a file, or - for standard input", set: func(path string) error {
			s.file = path
			return nil
		}},
		{name: "order", value: "UDLR", usage: "the order in which the gap tries its moves", set: func(typed string) (err error) {
			p.Order, err = slider.ParseOrder(typed)
			return err
		}},
		tableFlag("goal-test", "when BFS and DFS test for the goal", slider.GoalTests, func(t slider.GoalTest) { p.GoalTest = t }),
		memoryFlag(&p.Memory),
	}}
}

func (s *session) readSlider(typed *string) error {
	if s.file != "" && typed != nil {
		return errors.New("give a board or --file, not both")
	}
	if s.goal != "" {
		goal, err := slider.ParseGoal(s.goal, s.shape)
		if err != nil && typed != nil { // a flat goal may take its shape from the board's rows
			if board, boardErr := slider.Parse(*typed, s.shape); boardErr == nil {
				goal, err = slider.ParseGoal(s.goal, board.Shape)
			}
		}
		if err != nil {
			return err
		}
		s.setup.Slider.Goal, s.shape = goal, cmp.Or(s.shape, rectangle(goal.Shape()))
	}
	switch shape := cmp.Or(s.shape, s.setup.Slider.Goal.Shape(), slider.Classic); {
	case s.depth != nil:
		return s.takeBoardAtDepth(typed, shape)
	case s.file != "":
		return nil
	case typed != nil:
		return s.takeBoard(*typed, search.NewRandom(s.seedInUse()))
	case shape != slider.Classic:
		goal, err := s.setup.Slider.Goal.For(shape)
		if err != nil {
			return err
		}
		return s.place(slider.RandomSolvable(goal, search.NewRandom(s.seedInUse())))
	}
	return s.place(s.setup.Slider.Problem.Start)
}

// place makes a board the start, if the goal and the heuristics suit it.
func (s *session) place(board slider.Board) error {
	for _, heuristic := range s.setup.Slider.Field.Heuristics {
		if err := heuristic.Suits(board.Shape); err != nil {
			return err
		}
	}
	return s.setup.Slider.Place(board, s.setup.Slider.Goal)
}

func (s *session) takeBoardAtDepth(typed *string, shape slider.Shape) error {
	switch {
	case s.file != "" || typed != nil && !strings.EqualFold(strings.TrimSpace(*typed), "random"):
		return errors.New("--depth makes a random board, so it takes no other; try random --depth 12 --seed 1")
	case !shape.Small():
		return fmt.Errorf("--depth works up to 3x3, where every distance is known, and not on %s", shape)
	}
	goal, err := s.setup.Slider.Goal.For(shape)
	if err != nil {
		return err
	}
	board, err := slider.TakeCensus(s.ctx, goal).Random(*s.depth, search.NewRandom(s.seedInUse()))
	if err != nil {
		return err
	}
	return s.place(board)
}

// rectangle is the shape if it is no square. A flat list could not otherwise take it.
func rectangle(shape slider.Shape) slider.Shape {
	if shape.Rows == shape.Cols {
		return slider.Shape{}
	}
	return shape
}

// takeBoard makes a typed or named board the start.
func (s *session) takeBoard(typed string, random *search.Random) (err error) {
	setup := &s.setup.Slider
	board, named := slider.Named(typed, cmp.Or(s.shape, setup.Goal.Shape(), slider.Classic), random)
	if !named {
		board, err = slider.Parse(typed, s.shape)
	} else if board.Shape != cmp.Or(s.shape, board.Shape) {
		err = fmt.Errorf("%s is a %s board, not %s; use random, or type a board", text.Quote(typed), board.Shape, s.shape)
	}
	if err == nil {
		err = s.place(board)
	}
	if err == nil {
		setup.Typed = !named
	}
	return err
}

// fileBoards makes each board of --file the start in turn, and yields its line.
func (s *session) fileBoards() (iter.Seq2[int, error], error) {
	contents, err := s.readText(s.file)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", s.file, err)
	}
	s.setup.Slider.Typed = true
	return func(yield func(int, error) bool) {
		empty := true
		for entry := range slider.Scan(contents, s.shape) {
			if empty = false; entry.Err == nil {
				entry.Err = s.place(entry.Board)
			}
			if entry.Err != nil {
				entry.Err = fmt.Errorf("%s, line %d: %w", s.file, entry.Line, entry.Err)
			}
			if !yield(entry.Line, entry.Err) {
				return
			}
		}
		if empty {
			yield(0, fmt.Errorf("%s has no board in it; write one a line, such as 413726580", s.file))
		}
	}, nil
}

// eachBoard calls visit with each board as the start. A bad one is reported, and the rest go on.
func (s *session) eachBoard(visit func(line int) error) error {
	if s.file == "" {
		return visit(0)
	}
	boards, err := s.fileBoards()
	if err != nil {
		return err
	}
	wanted, count := s.selection(), int64(0)
	for line, err := range boards {
		if count++; count > wanted.last || s.ctx.Err() != nil {
			break
		}
		if !wanted.has(count) {
			continue
		}
		if err == nil {
			err = visit(line)
		}
		if err != nil {
			s.complain(err)
		}
	}
	return s.missed(count, "board")
}

// onlyBoard takes the start from --file, for a command that works on one board.
func (s *session) onlyBoard() error {
	if s.file == "" {
		return nil
	}
	boards, err := s.fileBoards()
	if err != nil {
		return err
	}
	count := 0
	for line, err := range boards {
		if count++; err != nil {
			return err
		} else if count > 1 {
			return fmt.Errorf("%s has a second board on line %d; only solve and compare take more than one", s.file, line)
		}
	}
	return nil
}
