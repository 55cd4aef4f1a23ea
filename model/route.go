package model

import (
	tea "github.com/charmbracelet/bubbletea"

	"boardwalk/views"
)

// splitKeys undoes the joining of fast typing into one message, in which the
// letters "up" would look like the arrow. Esc just before a key arrives as Alt.
func splitKeys(msg tea.KeyMsg) []tea.KeyMsg {
	var keys []tea.KeyMsg
	if msg.Alt {
		keys, msg.Alt = append(keys, tea.KeyMsg{Type: tea.KeyEsc}), false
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
	a.notice = ""
	typing, isPrompt := a.overlay.(*prompt)
	switch {
	case pressed.Type == tea.KeyCtrlC:
		a.queue(tea.Quit)
	case pressed.Type == tea.KeyCtrlZ:
		a.queue(tea.Suspend)
	case isPrompt:
		if !perform(typing.actions(), pressed) {
			typing.edit(pressed)
		}
	case pressed.Paste:
		a.ask(a.puzzle().input.prompt()).edit(pressed)
	case a.overlay == helpOverlay{a}:
		// Any key that the help names works from the help.
		if !perform(a.overlay.actions(), pressed) {
			a.overlay = nil
			a.press(pressed)
		}
	case a.overlay != nil:
		perform(a.overlay.actions(), pressed)
	default:
		perform(a.keyMap().all(), pressed)
	}
}

func (a *app) mouse(msg tea.MouseMsg) {
	if msg.Action != tea.MouseActionPress {
		return
	}
	switch by, wheel := map[tea.MouseButton]int64{tea.MouseButtonWheelUp: -1, tea.MouseButtonWheelDown: 1}[msg.Button]; {
	case wheel && a.overlay == nil:
		a.player().move(by)
	case msg.Button == tea.MouseButtonLeft:
		a.click(a.page().SpotAt(msg.X, msg.Y))
	}
}

func (a *app) click(spot views.Spot) {
	a.notice = ""
	target, ok := a.front.(clickable)
	if a.overlay != nil {
		target, ok = a.overlay.(clickable)
	}
	switch {
	case spot.Kind == views.SpotPuzzle:
		a.show(int(spot.Index), a.mode)
	case spot.Kind == views.SpotMode:
		a.show(a.current, a.puzzle().modes[spot.Index].mode)
	case spot.Kind == views.SpotItem:
		a.player().jump(spot.Index)
	case ok:
		target.click(spot)
	}
}
