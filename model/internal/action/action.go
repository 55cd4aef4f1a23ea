// Package action binds a key to what it does and to what the help says about it.
// The foot line and the help are made from the actions, so they cannot differ from them.
package action

import (
	"slices"
	"strings"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"
)

// Action is one or more keys with their effect.
type Action struct {
	binding key.Binding
	short   string // for the foot line; "" keeps it off
	do      func(which int)
}

var keyLabels = map[string]string{
	"left right":         "←→",
	"up down":            "↑↓",
	"up down left right": "←↑↓→",
	"+ - = _":            "+ -",
	"tab shift+tab":      "tab",
	"pgup pgdown":        "pgup/dn",
	"home end":           "home/end",
}

// OnEach binds keys, separated by spaces, to a function that is told which was pressed.
// The foot line shows short, and the help shows long.
func OnEach(keys, short, long string, do func(which int)) Action {
	label := keys
	if special, ok := keyLabels[keys]; ok {
		label = special
	}
	names := strings.Fields(keys)
	if at := slices.Index(names, "space"); at >= 0 {
		names[at] = " "
	}
	return Action{key.NewBinding(key.WithKeys(names...), key.WithHelp(label, long)), short, do}
}

// On binds keys that all do the same.
func On(keys, short, long string, do func()) Action {
	return OnEach(keys, short, long, func(int) { do() })
}

// OnPair binds keys in pairs: the first of each gives the direction -1, and the second +1.
func OnPair(keys, short, long string, do func(direction int)) Action {
	return OnEach(keys, short, long, func(which int) {
		if which%2 == 0 {
			do(-1)
		} else {
			do(+1)
		}
	})
}

// OnArrows binds the four arrows to a step of one row or one column.
func OnArrows(short, long string, do func(rows, cols int)) Action {
	steps := [...]struct{ rows, cols int }{{-1, 0}, {1, 0}, {0, -1}, {0, 1}}
	return OnEach("up down left right", short, long, func(which int) { do(steps[which].rows, steps[which].cols) })
}

// When turns the action off unless a condition holds.
func (a Action) When(enabled bool) Action {
	a.binding.SetEnabled(enabled && a.binding.Enabled())
	return a
}

// HiddenUnless keeps a key off the foot line without giving it up to another action.
func (a Action) HiddenUnless(shown bool) Action {
	if !shown {
		a.short = ""
	}
	return a
}

// FootOnly keeps a key out of the help. With it, a screen brings one of the input's keys forward in the foot line.
func (a Action) FootOnly() Action {
	a.binding.SetHelp(a.binding.Help().Key, "")
	return a
}

// Labelled changes how the keys are written.
func (a Action) Labelled(label string) Action {
	a.binding.SetHelp(label, a.binding.Help().Desc)
	return a
}

// Without turns off the actions whose first key some others take.
func Without(actions, others []Action) []Action {
	left := make([]Action, len(actions))
	for i, a := range actions {
		left[i] = a.When(!slices.ContainsFunc(others, a.isTakenBy))
	}
	return left
}

func (a Action) isTakenBy(other Action) bool {
	return other.binding.Enabled() && slices.Contains(other.binding.Keys(), a.binding.Keys()[0])
}

// Perform runs the first action that has the key, and reports whether there was one.
func Perform(actions []Action, pressed tea.KeyMsg) bool {
	for _, a := range actions {
		if key.Matches(pressed, a.binding) {
			a.do(slices.Index(a.binding.Keys(), pressed.String()))
			return true
		}
	}
	return false
}

// FootKeys lists the keys for the foot line, less any that an earlier action takes.
func FootKeys(actions []Action) []key.Binding {
	var keys []key.Binding
	for i, a := range actions {
		if a.short != "" && a.binding.Enabled() && !slices.ContainsFunc(actions[:i], a.isTakenBy) {
			a.binding.SetHelp(a.binding.Help().Key, a.short)
			keys = append(keys, a.binding)
		}
	}
	return keys
}

// Override puts an action before others, and drops those whose first key it takes.
func Override(first Action, others []Action) []Action {
	taken := func(other Action) bool { return other.binding.Enabled() && other.isTakenBy(first) }
	return append([]Action{first}, slices.DeleteFunc(slices.Clone(others), taken)...)
}

// HelpKeys lists the keys for the help.
func HelpKeys(actions []Action) []key.Binding {
	var keys []key.Binding
	for _, a := range actions {
		if a.binding.Help().Desc != "" {
			keys = append(keys, a.binding)
		}
	}
	return keys
}
