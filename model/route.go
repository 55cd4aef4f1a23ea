package model

import (
	tea "github.com/charmbracelet/bubbletea"

	"boardwalk/model/internal/action"
	"boardwalk/model/internal/dialog"
	"boardwalk/views"
)

// splitKeys undoes the joining of fast typing into one message, in which the
// letters "up" would look like the arrow. Esc just before a key arrives as Alt.
func splitKeys(msg tea.KeyMsg) []tea.KeyMsg {
	var keys []tea.KeyMsg
	if msg.Alt {
		keys = append(keys, tea.KeyMsg{Type: tea.KeyEsc})
		msg.Alt = false
	}
	if msg.Type != tea.KeyRunes || msg.Paste {
		return append(keys, msg)
	}
	for _, r := range msg.Runes {
		keys = append(keys, tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune{r}})
	}
	return keys
}

func (a *app) press(pressed tea.KeyMsg) {
	a.window.Notice = ""
	overlay := a.window.Overlay
	prompt, typing := overlay.(*dialog.Prompt)
	switch {
	case pressed.Type == tea.KeyCtrlC:
		a.work.Queue(tea.Quit)
	case pressed.Type == tea.KeyCtrlZ:
		a.work.Queue(tea.Suspend)
	case typing:
		if !action.Perform(prompt.Actions(), pressed) {
			prompt.Edit(pressed)
		}
	case pressed.Paste:
		a.window.Ask(a.puzzle().input.prompt()).Edit(pressed)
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
	case msg.Action != tea.MouseActionPress:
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
	a.window.Notice = ""
	target, ok := a.front.(clickable)
	if a.window.Overlay != nil {
		target, ok = a.window.Overlay.(clickable)
	}
	switch {
	case spot.Kind == views.SpotPuzzle:
		a.show(int(spot.Index), a.mode)
	case spot.Kind == views.SpotMode:
		a.show(a.current, a.puzzle().modes[spot.Index])
	case spot.Kind == views.SpotItem:
		a.player().Jump(spot.Index)
	case ok:
		target.Click(spot)
	}
}
