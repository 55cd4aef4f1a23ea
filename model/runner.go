package model

import (
	"context"
	"fmt"
	"runtime/debug"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"boardwalk/solver/search"
)

// event is a message from the background. Update runs it, so it may change the model.
type event func()

// job is a slot for one piece of background work. Starting work in a slot
// replaces what ran there, and a message from replaced work is dropped.
type job struct {
	id      int
	running bool
	cancel  context.CancelFunc
}

// stop ends the work early and keeps its result.
func (j *job) stop() {
	if j.running {
		j.cancel()
	}
}

// drop ends the work and forgets it.
func (j *job) drop() {
	j.stop()
	j.id, j.running = j.id+1, false
}

// start is the one runner. It runs work as a command, and calls apply, inside
// Update, with the newest report now and then and with the result at the end.
// A report never blocks, so the work never waits for the screen.
func start[T any](s scope, j *job, work func(ctx context.Context, report func(T)) T, apply func(T)) {
	j.drop()
	ctx, cancel := context.WithCancel(s.ctx)
	j.running, j.cancel = true, cancel
	id := j.id
	current := func() bool { return j.id == id && j.running && s.ctx.Err() == nil }

	reports := make(chan T, 1)
	report := func(value T) {
		select {
		case <-reports:
		default:
		}
		select {
		case reports <- value:
		default:
		}
	}
	var listen func(after time.Duration) tea.Cmd
	listen = func(after time.Duration) tea.Cmd {
		return func() tea.Msg {
			sleep(ctx, after)
			select {
			case <-ctx.Done():
				return nil
			case value := <-reports:
				return event(func() {
					if current() {
						apply(value)
						s.queue(listen(search.ReportEvery))
					}
				})
			}
		}
	}
	s.queue(listen(0), func() (msg tea.Msg) {
		defer cancel()
		defer func() {
			// Bubble Tea would print the trace on the alternate screen, where it is lost.
			if cause := recover(); cause != nil {
				crash := fmt.Errorf("a search failed: %v\n\n%s", cause, debug.Stack())
				msg = event(func() { s.crash = crash; s.queue(tea.Quit) })
			}
		}()
		result := work(ctx, report)
		return event(func() {
			if current() {
				j.running = false
				apply(result)
			}
		})
	})
}

// compute is start for work that has no progress to report.
func compute[T any](s scope, j *job, work func(context.Context) T, apply func(T)) {
	start(s, j, func(ctx context.Context, _ func(T)) T { return work(ctx) }, apply)
}

func sleep(ctx context.Context, d time.Duration) {
	timer := time.NewTimer(d)
	defer timer.Stop()
	select {
	case <-ctx.Done():
	case <-timer.C:
	}
}
