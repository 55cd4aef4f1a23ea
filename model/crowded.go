package model

import (
	"context"
	"fmt"
	"time"

	"boardwalk/model/internal/deck"
	"boardwalk/model/internal/place"
	"boardwalk/solver/text"
	"boardwalk/views"
)

// classWindow is the size that the projector view is made for.
var classWindow = views.Size{W: 100, H: 30}

// CrowdedScenes warns of each scene that chooses a pane for which a class's window has no room.
func CrowdedScenes(ctx context.Context, d deck.Deck) (problems []deck.Problem) {
	for _, scene := range d.Scenes {
		if !scene.Live() || scene.Fault != nil || scene.Place.Mode != place.Trace || len(scene.Place.Show) < 2 {
			continue
		}
		if missing := panesWithoutRoom(ctx, scene); len(missing) > 0 {
			const format = "a window of %dx%d has no room for %s; give --show fewer panes, or shorten the caption"
			message := fmt.Sprintf(format, classWindow.W, classWindow.H, text.List(missing, "or"))
			problems = append(problems, deck.Problem{Line: scene.Line, Message: message})
		}
	}
	return problems
}

// panesWithoutRoom looks only at the start of the scene's search, since the panes stand alike at every step.
func panesWithoutRoom(ctx context.Context, scene deck.Scene) (missing []string) {
	const patience = 2 * time.Second
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	scene.Place.At = 0
	scene.Place.Predict = place.Predict{}
	scene.Place.Projector = true
	h := newHeadless(ctx, scene.Place)
	h.window.Size = classWindow
	h.presentAlone(scene)
	if h.settle(h.atRest) != nil {
		return nil
	}
	for _, placed := range h.page().Panes() {
		if placed.Size.W == 0 {
			missing = append(missing, placed.Pane.String())
		}
	}
	return missing
}
