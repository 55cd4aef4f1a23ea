package model

import (
	"context"
	"errors"

	tea "github.com/charmbracelet/bubbletea"

	"boardwalk/model/internal/place"
	"boardwalk/model/internal/runner"
	"boardwalk/model/internal/screen"
	"boardwalk/views"
)

// Figure opens a place without a terminal, waits for its work, and draws what x would then save.
// It gives up when ctx is done.
func Figure(ctx context.Context, p place.Place) (views.Figure, error) {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	defer runner.LimitProcess(budgetOf(p))()
	p.NoMotion = true
	a := newApp(ctx, p)
	if err := a.settle(ctx); err != nil {
		return views.Figure{}, err
	}
	figure, ok := views.FigureOf(a.front.Scene())
	if !ok {
		return views.Figure{}, errors.New("this screen has no figure")
	}
	return figure, nil
}

// settle plays Bubble Tea's part: it runs the commands and hands their messages to Update, until the figure is final.
func (a *app) settle(ctx context.Context) error {
	messages := make(chan tea.Msg)
	running := 0
	launch := func(commands ...tea.Cmd) {
		for _, command := range commands {
			if command != nil {
				running++
				go deliver(ctx, command, messages)
			}
		}
	}
	launch(a.Init())
	for running > 0 && a.work.Crash() == nil {
		if early, ok := a.front.(screen.EarlyFigure); ok && early.FigureIsFinal() {
			break
		}
		var msg tea.Msg
		select {
		case msg = <-messages:
			running--
		case <-ctx.Done():
			return ctx.Err()
		}
		if batch, ok := msg.(tea.BatchMsg); ok {
			launch(batch...)
		} else {
			_, command := a.Update(msg)
			launch(command)
		}
	}
	// Work that ctx has cut short ends too, but its result is not the whole one.
	return errors.Join(a.work.Crash(), ctx.Err())
}

func deliver(ctx context.Context, command tea.Cmd, messages chan<- tea.Msg) {
	select {
	case messages <- command():
	case <-ctx.Done():
	}
}
