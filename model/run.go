package model

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"slices"
	"strconv"
	"strings"
	"syscall"

	tea "github.com/charmbracelet/bubbletea"
)

// Run shows the app on the terminal until it quits. It returns the arguments
// that open the app again at the same place.
func Run(setup Setup) ([]string, error) {
	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()
	return newApp(ctx, setup).run()
}

func (a *app) run() ([]string, error) {
	// Bubble Tea's own handler can hang on SIGTERM, and leaves SIGHUP alone.
	program := tea.NewProgram(a, tea.WithAltScreen(), tea.WithMouseCellMotion(), tea.WithoutSignalHandler())
	signalled, release := signal.NotifyContext(a.ctx, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer release()
	defer context.AfterFunc(signalled, program.Quit)()
	if _, err := program.Run(); err != nil || a.crash != nil {
		return nil, fmt.Errorf("the app stopped: %w", errors.Join(a.crash, err))
	}
	return a.arguments(), nil
}

func (a *app) arguments() []string {
	p, name, own := a.player(), []string{a.puzzle().name}, a.puzzle().input.arguments(a.mode)
	place := slices.Concat(flag("mode", string(a.mode), string(Solve)), flag("at", strconv.FormatInt(p.shown, 10), strconv.FormatInt(p.first, 10)),
		switchFlag("projector", a.projector))
	if strings.HasPrefix(own[0], "-") { // the input would be taken for a flag
		return slices.Concat(name, own[1:], place, []string{"--", own[0]})
	}
	return slices.Concat(name, own, place)
}
