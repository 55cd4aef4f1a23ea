// Package input stands between the terminal and the model, and gives it whole keys, clicks and
// pastes on every system. A Reader mends the bytes before Bubble Tea parses them, and a Filter
// mends the messages afterwards.
package input

import (
	"time"

	tea "github.com/charmbracelet/bubbletea"
)

// LongestPaste is the limit of a paste, in bytes. A longer one is cut just past it, and must be refused.
const LongestPaste = 64 << 10

// System is a way in which keys are delivered.
type System int

const (
	// Stream is a Unix terminal. Alt means that Esc came first, and a paste is usually marked.
	Stream System = iota
	// Console is Windows. Alt is also set for AltGr, and a paste always comes as keystrokes.
	Console
)

// Events is the message that a Filter gives for input: each is a tea.KeyMsg that is one key
// or one paste, or a tea.MouseMsg that is a press.
type Events []tea.Msg

// Pause tells a Filter that the wait it asked for is over.
type Pause struct{ serial int }

// Filter holds text back for an instant, to see whether it is typed or pasted.
type Filter struct {
	System System
	// Typing reports whether a prompt is open.
	Typing func() bool
	// Remind has the message passed to Apply after a time. It may forget earlier reminders.
	Remind func(after time.Duration, pause Pause)

	burst  burst
	serial int // of the latest reminder
}

// Apply turns input into Events, or into nil while there are none. Other messages pass unchanged.
func (f *Filter) Apply(msg tea.Msg, now time.Time) tea.Msg {
	var events Events
	switch msg := msg.(type) {
	case Pause:
		if msg.serial == f.serial {
			events = f.release()
		}
	case tea.MouseMsg:
		if msg.Action == tea.MouseActionPress {
			events = append(f.release(), msg)
		}
	case tea.KeyMsg:
		events = f.key(msg, now)
	default:
		return msg
	}
	if len(events) == 0 {
		return nil
	}
	return events
}

func (f *Filter) key(pressed tea.KeyMsg, now time.Time) Events {
	var events Events
	if pressed.Alt && f.System == Stream {
		events = append(f.release(), tea.KeyMsg{Type: tea.KeyEsc})
	}
	pressed.Alt = false
	if isNoKey(pressed) {
		return events
	}
	typed := textOf(pressed)
	if typed == nil {
		events = append(events, f.release()...)
		return append(events, pressed)
	}
	return append(events, f.hold(typed, now)...)
}

// isNoKey is true of what Windows sends for Alt, Ctrl or Caps Lock alone, and of the NUL in escapeKey.
func isNoKey(pressed tea.KeyMsg) bool {
	modifier := pressed.Type == tea.KeyRunes && !pressed.Paste && string(pressed.Runes) == "\x00"
	return modifier || pressed.Type == tea.KeyNull
}

// hold adds text to the burst, and asks to be reminded when that would end.
func (f *Filter) hold(typed []rune, now time.Time) Events {
	overflowed := f.burst.overflows()
	f.burst.add(typed, now)
	if f.burst.isKeyHeldDown() && now.Sub(f.burst.began) > keyGap {
		return f.release()
	}
	f.serial++
	f.Remind(f.burst.gap(), Pause{f.serial})
	if f.burst.overflows() && !overflowed {
		return Events{f.burst.paste()}
	}
	return nil
}

// release ends the burst.
func (f *Filter) release() Events {
	ended := f.burst
	f.burst = burst{}
	switch {
	case len(ended.text) == 0 || ended.overflows(): // hold gave that paste as soon as it was too long
		return nil
	case ended.isPaste(f.System, f.Typing()):
		return Events{ended.paste()}
	}
	return ended.keys()
}
