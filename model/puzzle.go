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
	waiting map[place.Mode]place.Place // where the screens that are not yet open will open
	versus  string                     // the second search of Tree mode, which outlasts a new input
}

type openScreen struct {
	screen
	work  runner.Scope
	close context.CancelFunc
}

func newPuzzle(s scope, name string) *puzzle {
	return &puzzle{
		scope: s, name: name, modes: place.Modes(name),
		screens: map[place.Mode]openScreen{}, waiting: map[place.Mode]place.Place{},
	}
}

// newPuzzles is the table of puzzles, in the order of their tabs.
func newPuzzles(s scope, p place.Place) []*puzzle {
	return []*puzzle{
		newQueens(s, p),
		newSlider(s, p),
		newPermute(s, p.Permute),
		newCube(s, p.Cube),
	}
}

// find returns the index of a mode, or of the first one if the puzzle lacks it.
func (p *puzzle) find(mode place.Mode) int { return max(0, slices.Index(p.modes, mode)) }

// screen brings a mode's screen to the front, where alone work is done.
func (p *puzzle) screen(mode place.Mode) screen {
	open := p.opened(mode)
	open.work.BringToFront()
	return open.screen
}

// opened returns a mode's screen, which it opens if it is new.
func (p *puzzle) opened(mode place.Mode) openScreen {
	if _, ok := p.screens[mode]; !ok {
		s, cancel := p.child()
		p.screens[mode] = openScreen{p.input.open(s, mode), s.work, cancel}
	}
	if at, ok := p.waiting[mode]; ok {
		delete(p.waiting, mode)
		restore(p.screens[mode].screen, at)
	}
	return p.screens[mode]
}

func restore(s screen, at place.Place) {
	s.sync()
	if s, ok := s.(sequenced); ok {
		s.Sequence().At = max(s.Sequence().First, at.At)
		if at.Speed != nil {
			s.Sequence().SetSpeed(*at.Speed)
		}
	}
	if s, ok := s.(restorable); ok {
		s.restore(at)
	}
}

// inputPlace is a place that has only the puzzle's input.
func (p *puzzle) inputPlace() place.Place {
	at := place.Default()
	at.Puzzle = p.name
	p.input.save(&at)
	return at
}

// place says where a mode's screen stands.
func (p *puzzle) place(mode place.Mode) place.Place {
	at := p.inputPlace()
	at.Mode = mode
	if mode == place.Tree {
		at.Tree.Versus = p.versus
	}
	if s, ok := p.screens[mode].screen.(sequenced); ok {
		player := s.Sequence()
		at.Speed = player.ChosenSpeed()
		if player.Shown > player.First {
			at.At = player.Shown
		}
	}
	if s, ok := p.screens[mode].screen.(restorable); ok {
		s.save(&at)
	}
	return at
}

// reset closes the given modes' screens, or all of them.
func (p *puzzle) reset(modes ...place.Mode) {
	if len(modes) == 0 {
		modes = p.modes
	}
	for _, mode := range modes {
		delete(p.waiting, mode)
	}
	for mode, open := range p.screens {
		if slices.Contains(modes, mode) {
			open.close()
			delete(p.screens, mode)
		}
	}
}

// askInput opens the prompt for a new input.
func (p *puzzle) askInput() { p.window.Ask(p.input.prompt()) }
