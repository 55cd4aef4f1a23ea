package model

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"syscall"
	"time"

	"boardwalk/model/internal/deck"
	terminal "boardwalk/model/internal/input"
	"boardwalk/model/internal/place"
	"boardwalk/model/internal/runner"

	tea "github.com/charmbracelet/bubbletea"
)

// Open shows a place on the terminal until the user quits. It returns the arguments
// that open the app again where the user then was.
func Open(p place.Place) ([]string, error) { return openWith(p, nil) }

// openWith is Open with inputs for the puzzles that are not in front.
func openWith(p place.Place, others []place.Part) ([]string, error) {
	a, err := run(p, func(_ context.Context, a *app, _ *tea.Program) {
		for _, part := range others {
			a.install(a.newPuzzle(place.Place{Part: part, Seed: p.Seed}))
		}
	})
	if err != nil {
		return nil, err
	}
	return a.place().Words(), nil
}

// Present gives a lecture, from one of its scenes, until the user quits. It returns the scene
// that was then open. The place gives the look and the seed.
func Present(p place.Place, source deck.Source, d deck.Deck, scene int) (int, error) {
	p.Projector = true
	a, err := run(p, func(ctx context.Context, a *app, program *tea.Program) {
		a.present(source, d, scene)
		// The watch is no command, since it never ends, and it wakes the app only after an edit.
		go source.Watch(ctx, func() { program.Send(runner.Event(a.rereadDeck)) })
	})
	return a.cue.scene, err
}

func run(p place.Place, prepare func(context.Context, *app, *tea.Program)) (*app, error) {
	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()
	defer runner.LimitProcess(budgetOf(p))()
	a := newApp(ctx, p)
	program := newProgram(a)
	prepare(ctx, a, program)
	signalled, release := signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGQUIT)
	defer release()
	defer context.AfterFunc(signalled, program.Quit)()
	_, err := program.Run()
	a.leaveDeck() // so that the command which is printed opens the user's own screen
	unsaved := a.writes.finish()
	if err := errors.Join(a.work.Crash(), err); err != nil {
		return a, errors.Join(fmt.Errorf("the app stopped: %w", err), unsaved)
	}
	return a, unsaved
}

// newProgram puts the input layer in front of the app.
func newProgram(a *app) *tea.Program {
	var program *tea.Program
	var reminder *time.Timer
	remind := func(after time.Duration, pause terminal.Pause) {
		if reminder != nil {
			reminder.Stop()
		}
		reminder = time.AfterFunc(after, func() { program.Send(pause) })
	}
	filter := terminal.Filter{System: terminal.Native, Typing: a.typing, Remind: remind}
	mend := func(_ tea.Model, msg tea.Msg) tea.Msg {
		// The size comes only after Bubble Tea has set the console's modes.
		if _, sized := msg.(tea.WindowSizeMsg); sized && a.started.NoMouse {
			terminal.AllowSelection()
		}
		return filter.Apply(msg, time.Now())
	}
	options := append(terminal.Options(),
		tea.WithFilter(mend),
		tea.WithAltScreen(),
		tea.WithoutSignalHandler(), // it can hang on SIGTERM, and leaves SIGHUP alone
	)
	if !a.started.NoMouse {
		options = append(options, tea.WithMouseCellMotion())
	}
	program = tea.NewProgram(a, options...)
	return program
}
