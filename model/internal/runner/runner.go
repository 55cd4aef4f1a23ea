// Package runner runs work in the background, and brings its results back into Update.
package runner

import (
	"context"
	"fmt"
	"runtime/debug"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"boardwalk/solver/search"
)

// Event is a message from the background. Update calls it, so it may change the model.
type Event func()

// Job is a slot for one piece of background work. Starting work in a slot
// replaces what ran there, and a message from replaced work is dropped.
type Job struct {
	generation int
	running    bool
	cancel     context.CancelFunc
}

// Running reports whether the slot's result is still to come.
func (j *Job) Running() bool { return j.running }

// Stop ends the work early and keeps its result.
func (j *Job) Stop() {
	if j.running {
		j.cancel()
	}
}

// Drop ends the work and forgets it.
func (j *Job) Drop() {
	j.Stop()
	j.generation++
	j.running = false
}

// Work is a long computation that may report how far it has come.
type Work[T any] func(ctx context.Context, report func(T)) T

// Start runs work as a command. It calls apply, inside Update, with the newest
// report now and then, and with the result at the end.
func Start[T any](s Scope, j *Job, work Work[T], apply func(T)) {
	j.Drop()
	ctx, cancel := context.WithCancel(s.ctx)
	j.running = true
	j.cancel = cancel
	generation := j.generation
	wanted := func() bool { return j.generation == generation && j.running && s.ctx.Err() == nil }

	reports := make(newest[T], 1)
	var listen func(after time.Duration) tea.Cmd
	listen = func(after time.Duration) tea.Cmd {
		return func() tea.Msg {
			sleep(ctx, after)
			select {
			case <-ctx.Done():
				return nil
			case value := <-reports:
				return Event(func() {
					if wanted() {
						apply(value)
						s.Queue(listen(search.ReportEvery))
					}
				})
			}
		}
	}
	s.Queue(listen(0), s.recovering(func() tea.Msg {
		defer cancel()
		result := work(ctx, reports.put)
		return Event(func() {
			if wanted() {
				j.running = false
				apply(result)
			}
		})
	}))
}

// Compute is Start for work that has no progress to report.
func Compute[T any](s Scope, j *Job, work func(context.Context) T, apply func(T)) {
	Start(s, j, func(ctx context.Context, _ func(T)) T { return work(ctx) }, apply)
}

// After calls then, inside Update, once some time has passed.
func After(s Scope, j *Job, delay time.Duration, then func()) {
	wait := func(ctx context.Context) struct{} {
		sleep(ctx, delay)
		return struct{}{}
	}
	Compute(s, j, wait, func(struct{}) { then() })
}

// sleep waits for some time, or until ctx is done.
func sleep(ctx context.Context, d time.Duration) {
	timer := time.NewTimer(d)
	defer timer.Stop()
	select {
	case <-ctx.Done():
	case <-timer.C:
	}
}

// newest holds only the latest report, so that work never waits for the screen.
type newest[T any] chan T

func (n newest[T]) put(value T) {
	select {
	case <-n:
	default:
	}
	select {
	case n <- value:
	default:
	}
}

// recovering turns a panic into a crash of the app. Bubble Tea would print its
// trace on the alternate screen, where it is lost.
func (s Scope) recovering(command tea.Cmd) tea.Cmd {
	return func() (msg tea.Msg) {
		defer func() {
			cause := recover()
			if cause == nil {
				return
			}
			crash := fmt.Errorf("a search failed: %v\n\n%s", cause, debug.Stack())
			msg = Event(func() {
				s.shared.crash = crash
				s.Queue(tea.Quit)
			})
		}()
		return command()
	}
}
