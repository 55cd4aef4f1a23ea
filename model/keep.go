package model

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"
	"sync"

	"boardwalk/model/internal/action"
	"boardwalk/model/internal/cmdline"
	"boardwalk/model/internal/deck"
	"boardwalk/model/internal/dialog"
	"boardwalk/model/internal/runner"
	"boardwalk/solver/text"
)

const usualDeck = "deck.md"

// keeper adds screens to a deck as scenes.
type keeper struct {
	path string // "" until it has been asked for
	// lastWrite makes the newest write, after all the earlier ones, unless it is made already. It may be nil.
	lastWrite func() kept
}

type kept struct {
	number int
	err    error
}

func (a *app) keepKey() action.Action {
	return action.On("k", "keep", "keep as a scene", func() {
		a.player().Pause()
		a.askTitle(deck.Command(a.place()))
	}).When(!a.cue.onText)
}

func (a *app) askTitle(command string) {
	hint := "Its title, such as The first dead end."
	if a.keeper.path != "" {
		hint += "\nIt goes at the end of " + text.Safe(a.keeper.path) + "."
	}
	a.window.Ask(dialog.Prompt{Title: "Keep this screen as a scene", Hint: hint, Accept: func(typed string) error {
		title := text.Safe(strings.TrimSpace(typed))
		switch {
		case title == "":
			return errors.New("a scene needs a title")
		case a.keeper.path == "":
			a.askDeckFile(title, command, "", "")
		default:
			a.keep(title, command)
		}
		return nil
	}})
}

func (a *app) askDeckFile(title, command, failedPath, fault string) {
	a.window.Ask(dialog.Prompt{
		Title: "The deck's file",
		Hint:  "A new file, or a deck to add to. Enter alone takes " + usualDeck + ".",
		Fault: fault,
		Draft: failedPath,
		Accept: func(typed string) error {
			a.keeper.path = cmp.Or(strings.Trim(typed, ` "'`), usualDeck)
			a.keep(title, command)
			return nil
		},
	})
}

func (a *app) keep(title, command string) {
	path := a.keeper.path
	earlier := a.keeper.lastWrite
	write := sync.OnceValue(func() (k kept) {
		if earlier != nil {
			earlier()
		}
		k.number, k.err = deck.Keep(path, title, command)
		return k
	})
	a.keeper.lastWrite = write
	// Each write has a job of its own, since a later one must not replace it.
	runner.Compute(a.work, new(runner.Job), func(context.Context) kept { return write() }, func(k kept) {
		if k.err == nil {
			a.window.Notice = text.Safe(fmt.Sprintf("Kept as scene %d of %s.", k.number, path))
			if a.lecture == nil && k.number == 1 {
				a.window.Notice += text.Safe(" Give it with: boardwalk present " + cmdline.Quote(path))
			}
			return
		}
		a.keeper.path = ""
		fault := text.Safe(fmt.Sprintf("The scene could not be added to %s: %v.", path, k.err))
		a.askDeckFile(title, command, path, fault)
	})
}

// finish makes any write that quitting has overtaken.
func (k *keeper) finish() {
	if k.lastWrite != nil {
		k.lastWrite()
	}
}
