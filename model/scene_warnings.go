package model

import (
	"context"
	"time"

	"boardwalk/model/internal/deck"
)

// checkPatience is how long a check waits for one scene's search. It says nothing of a scene that takes longer.
const checkPatience = 2 * time.Second

// SceneWarnings names what is amiss with a deck's commands, and shows only once their screens are open.
func SceneWarnings(ctx context.Context, d deck.Deck) (problems []deck.Problem) {
	for _, scene := range d.Scenes {
		if !scene.Live() || scene.Fault != nil {
			continue
		}
		for _, message := range []string{pastTheEnd(ctx, scene.Place), crowded(ctx, scene)} {
			if message != "" {
				problems = append(problems, deck.Problem{Line: scene.Line, Message: message})
			}
		}
	}
	return problems
}
