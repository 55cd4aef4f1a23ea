package input

import (
	"slices"
	"time"
	"unicode/utf16"

	tea "github.com/charmbracelet/bubbletea"

	"boardwalk/solver/text"
)

const (
	// keyGap is less than the time between two typed keys, and more than Windows takes to notice one.
	keyGap = 20 * time.Millisecond
	// pasteGap lets what is already too fast for typing stall for a moment.
	pasteGap = 80 * time.Millisecond

	shortestPaste = 3 // two fingers can land at once
	mostTypeAhead = 256
)

// row is how a line of a board starts: with three digits, or with two numbers.
const row = `[^\pL\d\r\n]*(\d{3}|\d+([ ,;|/_-]+|\t)\d)`

var (
	firstLineIsRow = text.Pattern(`^` + row)
	laterLineIsRow = text.Pattern(`[\r\n]` + row)
)

// textKeys are the keys, beside the characters, that a paste can be made of.
var textKeys = map[rune]tea.KeyType{' ': tea.KeySpace, '\t': tea.KeyTab, '\r': tea.KeyEnter, '\n': tea.KeyCtrlJ}

// textOf is the text that keystrokes stand for, or nil for a key such as an arrow, and for a marked paste.
func textOf(pressed tea.KeyMsg) []rune {
	if pressed.Type == tea.KeyRunes && !pressed.Paste {
		return pressed.Runes
	}
	for character, key := range textKeys {
		if pressed.Type == key {
			return []rune{character}
		}
	}
	return nil
}

// burst is text that came with no pause in it.
type burst struct {
	text  []rune
	began time.Time
}

func (b *burst) add(typed []rune, now time.Time) {
	if len(b.text) == 0 {
		b.began = now
	}
	for _, character := range typed {
		last := len(b.text) - 1
		switch {
		case b.overflows():
			return
		case last >= 0 && utf16.IsSurrogate(b.text[last]): // Windows sends an emoji in two halves
			b.text[last] = utf16.DecodeRune(b.text[last], character)
		default:
			b.text = append(b.text, character)
		}
	}
}

func (b *burst) overflows() bool { return len(b.text) > LongestPaste }

// gap is the pause that ends the burst.
func (b *burst) gap() time.Duration {
	if len(b.text) < shortestPaste {
		return keyGap
	}
	return pasteGap
}

func (b *burst) isKeyHeldDown() bool {
	differs := func(character rune) bool { return character != b.text[0] }
	return len(b.text) <= mostTypeAhead && !slices.ContainsFunc(b.text, differs)
}

// isPaste tells a paste from keys that were typed ahead. On Windows, speed is enough. A stream marks
// most of its pastes, while a slow link or a script bunches its keys, so there a burst must also make
// no sense as keys: it is very long, or it has a row of numbers where no prompt would take them.
func (b *burst) isPaste(system System, typing bool) bool {
	switch {
	case len(b.text) < shortestPaste || b.isKeyHeldDown():
		return false
	case system == Console || len(b.text) > mostTypeAhead:
		return true
	}
	typed := string(b.text)
	return laterLineIsRow().MatchString(typed) || (!typing && firstLineIsRow().MatchString(typed))
}

func (b *burst) paste() tea.KeyMsg { return tea.KeyMsg{Type: tea.KeyRunes, Runes: b.text, Paste: true} }

// keys gives one message for each key, since the letters "up" in one would look like the arrow.
func (b *burst) keys() Events {
	var keys Events
	for _, character := range b.text {
		pressed := tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune{character}}
		if key, ok := textKeys[character]; ok {
			pressed.Type = key
		}
		keys = append(keys, pressed)
	}
	return keys
}
