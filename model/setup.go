package model

import (
	"fmt"
	"strconv"
	"strings"

	"boardwalk/solver/cube"
	"boardwalk/solver/permute"
	"boardwalk/solver/queens"
	"boardwalk/solver/queens/count"
	"boardwalk/solver/queens/index"
	"boardwalk/solver/search"
	"boardwalk/solver/slider"
	"boardwalk/solver/text"
	"boardwalk/views"
)

// Setup is where the app opens, and each puzzle's input. The commands use it too.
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
func (q QueensSetup) Indexed() bool {
	return q.Algorithm.Ordered && len(q.Problem.Fixed) == 0 && q.Problem.Size > wholeUpTo && q.Problem.Size <= index.Largest
}

// SliderSetup is the input of the Slider screens.
type SliderSetup struct {
	Problem   slider.Problem
	Goal      slider.Goal       // Problem.Goal is this, for the start's shape
	Algorithm *slider.Algorithm // nil if none was named
	Field     slider.Field      // for a comparison
	Typed     bool              // the start was typed, so a hint about its goal may help
}

// CubeSetup is the input of the Cube screens.
type CubeSetup struct {
	Numbers cube.Corners
	Unique  bool
}

// DefaultSetup opens on 8 queens.
func DefaultSetup() Setup {
	setup := Setup{
		Puzzle: "queens", Mode: Solve,
		Queens:  QueensSetup{Problem: queens.Problem{Size: 8}, Algorithm: queens.Backtracking, Racers: queens.Racers()},
		Permute: permute.ItemsOf([]string{"a", "b", "b", "c"}),
		Cube:    CubeSetup{Numbers: cube.Corners{1, 2, 3, 4, 5, 6, 7, 8}},
	}
	medium, _ := slider.Preset("medium")
	_ = setup.Slider.Place(medium, slider.Goal{}) // a named goal suits any board
	return setup
}

// Place sets the start and the goal, unless their shapes differ.
func (s *SliderSetup) Place(start slider.Board, goal slider.Goal) error {
	board, err := goal.For(start.Shape)
	if err == nil {
		s.Problem.Start, s.Problem.Goal, s.Goal = start, board, goal
	}
	return err
}

// Traced is the search that a trace shows: the one named, A* if only a heuristic is, or else BFS.
func (s SliderSetup) Traced() slider.Algorithm {
	switch {
	case s.Algorithm != nil:
		return *s.Algorithm
	case s.Problem.Heuristic != 0:
		return slider.AStar
	}
	return slider.BFS
}

// flag writes a flag and its value, unless that is the default.
func flag(name, value, standard string) []string {
	if value == standard {
		return nil
	}
	return []string{"--" + name, value}
}

func switchFlag(name string, on bool) []string {
	if on {
		return []string{"--" + name}
	}
	return nil
}

func memoryFlag(memory int64) []string {
	if memory == 0 || memory == search.DefaultMemory {
		return nil
	}
	return []string{"--memory", strconv.FormatInt(memory, 10)}
}

func title[T ~string](name T) string { return text.Capital(string(name)) }

func joinNames[T fmt.Stringer](rows []T) string { return strings.Join(search.Names(rows), ",") }
