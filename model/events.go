package model

import (
	tea "github.com/charmbracelet/bubbletea"

	"boardwalk/model/internal/action"
	"boardwalk/model/internal/dialog"
	terminal "boardwalk/model/internal/input"
	"boardwalk/model/internal/screen"
	"boardwalk/views"
)

// receive takes what the input layer gives. Each event meets the screen that the one before it left.
func (a *app) receive(events terminal.Events) {
	for _, event := range events {
		a.animator.Finish()
		switch event := event.(type) {
		case tea.KeyMsg:
			a.undoably(func() { a.press(event) })
		case tea.MouseMsg:
			a.undoably(func() { a.mouse(event) })
		}
		a.sync()
	}
}

// typing reports whether a prompt is open.
func (a *app) typing() bool {
	_, isPrompt := a.window.Overlay.(*dialog.Prompt)
	return isPrompt
}

func (a *app) press(pressed tea.KeyMsg) {
	a.window.ClearWords()
	overlay := a.window.Overlay
	prompt, typing := overlay.(*dialog.Prompt)
	switch {
	case pressed.Type == tea.KeyCtrlC:
		a.work.Queue(tea.Quit)
	case pressed.Type == tea.KeyCtrlZ:
		a.work.Queue(tea.Suspend)
	case a.blank:
		a.blank = false
	case typing:
		if !action.Perform(prompt.Actions(), pressed) {
			prompt.Edit(pressed)
		}
	case pressed.Paste && a.cue.onText:
	case pressed.Paste:
		a.window.Ask(a.puzzle().Input.Prompt()).Edit(pressed)
	case overlay == helpOverlay{a}:
		// Any key that the help names works from the help.
		if !action.Perform(overlay.Actions(), pressed) {
			a.window.Close()
			a.press(pressed)
		}
	case overlay != nil:
		action.Perform(overlay.Actions(), pressed)
	default:
		action.Perform(a.keyMap().all(), pressed)
	}
}

func (a *app) mouse(msg tea.MouseMsg) {
	switch {
	case a.blank:
		a.blank = msg.Button != tea.MouseButtonLeft
	case msg.Button == tea.MouseButtonLeft:
		a.click(a.page().SpotAt(msg.X, msg.Y))
	case a.window.Overlay != nil:
	case msg.Button == tea.MouseButtonWheelUp:
		a.player().Move(-1)
	case msg.Button == tea.MouseButtonWheelDown:
		a.player().Move(+1)
	}
}

func (a *app) click(spot views.Spot) {
	a.window.ClearWords()
	target, ok := a.front.(screen.Clickable)
	if a.window.Overlay != nil {
		target, ok = a.window.Overlay.(screen.Clickable)
	}
	switch {
	case spot.Kind == views.SpotPuzzle:
		a.show(int(spot.Index), a.mode)
	case spot.Kind == views.SpotMode:
		a.show(a.current, a.puzzle().Modes()[spot.Index])
	case spot.Kind == views.SpotItem:
		a.player().Jump(spot.Index)
	case ok:
		target.Click(spot)
	}
}
