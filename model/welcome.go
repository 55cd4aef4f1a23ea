package model

import (
	"github.com/charmbracelet/bubbles/key"

	"boardwalk/model/internal/puzzles"
	"boardwalk/model/internal/screen"
)

// noteFirstMode leaves out a lecture, whose captions state the problem.
func (a *app) noteFirstMode() {
	if _, seen := a.firstMode[a.puzzle().Name]; !seen && a.lecture == nil {
		a.firstMode[a.puzzle().Name] = a.mode
	}
}

// statement is the problem of the puzzle in front, on the screen where the user first met that puzzle.
func (a *app) statement() string {
	if a.lecture != nil || a.firstMode[a.puzzle().Name] != a.mode {
		return ""
	}
	return puzzles.All[a.current].Statement(a.puzzle().Input.Part(screen.AllModes))
}

// invitation names the keys that a newcomer needs first. It stays only while the opening screen is untouched.
func (a *app) invitation() []key.Binding {
	if opening, ok := a.front.(screen.Opening); !ok || !opening.Untouched() {
		return nil
	}
	invite := func(keys, words string) key.Binding { return key.NewBinding(key.WithHelp(keys, words)) }
	return []key.Binding{
		invite("l", "starts the course"),
		invite("tab", "watch the search"),
		invite("z", "projector view"),
		invite("2", puzzles.All[1].Title),
	}
}
