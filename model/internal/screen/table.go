package screen

import (
	"maps"
	"slices"

	"boardwalk/model/internal/action"
	"boardwalk/model/internal/dialog"
	"boardwalk/model/internal/place"
	"boardwalk/views"
)

// Input is the part of a puzzle that its screens share: what was typed, and the keys that change it.
type Input interface {
	Actions() []action.Action
	// Prompt asks for a new input. A paste opens it too.
	Prompt() dialog.Prompt
	// Part is the input as the puzzle's part of a place, to which the screen of the mode may then add.
	// With AllModes, it is all that a new input needs to become this one again.
	Part(place.Mode) place.Part
}

// AllModes asks an input for what any of its screens depends on.
const AllModes place.Mode = ""

// Others gives the function that opens each of a puzzle's screens, beside Solve.
type Others[In Input] map[place.Mode]func(Scope, In) Screen

// Table is the screens that one puzzle has.
type Table struct {
	modes []place.Mode
	// fill gives a puzzle its input, and the means to open a screen on that input.
	fill func(*Puzzle, place.Place)
}

// NewTable lists a puzzle's screens. Every puzzle has Solve, and it has any other mode that it gives a screen for.
func NewTable[In Input](newInput func(*Puzzle, place.Place) In, solve func(Scope, In) Screen, others Others[In]) Table {
	openers := Others[In]{place.Solve: solve}
	maps.Copy(openers, others)
	lacking := func(mode place.Mode) bool { return openers[mode] == nil }
	fill := func(p *Puzzle, at place.Place) {
		in := newInput(p, at)
		p.Input = in
		p.open = func(s Scope, mode place.Mode) Screen { return openers[mode](s, in) }
	}
	return Table{modes: slices.DeleteFunc(place.EveryMode(), lacking), fill: fill}
}

// Modes lists the puzzle's modes, in the order of their tabs.
func (t Table) Modes() []place.Mode { return t.modes }

// NewPuzzle makes the puzzle with a place's input. No screen is open yet.
func (t Table) NewPuzzle(s Scope, at place.Place) *Puzzle {
	s.modes = t.modes
	s.shown = map[place.Mode][]views.Pane{}
	p := &Puzzle{
		Scope: s, Name: at.Puzzle(), Versus: at.Tree.Versus,
		screens: map[place.Mode]Opened{}, waiting: map[place.Mode]place.Place{},
	}
	p.seed = func() uint64 {
		if part, ok := p.Input.Part(place.Trace).(place.Seeded); ok {
			if seed, matters := part.SeedIn(place.Trace); matters {
				return seed
			}
		}
		return at.Seed
	}
	t.fill(p, at)
	return p
}
