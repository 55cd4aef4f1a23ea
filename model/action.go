package model

import (
	"slices"
	"strings"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"
)

// action is a key with what it does and what the help says about it. The foot
// line and the help are made from the actions, so they cannot differ from them.
type action struct {
	binding key.Binding
	short   string // for the foot line; "" keeps it off
	do      func(which int)
}

var keyLabels = map[string]string{
	"left right": "←→", "up down": "↑↓", "up down left right": "←↑↓→", "+ - = _": "+ -", "tab shift+tab": "tab",
	"pgup pgdown": "pgup/dn", "home end": "home/end",
}

// onEach binds keys, separated by spaces, to a function that is told which was pressed.
func onEach(keys, short, long string, do func(which int)) action {
	label, names := keys, strings.Fields(keys)
	if special, ok := keyLabels[keys]; ok {
		label = special
	}
	if at := slices.Index(names, "space"); at >= 0 {
		names[at] = " "
	}
	return action{key.NewBinding(key.WithKeys(names...), key.WithHelp(label, long)), short, do}
}

func on(keys, short, long string, do func()) action {
	return onEach(keys, short, long, func(int) { do() })
}

// onPair binds two keys to a step back and a step forward.
func onPair(keys, short, long string, do func(direction int)) action {
	return onEach(keys, short, long, func(which int) { do(2*(which%2) - 1) })
}

func (a action) when(enabled bool) action {
	a.binding.SetEnabled(enabled)
	return a
}

// hiddenUnless keeps a key off the foot line without giving it up to another action.
func (a action) hiddenUnless(shown bool) action {
	if !shown {
		a.short = ""
	}
	return a
}

func (a action) labelled(label string) action {
	a.binding.SetHelp(label, a.binding.Help().Desc)
	return a
}

// perform runs the first action that has the key.
func perform(actions []action, pressed tea.KeyMsg) bool {
	for _, a := range actions {
		if key.Matches(pressed, a.binding) {
			a.do(slices.Index(a.binding.Keys(), pressed.String()))
			return true
		}
	}
	return false
}

func footKeys(actions []action) []key.Binding {
	var keys []key.Binding
	for i, a := range actions {
		shadows := func(earlier action) bool {
			return earlier.binding.Enabled() && slices.Contains(earlier.binding.Keys(), a.binding.Keys()[0])
		}
		if a.short != "" && a.binding.Enabled() && !slices.ContainsFunc(actions[:i], shadows) {
			a.binding.SetHelp(a.binding.Help().Key, a.short)
			keys = append(keys, a.binding)
		}
	}
	return keys
}

func helpKeys(actions []action) []key.Binding {
	var keys []key.Binding
	for _, a := range actions {
		if a.binding.Help().Desc != "" {
			keys = append(keys, a.binding)
		}
	}
	return keys
}

// filterKeys switch a list between all its items and the unique ones.
func filterKeys(items string, unique bool, filter func(unique bool)) []action {
	return []action{
		on("u", "unique", "unique "+items+" only", func() { filter(true) }).when(!unique),
		on("d", "all", "display all "+items, func() { filter(false) }).when(unique),
	}
}
