package scene

import (
	"boardwalk/views/internal/canvas"
	"boardwalk/views/internal/vector"
	"boardwalk/views/internal/widget"
)

// Scene is the body of one screen. It is also Composed or Whole, or it is Composed and has only Whole's Draw.
type Scene interface {
	// Headline lists the stats that matter most.
	Headline() []widget.Stat
	// Sentence is what the page writes under the scene.
	Sentence() Sentence
	// Figure draws the picture for a slide. It shows no time, so it is the same on every run.
	Figure() vector.Drawing
}

// Whole is a scene that is all one picture or table.
type Whole interface {
	drawer
	// DrawProjected draws it for the back row.
	DrawProjected(canvas.Area)
}

type drawer interface {
	// Draw fills the room between the tabs and the sentence.
	Draw(canvas.Area)
}

// Draw draws any scene, and says where its panes stand. One that has a Draw of its own
// offers panes only to the projector, and to a user who chooses among them.
func Draw(a canvas.Area, s Scene, view View) []Placed {
	own, hasOwn := s.(drawer)
	switch paned, isPaned := s.(Composed); {
	case isPaned && (!hasOwn || view.Projected || view.Chosen != nil):
		return DrawPanes(a, paned, view)
	case view.Projected:
		if stats := s.Headline(); len(stats) > 0 {
			var top canvas.Area
			top, a = a.SplitTop(1)
			widget.DrawStatsLine(top, stats)
		}
		s.(Whole).DrawProjected(a)
	default:
		own.Draw(a)
	}
	return nil
}

// Asker is a scene that may ask the class a question.
type Asker interface {
	// Question returns the open question, or nil.
	Question() *Quiz
	// VotePictures is called only while there is a question.
	VotePictures() VotePictures
	// CaptionedVote names the search and its step under a picture, with some lines that only paper has.
	CaptionedVote(picture vector.Drawing, lines ...string) vector.Drawing
}

// Traced is a scene that follows one search.
type Traced interface {
	// Search names it, with any rules that the class must know.
	Search() string
}
