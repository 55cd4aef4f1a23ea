package model

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"boardwalk/model/internal/action"
	"boardwalk/model/internal/cmdline"
	"boardwalk/model/internal/deck"
	"boardwalk/model/internal/dialog"
	"boardwalk/solver/text"
)

const usualDeck = "deck.md"

func (a *app) keepKey() action.Action {
	return action.On("k", "keep", "keep as a scene", func() {
		if flag, found := a.place().FileFlag(); found {
			a.window.Notice = "This screen cannot be kept, since it uses " + flag + " and a deck reads no other file."
			return
		}
		a.player().Pause()
		kept := a.place()
		kept.Projector = kept.Projector && a.lecture == nil // a lecture's view is the lecturer's choice
		scene, err := deck.SceneOf(kept)
		if err != nil {
			a.window.Notice = text.Sentence(err.Error())
			return
		}
		a.askTitle(scene)
	}).When(!a.cue.onText)
}

func (a *app) askTitle(scene deck.NewScene) {
	hint := "Its title, such as The first dead end."
	if a.keepIn != "" {
		hint += "\nIt goes at the end of " + text.Safe(a.keepIn) + "."
	}
	a.window.Ask(dialog.Prompt{Title: "Keep this screen as a scene", Hint: hint, Accept: func(typed string) error {
		title := text.Safe(strings.TrimSpace(typed))
		switch {
		case title == "":
			return errors.New("a scene needs a title")
		case a.keepIn == "":
			a.askDeckFile(title, scene, "", "")
		default:
			a.keep(title, scene)
		}
		return nil
	}})
}

func (a *app) askDeckFile(title string, scene deck.NewScene, failedPath, fault string) {
	a.window.Ask(dialog.Prompt{
		Title: "The deck's file",
		Hint:  "A new file, or a deck to add to. Enter alone takes " + usualDeck + ".",
		Fault: fault,
		Draft: failedPath,
		Accept: func(typed string) error {
			a.keepIn = cmp.Or(strings.Trim(typed, ` "'`), usualDeck)
			a.keep(title, scene)
			return nil
		},
	})
}

func (a *app) keep(title string, scene deck.NewScene) {
	path := a.keepIn
	add := deck.Keep
	if l := a.lecture; l != nil {
		source, given := l.source, l.deck
		add = func(path, title string, scene deck.NewScene) (deck.Kept, error) {
			return source.Keep(given, path, title, scene)
		}
	}
	var kept deck.Kept
	save := func() (err error) {
		kept, err = add(path, title, scene)
		if err != nil {
			return fmt.Errorf("the scene could not be added to %s: %w", text.Safe(path), err)
		}
		return nil
	}
	a.writes.start(a.work, save, func(err error) {
		if err != nil {
			a.keepIn = ""
			a.askDeckFile(title, scene, path, text.Safe(text.Sentence(err.Error())))
			return
		}
		a.window.Notice = text.Safe(a.aboutKept(kept, path))
	})
}

func (a *app) aboutKept(kept deck.Kept, path string) string {
	if kept.Restored {
		const restored = "The file was gone or empty. It has the whole lecture again, and this as scene %d: %s"
		return fmt.Sprintf(restored, kept.Number, path)
	}
	notice := fmt.Sprintf("Kept as scene %d of %s.", kept.Number, path)
	if a.lecture == nil && kept.Number == 1 {
		notice += " Give it with: boardwalk present " + cmdline.Quote(path)
	}
	return notice
}
