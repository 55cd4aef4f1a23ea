package model

import (
	"context"

	"boardwalk/model/internal/deck"
	"boardwalk/model/internal/runner"
	"boardwalk/views"
)

// mostWatched is the most times that a rehearsal stops to look. Beyond it, it makes several clicks at a time.
const mostWatched = 5000

// moment is what the class sees between two clicks.
type moment struct {
	number   int64 // from 1
	kind     string
	question int64 // the number of the moment that this one answers, or 0
}

// mostClicks is a bound that needs no search.
func mostClicks(scene deck.Scene) int64 {
	steps := max(0, scene.To-scene.Place.At)
	if scene.Place.Predict.On {
		return 2*min(steps, mostWatched) + 1
	}
	return steps/scene.By + 1
}

// rehearse gives one scene to nobody, and clicks until the clicker leaves it. It calls seen at each moment.
func rehearse(ctx context.Context, scene deck.Scene, seen func(*app, moment)) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	defer runner.LimitProcess(budgetOf(scene.Place))()
	h := newHeadless(ctx, scene.Place)
	scene.Caption = nil // a page shows it whole, so it takes no clicks
	clicks, stride := int64(0), int64(1)
	if mostClicks(scene) > mostWatched && !scene.Place.Predict.On {
		var err error
		if clicks, err = h.countClicks(scene); err != nil {
			return err
		}
		stride = clicks/mostWatched + 1
		scene.By *= stride
	}

	h.presentAlone(scene)
	var asked int64
	for number := int64(1); h.cue.scene == 0; number += stride {
		if err := h.settle(h.atRest); err != nil {
			return err
		}
		if stride > 1 {
			number = min(number, clicks+1)
		}
		seen(h.app, moment{number, views.KindOfStep(h.front.Scene()), asked})
		asked = 0
		if q := h.runningQuiz(); q != nil && q.Open() {
			asked = number
		}
		h.clickForward()
	}
	return nil
}

// presentAlone opens a deck of one scene, with an empty page after it for the clicker to go on to.
func (h *headless) presentAlone(scene deck.Scene) {
	h.present(deck.Source{}, deck.Deck{Scenes: []deck.Scene{scene, {}}}, 0)
}

// countClicks goes to a scene's end at once, since its search may end long before its --to.
func (h *headless) countClicks(scene deck.Scene) (int64, error) {
	h.presentAlone(scene)
	if err := h.settle(h.atRest); err != nil {
		return 0, err
	}
	first := h.player().At
	h.step(h.stepsLeft())
	err := h.settle(h.atRest)
	return (h.player().At - first + scene.By - 1) / scene.By, err
}

// atRest reports whether the work that still goes on can no longer change what an export keeps of the screen.
func (a *app) atRest() bool { return a.figureIsFinal() && (a.player().Endless || !a.front.Busy()) }
