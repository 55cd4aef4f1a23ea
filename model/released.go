package model

import (
	"boardwalk/model/internal/place"
	"boardwalk/solver/cube"
	"boardwalk/solver/permute"
	"boardwalk/solver/queens"
	"boardwalk/solver/queens/count"
	"boardwalk/solver/slider"
	"boardwalk/views"
)

// This file is how other programs open the app. It forwards to package place, which is free to grow.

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
	for _, mode := range place.Modes(name) {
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
func (q QueensSetup) Indexed() bool { return place.Queens(q).Indexed() }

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
	return (*place.Slider)(s).SetBoards(start, goal)
}

// Traced is the search that a trace shows: the one named, A* if only a heuristic is, or else BFS.
func (s SliderSetup) Traced() slider.Algorithm { return place.Slider(s).Traced() }

// CubeSetup is the input of the Cube screens.
type CubeSetup struct {
	Numbers cube.Corners
	Unique  bool
}

// DefaultSetup opens on 8 queens.
func DefaultSetup() Setup {
	p := place.Default()
	return Setup{
		Puzzle: p.Puzzle, Mode: Mode(p.Mode),
		Queens: QueensSetup(p.Queens), Slider: SliderSetup(p.Slider), Permute: p.Permute, Cube: CubeSetup(p.Cube),
	}
}

// Run shows the app on the terminal until it quits. It returns the arguments
// that open the app again at the same place.
func Run(s Setup) ([]string, error) {
	return Open(place.Place{
		Puzzle: s.Puzzle, Mode: place.Mode(s.Mode), At: s.At, Look: s.Look, Projector: s.Projector, Seed: s.Seed,
		Queens: place.Queens(s.Queens), Slider: place.Slider(s.Slider), Permute: s.Permute, Cube: place.Cube(s.Cube),
	})
}
