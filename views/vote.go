package views

import (
	"boardwalk/views/internal/canvas"
	"boardwalk/views/internal/scene"
)

// NoChoice is a Quiz's Chosen until one is picked.
const NoChoice = scene.NoChoice

// Miss is a question that was answered wrongly.
type Miss = scene.Miss

// Score is the end of a round of Predict.
type Score scene.Score

func (s Score) body() scene.Scene { return scene.Score(s) }

// drawVote gives a question the room of the scene and its sentence, and reports whether there is one.
func (p Page) drawVote(a canvas.Area) bool {
	vote, ok := scene.VoteOf(p.Scene.body())
	if !ok {
		return false
	}
	if p.Slide != nil { // a lecture counts its scenes, and a class that is shown the answers has no score
		vote.Progress = ""
	}
	vote.Said = p.sentence()
	vote.Draw(a)
	return true
}
