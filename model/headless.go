package model

import (
	"context"
	"errors"

	tea "github.com/charmbracelet/bubbletea"

	"boardwalk/model/internal/place"
)

// headless is the app without a terminal. It plays Bubble Tea's part, until its context is done.
type headless struct {
	*app
	ctx      context.Context
	messages chan tea.Msg
	running  int // commands
}

func newHeadless(ctx context.Context, p place.Place) *headless {
	p.NoMotion = true
	return &headless{app: newApp(ctx, p), ctx: ctx, messages: make(chan tea.Msg)}
}

// settle runs the commands and hands their messages to Update, until there are none or the screen is ready.
func (h *headless) settle(ready func() bool) error {
	h.launch(h.Init())
	for h.running > 0 && h.work.Crash() == nil && !ready() {
		var msg tea.Msg
		select {
		case msg = <-h.messages:
			h.running--
		case <-h.ctx.Done():
			return context.Cause(h.ctx)
		}
		if batch, ok := msg.(tea.BatchMsg); ok {
			h.launch(batch...)
		} else {
			_, command := h.Update(msg)
			h.launch(command)
		}
	}
	// Work that the context has cut short ends too, but its result is not the whole one.
	return errors.Join(h.work.Crash(), context.Cause(h.ctx))
}

func (h *headless) launch(commands ...tea.Cmd) {
	for _, command := range commands {
		if command != nil {
			h.running++
			go h.deliver(command)
		}
	}
}

func (h *headless) deliver(command tea.Cmd) {
	select {
	case h.messages <- command():
	case <-h.ctx.Done():
	}
}
