package cli

import (
	"errors"
	"fmt"

	"boardwalk/model/internal/runner"
	"boardwalk/solver/search"
	"boardwalk/solver/slider"
	"boardwalk/solver/text"
	"boardwalk/views/plain"
)

func (s *session) search(algorithm slider.Algorithm, problem slider.Problem) slider.Result {
	return algorithm.Solve(s.ctx, problem, s.offeringQuickWay())
}

// offeringQuickWay shows progress, and names the quick way once, if a search turns out slow.
func (s *session) offeringQuickWay() func(slider.Result) {
	offered := false
	return func(now slider.Result) {
		if now.Slow() && !offered {
			offered = true
			s.note(plain.QuickWay(now))
		}
		s.sliderProgress(now)
	}
}

// shareMemory holds the command's searches, together, to the slider's memory.
func (s *session) shareMemory() (restore func()) {
	budget := search.Memory(s.place.Slider.Problem.Memory)
	s.ctx = search.WithBudget(s.ctx, budget)
	return runner.LimitProcess(budget)
}

func (s *session) sliderProgress(now slider.Result) {
	line := fmt.Sprintf("%s: %s expanded in %s", now.Name(), text.Number(now.Expanded), text.Duration(now.Elapsed))
	if now.AtLeast > 0 {
		line += ", " + plain.AtLeast(now)
	}
	s.progress(line)
}

func (s *session) hintAtGoal() {
	s.warnOfPreset()
	setup := s.place.Slider
	switch hint := plain.GoalHint(setup.Goal, setup.Problem.Start, "--goal "); {
	case hint == "" || !setup.Typed:
	case s.json:
		s.note(hint)
	default:
		s.print(hint + "\n")
	}
}

// warnOfPreset offers a board that suits the goal, in place of a preset that does not.
func (s *session) warnOfPreset() {
	setup := s.place.Slider
	name, warning := plain.PresetWarning(setup.Problem)
	if warning == "" || setup.Typed {
		return
	}
	suited := slider.PresetFor(s.ctx, name, setup.Problem.Goal)
	s.note(fmt.Sprintf("%s One that is %s for this goal is %s.", warning, name, suited))
}

func (s *session) namedOrQuickest() (slider.Algorithm, slider.Problem) {
	if named := s.place.Slider.Algorithm; named != nil {
		return *named, s.place.Slider.Problem
	}
	return slider.Quickest(s.place.Slider.Problem)
}

func (s *session) solveSlider() error {
	restore := s.shareMemory()
	defer restore()
	return s.eachBoard(s.selection(), s.solveBoard)
}

// solveBoard is given the board's line in --file, or 0.
func (s *session) solveBoard(line int) error {
	result := s.search(s.namedOrQuickest())
	switch {
	case s.json:
		s.print(plain.SliderJSON(result, line))
	case line > 0:
		s.print(fmt.Sprintf("Line %d: %s%s\n", line, plain.SliderResult(result), plain.SliderPath(result)))
	case s.at == nil || result.Outcome != search.Found:
		s.print(plain.SliderResult(result) + plain.SliderPath(result))
	}
	s.hintAtGoal()
	if result.Outcome == search.Limit {
		return failure{errors.New(plain.Ending(result))}
	}
	if line == 0 && result.Outcome == search.Found && (s.at != nil || s.limit > 0) {
		return s.printMoves(result)
	}
	return nil
}

// printMoves draws the boards along a path that --at and --limit ask for.
func (s *session) printMoves(result slider.Result) error {
	path := slider.NewPath(result.Problem.Start, result.Moves)
	wanted := s.selection()
	for n := wanted.first; n <= min(wanted.last, int64(len(path.Moves))) && !s.json; n++ {
		step := slider.Node{Board: path.At(int(n)), Move: path.Moves[n-1]}
		s.print(fmt.Sprintf("Move %d: %s.\n%s", n, step.Slid(), plain.Tiles(step.Board)))
	}
	return s.checkAt(int64(len(path.Moves)), "move")
}

func (s *session) traceSlider() error {
	if err := s.onlyBoard(); err != nil {
		return err
	}
	s.warnOfPreset()
	problem := s.place.Slider.Problem
	return trace(s, s.place.Slider.Traced().For(problem), problem)
}
