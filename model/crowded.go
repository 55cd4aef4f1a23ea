package model

import (
	"context"
	"fmt"

	"boardwalk/model/internal/deck"
	"boardwalk/model/internal/place"
	"boardwalk/solver/text"
	"boardwalk/views"
)

// classWindow is the size that the projector view is made for.
var classWindow = views.Size{W: 100, H: 30}

// crowded warns of a scene that chooses a pane for which a class's window has no room.
func crowded(ctx context.Context, scene deck.Scene) string {
	if scene.Place.Mode != place.Trace || len(scene.Place.Show) < 2 {
		return ""
	}
	missing := panesWithoutRoom(ctx, scene)
	if len(missing) == 0 {
		return ""
	}
	const format = "a window of %dx%d has no room for %s; give --show fewer panes, or shorten the caption"
	return fmt.Sprintf(format, classWindow.W, classWindow.H, text.List(missing, "or"))
}

// panesWithoutRoom looks only at the start of the scene's search, since the panes stand alike at every step.
func panesWithoutRoom(ctx context.Context, scene deck.Scene) (missing []string) {
	ctx, cancel := context.WithTimeout(ctx, checkPatience)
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
