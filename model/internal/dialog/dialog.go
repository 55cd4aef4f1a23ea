// Package dialog has the boxes that open in front of a screen: the one prompt and the one menu.
package dialog

import (
	"boardwalk/model/internal/action"
	"boardwalk/views"
)

// Overlay is a box that takes the keys while it is open.
type Overlay interface {
	Actions() []action.Action
	View() views.Overlay
}

// Window is the terminal as every screen shares it.
type Window struct {
	Theme   *views.Theme
	Size    views.Size
	Overlay Overlay // nil unless one is open
	Notice  string  // stands in for the screen's sentence until the next key
	Fault   string  // likewise, for what check found wrong there
}

// ClearWords gives the screen its own sentence back.
func (w *Window) ClearWords() {
	w.Notice = ""
	w.Fault = ""
}

// Close takes the overlay away.
func (w *Window) Close() { w.Overlay = nil }
