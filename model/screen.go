package model

import (
	"context"

	tea "github.com/charmbracelet/bubbletea"

	"boardwalk/views"
)

// host is what the app lends to its screens.
type host struct {
	theme   *views.Theme
	size    views.Size
	overlay overlay
	notice  string // stands in for the sentence until the next key
	crash   error
	queued  []tea.Cmd
}

func (h *host) queue(cmds ...tea.Cmd) { h.queued = append(h.queued, cmds...) }

// scope is the host with a lifetime. Work started in a scope ends with it.
type scope struct {
	*host
	ctx context.Context
}

func (s scope) child() (scope, context.CancelFunc) {
	ctx, cancel := context.WithCancel(s.ctx)
	return scope{s.host, ctx}, cancel
}

// screen is one puzzle in one mode.
type screen interface {
	actions() []action
	// sync follows every message. It starts whatever work the new state needs.
	sync()
	// stop answers Esc, and busy says whether it would have anything to stop.
	stop()
	busy() bool
	scene() views.Scene
}

// sequenced is a screen that has a player.
type sequenced interface{ sequence() *player }

// clickable is a screen with spots of its own.
type clickable interface{ click(views.Spot) }

// overlay is a box that takes the keys while it is open.
type overlay interface {
	actions() []action
	view() views.Overlay
}
