package screen

import (
	"context"
	"maps"
	"slices"

	"boardwalk/model/internal/place"
	"boardwalk/model/internal/runner"
	"boardwalk/views"
)

// Puzzle is one puzzle in the app: its input, and a screen for each of its modes. A screen is opened
// when it is first seen, and thrown away with its searches when the input changes, so it can never
// show a result for another input.
type Puzzle struct {
	Scope
	Name   string
	Input  Input
	Versus string // the second search of Tree mode, which outlasts a new input

	open    func(Scope, place.Mode) Screen
	screens map[place.Mode]Opened
	waiting map[place.Mode]place.Place // where the screens that are not yet open will open
}

// Opened is a screen with the lifetime of its work.
type Opened struct {
	Screen
	Work  runner.Scope
	close context.CancelFunc
}

// Closed reports whether the screen has been thrown away.
func (o Opened) Closed() bool { return o.Work.Context().Err() != nil }

// Modes lists the puzzle's modes, in the order of their tabs.
func (p *Puzzle) Modes() []place.Mode { return p.modes }

// Find returns the index of a mode, or of the first one if the puzzle lacks it.
func (p *Puzzle) Find(mode place.Mode) int { return max(0, slices.Index(p.modes, mode)) }

// Nearest is a mode itself, or the first one if the puzzle lacks it.
func (p *Puzzle) Nearest(mode place.Mode) place.Mode { return p.modes[p.Find(mode)] }

// OpenAt makes the screen of a place's mode open at that place, when it is first seen.
func (p *Puzzle) OpenAt(at place.Place) {
	p.waiting[p.Nearest(at.Mode)] = at
	p.Show(p.Nearest(at.Mode), at.Show)
}

// Show chooses the panes of a mode's screen. With none, it has those that suit it.
func (p *Puzzle) Show(mode place.Mode, panes []views.Pane) { p.shown[mode] = panes }

// Shown lists the panes that were chosen for a mode, less any that its search lacks.
func (p *Puzzle) Shown(mode place.Mode) []views.Pane {
	if p.shown[mode] == nil {
		return nil
	}
	return place.Place{Part: p.Input.Part(mode), Mode: mode}.Showing(p.shown[mode]).Show
}

// Screen brings a mode's screen to the front, where alone work is done.
func (p *Puzzle) Screen(mode place.Mode) Screen {
	open := p.Open(mode)
	open.Work.BringToFront()
	return open.Screen
}

// Screens returns the screens that are open now.
func (p *Puzzle) Screens() map[place.Mode]Opened { return maps.Clone(p.screens) }

// Open returns a mode's screen, which it opens if it is new.
func (p *Puzzle) Open(mode place.Mode) Opened {
	mode = p.Nearest(mode)
	if _, ok := p.screens[mode]; !ok {
		child := p.Scope
		work, cancel := p.Work.Child()
		child.Work = work
		p.screens[mode] = Opened{p.open(child, mode), work, cancel}
	}
	if at, ok := p.waiting[mode]; ok {
		delete(p.waiting, mode)
		restore(p.screens[mode].Screen, at)
	}
	return p.screens[mode]
}

func restore(s Screen, at place.Place) {
	s.Sync()
	if s, ok := s.(Sequenced); ok {
		s.Sequence().At = max(s.Sequence().First, at.At)
		if at.Speed != nil {
			s.Sequence().SetSpeed(*at.Speed)
		}
	}
	if s, ok := s.(Restorable); ok {
		s.Restore(at)
	}
}

// Place says where a mode's screen stands.
func (p *Puzzle) Place(mode place.Mode) place.Place {
	at := place.Place{Part: p.Input.Part(mode), Mode: mode}
	if mode == place.Tree {
		at.Tree.Versus = p.Versus
	}
	if s, ok := p.screens[mode].Screen.(Sequenced); ok {
		player := s.Sequence()
		at.Speed = player.ChosenSpeed()
		if player.Shown > player.First {
			at.At = player.Shown
		}
	}
	if s, ok := p.screens[mode].Screen.(Restorable); ok {
		s.Save(&at)
	}
	return at.Showing(p.shown[mode])
}

// Reset closes the given modes' screens, or all of them.
func (p *Puzzle) Reset(modes ...place.Mode) {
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

// AskInput opens the prompt for a new input.
func (p *Puzzle) AskInput() { p.Window.Ask(p.Input.Prompt()) }

// Saved is all that is needed to make a puzzle again, with its hidden screens.
type Saved struct {
	Input   place.Place
	Screens map[place.Mode]place.Place
	shown   map[place.Mode][]views.Pane
}

// Saved says how the puzzle stands now.
func (p *Puzzle) Saved() Saved {
	input := place.Place{Part: p.Input.Part(AllModes), Tree: place.TreeView{Versus: p.Versus}}
	saved := Saved{Input: input, Screens: maps.Clone(p.waiting), shown: maps.Clone(p.shown)}
	for mode := range p.screens {
		saved.Screens[mode] = p.Place(mode)
	}
	return saved
}

// Resume makes the screens open as they were saved.
func (p *Puzzle) Resume(saved Saved) {
	p.waiting = saved.Screens
	maps.Copy(p.shown, saved.shown)
}
