package model

import (
	"context"
	"errors"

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
	a := newHeadless(ctx, p)
	if err := a.settle(a.figureIsFinal); err != nil {
		return views.Figure{}, err
	}
	if p.Predict.Ask != "" && a.runningQuiz() == nil {
		return views.Figure{}, errors.New("--ask: " + noQuestionFrom(p.At))
	}
	figure, ok := views.FigureOf(a.front.Scene())
	if !ok {
		return views.Figure{}, errors.New("this screen has no figure")
	}
	return figure, nil
}

func (a *app) figureIsFinal() bool {
	early, ok := a.front.(screen.EarlyFigure)
	return ok && early.FigureIsFinal()
}
