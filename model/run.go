package model

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"syscall"

	"boardwalk/model/internal/place"

	tea "github.com/charmbracelet/bubbletea"
)

// Open shows a place on the terminal until the user quits. It returns the arguments
// that open the app again where the user then was.
func Open(p place.Place) ([]string, error) {
	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()
	a := newApp(ctx, p)
	// Bubble Tea's own handler can hang on SIGTERM, and leaves SIGHUP alone.
	program := tea.NewProgram(a, tea.WithAltScreen(), tea.WithMouseCellMotion(), tea.WithoutSignalHandler())
	signalled, release := signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer release()
	defer context.AfterFunc(signalled, program.Quit)()
	_, err := program.Run()
	if err := errors.Join(a.work.Crash(), err); err != nil {
		return nil, fmt.Errorf("the app stopped: %w", err)
	}
	return a.place().Words(), nil
}
