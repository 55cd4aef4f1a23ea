package model

import (
	"context"
	"fmt"
	"time"

	"boardwalk/model/internal/cmdline"
	"boardwalk/model/internal/deck"
	"boardwalk/solver/text"
	"boardwalk/views"
)

const (
	mostWholeSteps = 150 // a scene with more is sampled
	sampledSteps   = 60  // and then keeps so many
	handoutSteps   = 4
)

// Export gives a lecture without a terminal, and writes what the clicker shows as a web page.
// The deck must have no bad scene. One that takes longer than the timeout fails with the error late.
func Export(ctx context.Context, d deck.Deck, timeout time.Duration, late error) ([]byte, error) {
	var scenes []views.WebScene
	for _, scene := range d.Scenes {
		exported := views.WebScene{Title: scene.Title, Caption: scene.Caption}
		if scene.Live() {
			limited, cancel := context.WithTimeoutCause(ctx, timeout, late)
			err := exportSteps(limited, scene, &exported)
			cancel()
			if err != nil {
				return nil, fmt.Errorf("line %d, scene %s: %w", scene.Line, text.Quote(scene.Title), err)
			}
		}
		scenes = append(scenes, exported)
	}
	return views.WebPage(d.Title, scenes)
}

// exportSteps gives a scene that may be long twice: first to choose the steps to keep, and then to draw those.
func exportSteps(ctx context.Context, scene deck.Scene, to *views.WebScene) error {
	to.Command = "boardwalk " + cmdline.Join(scene.Place.WithoutTerminal().Words())
	keeps := func(moment) bool { return true }
	if mostClicks(scene) >= mostWholeSteps {
		var all []moment
		if err := rehearse(ctx, scene, func(_ *app, m moment) { all = append(all, m) }); err != nil {
			return err
		}
		if len(all) > mostWholeSteps {
			keeps = chooseMoments(all, sampledSteps)
		}
	}
	var kept []moment
	err := rehearse(ctx, scene, func(a *app, m moment) {
		if keeps(m) {
			kept = append(kept, m)
			to.Steps = append(to.Steps, views.WebStep{Still: a.still(), Number: m.number})
		}
		to.Length = m.number
	})
	if err != nil {
		return err
	}
	isKey := chooseMoments(kept, handoutSteps)
	for i, m := range kept {
		to.Steps[i].Key = isKey(m)
		if scene.Place.Predict.On { // each later step shows the first question's answer
			to.Steps[i].Key = i == 0
		}
	}
	return nil
}

func (a *app) still() views.Still {
	still := views.StillOf(a.front.Scene(), a.place().Show)
	if a.player().Endless {
		return still.WithoutCounts()
	}
	return still
}
