package pathview

import (
	"boardwalk/solver/search"
	"boardwalk/solver/statespace"
	"boardwalk/views/internal/canvas"
	"boardwalk/views/internal/scene"
	"boardwalk/views/internal/vector"
)

// VotePictures is the problem's picture, with each choice's letter at its state.
func (t Trace) VotePictures() scene.VotePictures {
	marks := t.voteMarks()
	return scene.VotePictures{
		Evidence:       func(a canvas.Area) { t.Picture.Draw(a, marks) },
		EvidenceFigure: func() vector.Drawing { return KeyedFigure(t.Picture, marks) },
	}
}

// voteMarks shows the search, and points to what a question is about. It leaves out whatever would answer that.
func (t Trace) voteMarks() Marks {
	question := t.Quiz.Question
	s := t.State
	if question.Kind == search.AskWaiting && !t.Quiz.Answered {
		s.Frontier, s.AllWaiting = nil, nil
	}
	marks := MarksOf(s)
	marks.Child = nil
	marks.Tags = map[statespace.State]string{}
	for i, choice := range question.Choices {
		if choice.Card != nil && choice.Card.State != nil {
			marks.Tags[statespace.State(choice.Card.State[0])] += scene.ChoiceLetter(i)
		}
	}
	if question.About != nil {
		marks.Tags[statespace.State(question.About[0])] = "?"
	}
	return marks
}
