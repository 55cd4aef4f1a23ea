package model

import (
	"maps"
	"slices"

	"boardwalk/model/internal/action"
	"boardwalk/model/internal/place"
)

const longestHistory = 500

// history is where the user has been. No key knows of it: undoably sees what a key has changed.
type history struct {
	past    []undoPoint
	offer   string // says, until the next key, that a change can be undone
	undoing bool
}

// undoPoint is where the user was before one change.
type undoPoint struct {
	puzzle   int
	mode     place.Mode
	cue      cue
	replaced []puzzlePlaces
}

// puzzlePlaces is all that is needed to make a puzzle again, with its hidden screens.
type puzzlePlaces struct {
	input   place.Place
	screens map[place.Mode]place.Place
}

func (p *puzzle) places() puzzlePlaces {
	saved := puzzlePlaces{input: p.inputPlace(), screens: maps.Clone(p.waiting)}
	for mode := range p.screens {
		saved.screens[mode] = p.place(mode)
	}
	saved.input.Tree.Versus = p.versus
	saved.input.Comparison = saved.screens[place.Compare].Comparison
	return saved
}

// undoably makes a change, and remembers what came before it if it replaced the input, the search or the screen.
func (a *app) undoably(change func()) {
	h := &a.history
	h.offer = ""
	h.undoing = false
	before := undoPoint{puzzle: a.current, mode: a.mode, cue: a.cue}
	wasAway := a.away()
	puzzles := slices.Clone(a.puzzles)
	saved := make([]puzzlePlaces, len(puzzles))
	for i, p := range puzzles {
		saved[i] = p.places()
	}
	screens := maps.Clone(a.puzzle().screens)
	subject := a.place().Subject()

	change()
	a.sync()

	moved := a.current != before.puzzle || a.mode != before.mode ||
		a.cue.scene != before.cue.scene || a.cue.onText != before.cue.onText
	changed := screens[before.mode].closed() || !moved && a.place().Subject() != subject
	if h.undoing || !moved && !changed {
		return
	}
	changed = changed || slices.ContainsFunc(slices.Collect(maps.Values(screens)), openScreen.closed)
	for i, p := range puzzles {
		if p != a.puzzles[i] || i == before.puzzle && changed {
			// With the old seed, r would deal the same boards again.
			saved[i].input.Seed = a.started.Seed + uint64(len(h.past)+1)
			before.replaced = append(before.replaced, saved[i])
		}
	}
	h.past = append(h.past[max(0, len(h.past)+1-longestHistory):], before)
	withinDeck := a.lecture != nil && !wasAway && !a.away()
	if len(before.replaced) > 0 && !withinDeck {
		h.offer = "Backspace goes back."
	}
}

func (s openScreen) closed() bool { return s.work.Context().Err() != nil }

func (a *app) undoKey() action.Action {
	return action.On("backspace", "", "undo", a.undo).Labelled("bksp")
}

func (a *app) undo() {
	h := &a.history
	if len(h.past) == 0 {
		a.window.Notice = "There is nothing to undo."
		return
	}
	before := h.past[len(h.past)-1]
	h.past = h.past[:len(h.past)-1]
	h.undoing = true
	for _, saved := range before.replaced {
		remade := a.puzzleAt(saved.input)
		remade.waiting = saved.screens
		a.install(remade)
	}
	a.showPlain(before.puzzle, before.mode)
	a.cue = before.cue
	a.animator.Finish()
}
