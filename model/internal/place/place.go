// Package place is where the user is, as one value: the puzzle, its input and
// options, the mode, the view, the position and the moves played. A place is
// written as command-line words, and read back by the parser of the command line.
package place

import (
	"strings"

	"boardwalk/model/internal/player"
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

// EveryMode lists the modes in the order of their tabs.
func EveryMode() []Mode { return []Mode{Solve, Trace, Tree, Play, Compare} }

// Place is one screen of the app. Its fields mean the same for every puzzle, and Part has the rest.
type Place struct {
	Part      Part
	Mode      Mode
	At        int64         // the player's position; 0 for its first
	Speed     *player.Speed // nil for the one that suits the screen
	Show      []views.Pane  // nil for those that suit the screen and the window
	Projector bool
	NoMouse   bool
	NoMotion  bool
	Arrows    bool // a lecture's clicker sends arrows
	Look      views.Look
	Theme     string // as typed after --theme
	Seed      uint64
	Memory    int64 // as typed after --memory; 0 for the usual limit

	Class   bool   // the solution's class is on show
	Fault   string // that check found, which the screen states until the first key
	Game    Game
	Predict Predict
	Tree    TreeView
}

// Game is the state that every Play mode has. The moves are in the puzzle's part.
type Game struct{ Hint, Helped bool }

// Puzzle is the name of the place's puzzle.
func (p Place) Puzzle() string { return p.Part.About().Name }

// WithSeed gives the place a seed, and its part too if that keeps one.
func (p Place) WithSeed(seed uint64) Place {
	p.Seed = seed
	if seeded, ok := p.Part.(Seeded); ok {
		p.Part = seeded.WithSeed(seed)
	}
	return p
}

// Subject names what a screen is about: its puzzle, input, searches and mode. Stepping and playing leave it as it is.
func (p Place) Subject() string {
	subject := Place{Part: p.Part.Subject(), Mode: p.Mode, Tree: TreeView{Versus: p.Tree.Versus}}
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
