package model

import (
	"context"
	"slices"

	"boardwalk/model/internal/action"
	"boardwalk/model/internal/dialog"
	"boardwalk/model/internal/place"
	"boardwalk/model/internal/runner"
)

// input is the part of a puzzle that its modes share: what was typed, and the keys that change it.
type input interface {
	actions() []action.Action
	prompt() dialog.Prompt
	save(*place.Place)
	// open makes the screen for one of the puzzle's modes.
	open(scope, place.Mode) screen
}

// puzzle is a row of screens over one input. A screen is opened when it is
// first seen, and thrown away with its searches when the input changes, so it
// can never show a result for another input.
type puzzle struct {
	scope
	name    string
	input   input
	modes   []place.Mode
	screens map[place.Mode]openScreen
	versus  string // the second search of Tree mode, which outlasts a new input
}

type openScreen struct {
	screen
	work  runner.Scope
	close context.CancelFunc
}

func newPuzzle(s scope, name string) *puzzle {
	return &puzzle{scope: s, name: name, modes: place.Modes(name), screens: map[place.Mode]openScreen{}}
}

// newPuzzles is the table of puzzles, in the order of their tabs.
func newPuzzles(s scope, p place.Place) []*puzzle {
	return []*puzzle{
		newQueens(s, p),
		newSlider(s, p.Slider, p.Seed),
		newPermute(s, p.Permute),
		newCube(s, p.Cube),
	}
}

// find returns the index of a mode, or of the first one if the puzzle lacks it.
func (p *puzzle) find(mode place.Mode) int { return max(0, slices.Index(p.modes, mode)) }

// screen brings a mode's screen to the front, where alone work is done.
func (p *puzzle) screen(mode place.Mode) screen {
	if _, ok := p.screens[mode]; !ok {
		s, cancel := p.child()
		p.screens[mode] = openScreen{p.input.open(s, mode), s.work, cancel}
	}
	p.screens[mode].work.BringToFront()
	return p.screens[mode].screen
}

// reset closes the given modes' screens, or all of them.
func (p *puzzle) reset(modes ...place.Mode) {
	for mode, open := range p.screens {
		if len(modes) == 0 || slices.Contains(modes, mode) {
			open.close()
			delete(p.screens, mode)
		}
	}
}

// askInput opens the prompt for a new input.
func (p *puzzle) askInput() { p.window.Ask(p.input.prompt()) }
