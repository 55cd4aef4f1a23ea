package model

import (
	"slices"

	"boardwalk/model/internal/action"
	"boardwalk/model/internal/place"
	"boardwalk/model/internal/screen"
)

const longestHistory = 500

// history is where the user has been. No key knows of it: undoably sees what a key has changed.
type history struct {
	past    []undoPoint
	offer   string // says, until the next key, that a change can be undone
	undoing bool
	changes uint64 // all that were ever remembered, the undone ones too
}

// undoPoint is where the user was before one change.
type undoPoint struct {
	puzzle   int
	mode     place.Mode
	cue      cue
	replaced []screen.Saved
}

// snapshot is the app just before a change, which may turn out to be one that can be undone.
type snapshot struct {
	point   undoPoint // with nothing replaced yet
	away    bool
	place   place.Place
	screens map[place.Mode]screen.Opened // of the puzzle in front
	puzzles []*screen.Puzzle
	places  []screen.Saved // of each puzzle
}

func (a *app) snapshot() snapshot {
	s := snapshot{
		point:   undoPoint{puzzle: a.current, mode: a.mode, cue: a.cue},
		away:    a.away(),
		place:   a.place(),
		screens: a.puzzle().Screens(),
		puzzles: slices.Clone(a.puzzles),
	}
	for _, p := range a.puzzles {
		s.places = append(s.places, p.Saved())
	}
	return s
}

// undoably makes a change, and remembers what came before it if it replaced the input, the search or the screen.
func (a *app) undoably(change func()) {
	a.history.offer = ""
	a.history.undoing = false
	before := a.snapshot()
	change()
	a.sync()
	if a.history.undoing {
		return
	}
	frontReplaced := a.frontReplacedSince(before)
	if frontReplaced || a.hasLeft(before.point) {
		a.remember(before, frontReplaced)
	}
	if !before.away && a.away() {
		a.cue.left = &before.place
	}
}

// hasLeft reports whether another puzzle, mode or scene is now in front.
func (a *app) hasLeft(p undoPoint) bool {
	return a.current != p.puzzle || a.mode != p.mode || a.cue.scene != p.cue.scene || a.cue.onText != p.cue.onText
}

// frontReplacedSince reports whether the screen that was in front has been closed, is now about something else,
// or has other panes.
func (a *app) frontReplacedSince(before snapshot) bool {
	if before.screens[before.point.mode].Closed() {
		return true
	}
	if a.hasLeft(before.point) {
		return false
	}
	now := a.place()
	return now.Subject() != before.place.Subject() || !slices.Equal(now.Show, before.place.Show)
}

// replacedSince lists the puzzles that have lost their input or a screen, as they were.
func (a *app) replacedSince(before snapshot, frontReplaced bool) (replaced []screen.Saved) {
	lostScreen := frontReplaced
	for _, open := range before.screens {
		lostScreen = lostScreen || open.Closed()
	}
	for i, p := range before.puzzles {
		if p != a.puzzles[i] || i == before.point.puzzle && lostScreen {
			replaced = append(replaced, before.places[i])
		}
	}
	return replaced
}

func (a *app) remember(before snapshot, frontReplaced bool) {
	h := &a.history
	point := before.point
	point.replaced = a.replacedSince(before, frontReplaced)
	h.changes++
	for i := range point.replaced {
		// With the old seed, r would deal the same boards again.
		point.replaced[i].Input.Seed = a.started.Seed + h.changes
	}
	if len(h.past) == longestHistory {
		h.past = h.past[1:]
	}
	h.past = append(h.past, point)

	withinDeck := a.lecture != nil && !before.away && !a.away()
	if len(point.replaced) > 0 && !withinDeck {
		h.offer = "Backspace goes back."
	}
}

func (a *app) undoKey() action.Action {
	return action.On("backspace", "", "undo", a.undo).Labelled("bksp")
}

func (a *app) undo() {
	h := &a.history
	if len(h.past) == 0 && a.setAside != nil {
		a.backToCourse()
		return
	}
	if len(h.past) == 0 {
		a.window.Notice = "There is nothing to undo."
		return
	}
	before := h.past[len(h.past)-1]
	h.past = h.past[:len(h.past)-1]
	h.undoing = true
	for _, saved := range before.replaced {
		remade := a.newPuzzle(saved.Input)
		remade.Resume(saved)
		a.install(remade)
	}
	a.showPlain(before.puzzle, before.mode)
	a.cue = before.cue
}
