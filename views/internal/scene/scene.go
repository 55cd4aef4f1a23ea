package scene

import (
	"boardwalk/views/internal/canvas"
	"boardwalk/views/internal/vector"
	"boardwalk/views/internal/widget"
)

// Scene is the body of one screen.
type Scene interface {
	// Draw fills the room between the tabs and the sentence.
	Draw(canvas.Area)
	// DrawProjected draws the board alone, as large as it goes.
	DrawProjected(canvas.Area)
	// Headline lists the stats that matter most.
	Headline() []widget.Stat
	// Sentence is what the page writes under the scene.
	Sentence() Sentence
	// Figure draws the picture for a slide. It shows no time, so it is the same on every run.
	Figure() vector.Drawing
}

// Factual is a scene with a square picture, in which a few values are what is being taught.
type Factual interface{ Facts() []widget.Stat }

// Asker is a scene that may ask the class a question.
type Asker interface {
	// Question returns the open question, or nil.
	Question() *Quiz
}
