package runner

import (
	"context"

	tea "github.com/charmbracelet/bubbletea"
)

// Scope is a lifetime: work that is started in it ends with it. The app has
// one, and each screen a child of that.
type Scope struct {
	ctx    context.Context
	shared *shared
}

// shared is what all the scopes of one app have in common.
type shared struct {
	queued []tea.Cmd
	crash  error
}

// NewScope returns the scope of a whole app.
func NewScope(ctx context.Context) Scope { return Scope{ctx, &shared{}} }

// Child returns a scope that can be ended on its own.
func (s Scope) Child() (Scope, context.CancelFunc) {
	ctx, cancel := context.WithCancel(s.ctx)
	return Scope{ctx, s.shared}, cancel
}

// Context is done when the scope ends.
func (s Scope) Context() context.Context { return s.ctx }

// Queue keeps commands for Update to return, so that the code below it need not hand them up.
func (s Scope) Queue(commands ...tea.Cmd) { s.shared.queued = append(s.shared.queued, commands...) }

// TakeQueued empties the queue into one command.
func (s Scope) TakeQueued() tea.Cmd {
	commands := s.shared.queued
	s.shared.queued = nil
	return tea.Batch(commands...)
}

// Crash is the panic that some work ended in, or nil.
func (s Scope) Crash() error { return s.shared.crash }
