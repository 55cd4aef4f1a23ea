package model

import (
	"context"
	"slices"
)

// Mode is a way to look at a puzzle.
type Mode string

// The modes, as typed after --mode.
const (
	Solve   Mode = "solve"
	Trace   Mode = "trace"
	Play    Mode = "play"
	Compare Mode = "compare"
)

func (m Mode) String() string { return string(m) }

// modeRow says how to open a puzzle in one mode.
type modeRow struct {
	mode Mode
	open func(scope) screen
}

// input is the part of a puzzle that its modes share: what was typed, and the keys that change it.
type input interface {
	actions() []action
	prompt() prompt
	// arguments is the command line that gives the same input.
	arguments(Mode) []string
}

// puzzle is a row of screens over one input. A screen is opened when it is
// first seen, and thrown away with its searches when the input changes, so it
// can never show a result for another input.
type puzzle struct {
	scope
	name    string
	input   input
	modes   []modeRow
	screens map[Mode]openScreen
}

type openScreen struct {
	screen
	close context.CancelFunc
}

func newPuzzle(s scope, name string) *puzzle {
	return &puzzle{scope: s, name: name, screens: map[Mode]openScreen{}}
}

// find returns the index of a mode, or of the first one if the puzzle lacks it.
func (p *puzzle) find(mode Mode) int {
	return max(0, slices.IndexFunc(p.modes, func(row modeRow) bool { return row.mode == mode }))
}

func (p *puzzle) screen(mode Mode) screen {
	row := p.modes[p.find(mode)]
	if _, ok := p.screens[row.mode]; !ok {
		life, cancel := p.child()
		p.screens[row.mode] = openScreen{row.open(life), cancel}
	}
	return p.screens[row.mode].screen
}

// reset closes the given modes' screens, or all of them.
func (p *puzzle) reset(modes ...Mode) {
	for mode, open := range p.screens {
		if len(modes) == 0 || slices.Contains(modes, mode) {
			open.close()
			delete(p.screens, mode)
		}
	}
}

// newPuzzles is the table of puzzles, in the order of their tabs.
func newPuzzles(s scope, setup Setup) []*puzzle {
	return []*puzzle{newQueens(s, setup.Queens), newSlider(s, setup.Slider, setup.Seed), newPermute(s, setup.Permute), newCube(s, setup.Cube)}
}

// Modes lists the modes that a puzzle has.
func Modes(name string) []Mode {
	var modes []Mode
	for _, p := range newPuzzles(scope{}, Setup{}) {
		for _, row := range p.modes {
			if p.name == name {
				modes = append(modes, row.mode)
			}
		}
	}
	return modes
}
