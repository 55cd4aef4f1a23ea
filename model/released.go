package model

import (
	"boardwalk/model/internal/cubeui"
	"boardwalk/model/internal/permuteui"
	"boardwalk/model/internal/place"
	"boardwalk/model/internal/puzzles"
	"boardwalk/model/internal/queensui"
	"boardwalk/model/internal/sliderui"
	"boardwalk/solver/cube"
	"boardwalk/solver/permute"
	"boardwalk/solver/queens"
	"boardwalk/solver/queens/count"
	"boardwalk/solver/slider"
	"boardwalk/views"
)

// This file is how other programs open the app. Its types are fixed. They are copied field by field
// into the puzzles' own, which are therefore free to grow.

// Mode is a way to look at a puzzle.
type Mode string

// The modes, as typed after --mode.
const (
	Solve   = Mode(place.Solve)
	Trace   = Mode(place.Trace)
	Play    = Mode(place.Play)
	Compare = Mode(place.Compare)
)

func (m Mode) String() string { return string(m) }

// Modes lists the modes that a puzzle has.
func Modes(name string) (modes []Mode) {
	entry, err := puzzles.Named(name)
	if err != nil || entry.Name != name {
		return nil
	}
	for _, mode := range entry.Screens.Modes() {
		modes = append(modes, Mode(mode))
	}
	return modes
}

// Setup is where the app opens, and each puzzle's input.
type Setup struct {
	Puzzle    string
	Mode      Mode
	At        int64
	Look      views.Look
	Projector bool
	Seed      uint64
	Queens    QueensSetup
	Slider    SliderSetup
	Permute   permute.Items
	Cube      CubeSetup
}

// QueensSetup is the input of the Queens screens.
type QueensSetup struct {
	Problem   queens.Problem
	Algorithm queens.Algorithm
	Unique    bool
	Racers    []queens.Algorithm // for a comparison
	Counting  count.Options
}

// Indexed reports whether the solutions are too many to keep, but can be read from an index.
func (q QueensSetup) Indexed() bool { return q.part().Indexed() }

func (q QueensSetup) part() queensui.Part {
	part := queensui.Usual()
	part.Problem = q.Problem
	part.Algorithm = q.Algorithm
	part.Unique = q.Unique
	part.Racers = q.Racers
	part.Counting = q.Counting
	return part
}

// SliderSetup is the input of the Slider screens.
type SliderSetup struct {
	Problem   slider.Problem
	Goal      slider.Goal       // Problem.Goal is this, for the start's shape
	Algorithm *slider.Algorithm // nil if none was named
	Field     slider.Field      // for a comparison
	Typed     bool              // the start was typed, so a hint about its goal may help
}

// Place sets the start and the goal, unless their shapes differ.
func (s *SliderSetup) Place(start slider.Board, goal slider.Goal) error {
	part := s.part()
	err := part.SetBoards(start, goal)
	*s = sliderSetup(part)
	return err
}

// Traced is the search that a trace shows: the one named, A* if only a heuristic is, or else BFS.
func (s SliderSetup) Traced() slider.Algorithm { return s.part().Traced() }

func (s SliderSetup) part() sliderui.Part {
	part := sliderui.Usual()
	part.Problem = s.Problem
	part.Goal = s.Goal
	part.Algorithm = s.Algorithm
	part.Field = s.Field
	part.Typed = s.Typed
	return part
}

func sliderSetup(p sliderui.Part) SliderSetup {
	return SliderSetup{Problem: p.Problem, Goal: p.Goal, Algorithm: p.Algorithm, Field: p.Field, Typed: p.Typed}
}

// CubeSetup is the input of the Cube screens.
type CubeSetup struct {
	Numbers cube.Corners
	Unique  bool
}

func (c CubeSetup) part() cubeui.Part {
	part := cubeui.Usual()
	part.Numbers = c.Numbers
	part.Unique = c.Unique
	return part
}

// DefaultSetup opens on 8 queens.
func DefaultSetup() Setup {
	opening := puzzles.Opening()
	q := queensui.Usual()
	return Setup{
		Puzzle:  opening.Puzzle(),
		Mode:    Mode(opening.Mode),
		Queens:  QueensSetup{Problem: q.Problem, Algorithm: q.Algorithm, Racers: q.Racers},
		Slider:  sliderSetup(sliderui.Usual()),
		Permute: permuteui.Usual().Items,
		Cube:    CubeSetup{Numbers: cubeui.Usual().Numbers},
	}
}

// Run shows the app on the terminal until it quits. It returns the arguments
// that open the app again at the same place.
func Run(s Setup) ([]string, error) {
	entry, err := puzzles.Named(s.Puzzle)
	if err != nil {
		return nil, err
	}
	p := entry.Opening().WithSeed(s.Seed)
	p.Mode = place.Mode(s.Mode)
	p.At = s.At
	p.Look = s.Look
	p.Projector = s.Projector
	p.Memory = max(s.Queens.Problem.Memory, s.Slider.Problem.Memory)
	parts := []place.Part{s.Queens.part(), s.Slider.part(), permuteui.Part{Items: s.Permute}, s.Cube.part()}
	var others []place.Part
	for _, part := range parts {
		if part.About().Name == entry.Name {
			p.Part = part
		} else {
			others = append(others, part)
		}
	}
	return openWith(p, others)
}
