package pathview

import (
	"boardwalk/solver/search"
	"boardwalk/solver/statespace"
	"boardwalk/views/internal/canvas"
	"boardwalk/views/internal/scene"
)

// VotePictures is the problem's picture, with each choice's letter at its state.
func (t Trace) VotePictures() scene.VotePictures {
	return scene.VotePictures{Evidence: func(a canvas.Area) { t.Picture.Draw(a, t.marks()) }}
}

// marks shows the search, and points to what a question is about. It leaves out whatever would answer that.
func (t Trace) marks() Marks {
	if t.Quiz == nil {
		return MarksOf(t.State)
	}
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
