// Package place is where the user is, as one value: the puzzle, its input and
// options, the mode, the view, the position and the moves played. A place is
// written as command-line words, and read back by the parser of the command line.
package place

import (
	"slices"
	"strings"

	"boardwalk/model/internal/player"
	"boardwalk/solver/cube"
	"boardwalk/solver/permute"
	"boardwalk/solver/queens"
	"boardwalk/solver/slider"
	"boardwalk/views"
)

// Mode is a way to look at a puzzle.
type Mode string

// The modes, as typed after --mode.
const (
	Solve   Mode = "solve"
	Trace   Mode = "trace"
	Tree    Mode = "tree"
	Play    Mode = "play"
	Compare Mode = "compare"
)

func (m Mode) String() string { return string(m) }

var everyMode = []Mode{Solve, Trace, Tree, Play, Compare}

// Place is one screen of the app. It holds an input for every puzzle, but only that of Puzzle is written.
type Place struct {
	Puzzle    string
	Mode      Mode
	At        int64         // the player's position; 0 for its first
	Speed     *player.Speed // nil for the one that suits the screen
	Projector bool
	NoMouse   bool
	NoMotion  bool
	Look      views.Look
	Theme     string // as typed after --theme
	Seed      uint64

	Queens  Queens
	Slider  Slider
	Permute permute.Items
	Cube    Cube

	Class      bool     // Queens shows the solution's class
	Faces      int      // the pair that Cube shades in Solve, from 0
	Searches   []Search // the rows of the slider in Solve; nil for the one that its algorithm names
	Row        int      // the selected one, from 0
	ExplainH   bool     // the slider shows how h is made up
	Game       Game
	Comparison Comparison
	Predict    Predict
	Tree       TreeView
}

// Game is the state of Play mode. Each puzzle has its own kind of move.
type Game struct {
	Toggled  []queens.Square // where a queen was placed or lifted
	Slides   []slider.Move
	Swaps    []Swap
	Cursor   int  // a square, counted row by row, or a corner
	Held     *int // the corner that waits for a partner
	Hint     bool
	Helped   bool
	NoCounts bool // the queens' counts and dead ends are hidden
}

// Predict is the state of the questions in Trace mode.
type Predict struct {
	On           bool
	Choice       int
	Answered     bool
	Right, Asked int
}

// Default is the opening screen: 8 queens.
func Default() Place {
	p := Place{
		Puzzle:  "queens",
		Mode:    Solve,
		Queens:  Queens{Problem: queens.Problem{Size: 8}, Algorithm: queens.Backtracking, Racers: queens.Racers()},
		Permute: permute.ItemsOf([]string{"a", "b", "b", "c"}),
		Cube:    Cube{Numbers: cube.Corners{1, 2, 3, 4, 5, 6, 7, 8}},
	}
	medium, _ := slider.Preset("medium")
	_ = p.Slider.SetBoards(medium, slider.Goal{}) // a named goal suits any board
	return p
}

// Subject names what a screen is about: its puzzle, input, searches and mode. Stepping and playing leave it as it is.
func (p Place) Subject() string {
	subject := Place{
		Puzzle: p.Puzzle, Mode: p.Mode, Queens: p.Queens, Slider: p.Slider, Permute: p.Permute, Cube: p.Cube,
		Searches: p.Searches, Comparison: Comparison{Trials: p.Comparison.Trials},
		Tree: TreeView{Versus: p.Tree.Versus},
	}
	subject.Queens.Unique = false
	subject.Cube.Unique = false
	return strings.Join(subject.Words(), " ")
}

// WithoutTerminal leaves out what belongs to the terminal that the place is shown on.
func (p Place) WithoutTerminal() Place {
	p.Look = views.Look{}
	p.Theme = ""
	p.NoMouse = false
	p.NoMotion = false
	return p
}

// EveryMode lists the modes in the order of their tabs.
func EveryMode() []Mode { return slices.Clone(everyMode) }
