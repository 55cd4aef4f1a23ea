package runner

import (
	"context"

	tea "github.com/charmbracelet/bubbletea"

	"boardwalk/solver/search"
)

// Scope is a lifetime: work that is started in it ends with it. The app has
// one, and each screen a child of that.
type Scope struct {
	ctx    context.Context
	shared *shared
	gate   *search.Gate
}

// shared is what all the scopes of one app have in common.
type shared struct {
	queued []tea.Cmd
	crash  error
	front  *search.Gate
}

// NewScope returns the scope of a whole app.
func NewScope(ctx context.Context) Scope {
	ctx, gate := search.WithGate(ctx)
	return Scope{ctx, &shared{}, gate}
}

// Child returns a scope that can be ended, or hidden, on its own.
func (s Scope) Child() (Scope, context.CancelFunc) {
	ctx, cancel := context.WithCancel(s.ctx)
	ctx, gate := search.WithGate(ctx)
	return Scope{ctx, s.shared, gate}, cancel
}

// BringToFront lets this scope's work go on, and makes that of the scope which was in front wait.
func (s Scope) BringToFront() {
	if front := s.shared.front; front != nil && front != s.gate {
		front.Shut()
	}
	s.shared.front = s.gate
	s.gate.Open()
}

// Hide makes the work of a scope that has never been in front wait until it is brought there.
func (s Scope) Hide() { s.gate.Shut() }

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
