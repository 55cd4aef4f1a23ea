package screen

import (
	"strings"

	"boardwalk/model/internal/action"
	"boardwalk/model/internal/place"
	"boardwalk/views"
)

// Quiz is Predict: the question that a trace has stopped at, and the score.
type Quiz struct {
	views.Quiz
	on       bool
	Posed    bool          // Question belongs to the step below
	step     int64         // where it was asked
	scored   int64         // one past the furthest step answered, so that a question counts once
	restored place.Predict // how the first question was left, in a place that is reopened
}

var answerKeys = []string{"a", "b", "c", "d"}

// Open reports whether a question waits for its answer.
func (q *Quiz) Open() bool { return q.on && q.Posed && !q.Answered }

func (q *Quiz) answer(choice int) {
	if !q.Open() {
		return
	}
	q.Chosen = choice
	q.Answered = true
	if q.step < q.scored {
		return
	}
	q.scored = q.step + 1
	q.Asked++
	if choice == q.Question.Answer {
		q.Right++
	}
}

// Reveal shows the right answer, which then scores nothing.
func (q *Quiz) Reveal() {
	q.Chosen = q.Question.Answer
	q.Answered = true
	q.scored = max(q.scored, q.step+1)
}

// pose moves the trace on to the next step that has a question.
func (t *traceScreen[P, S]) pose() {
	q := &t.quiz
	q.Posed = q.Posed && q.step == t.At
	if !q.on || q.Posed || t.Playing() || t.Busy() || !t.Window.Surrounds(t.At, t.Margin, t.First) {
		return
	}
	step, question, ok := t.algorithm.NextQuestion(t.Window.Items[t.At-t.Window.First:])
	if !ok {
		q.on = false
		t.scope.Window.Notice = "There is nothing more to predict from here. " + q.Score()
		return
	}
	q.Posed = true
	q.step = step
	q.Question = question
	q.Chosen = min(q.restored.Choice, len(question.Choices)-1)
	q.Answered = q.restored.Answered
	q.restored = place.Predict{}
	t.GoTo(step)
	t.Reel.Sync()
}

func (t *traceScreen[P, S]) Save(p *place.Place) {
	if q := t.quiz; q.on {
		p.Predict = place.Predict{On: true, Choice: q.Chosen, Answered: q.Answered, Right: q.Right, Asked: q.Asked}
	}
}

func (t *traceScreen[P, S]) Restore(p place.Place) {
	t.quiz = Quiz{on: p.Predict.On && t.algorithm.Ask != nil, restored: p.Predict}
	t.quiz.Right = p.Predict.Right
	t.quiz.Asked = p.Predict.Asked
}

func (t *traceScreen[P, S]) RunningQuiz() *Quiz {
	if !t.quiz.on {
		return nil
	}
	return &t.quiz
}

func (t *traceScreen[P, S]) Click(spot views.Spot) {
	if spot.Kind == views.SpotChoice {
		t.quiz.answer(int(spot.Index))
	}
}

func (t *traceScreen[P, S]) predictKey() action.Action {
	return action.On("p", "predict", "predict the next step", func() {
		t.Halt()
		t.quiz = Quiz{on: true}
	}).When(t.algorithm.Ask != nil)
}

// quizKeys take the place of the screen's keys while a question is open.
func (t *traceScreen[P, S]) quizKeys() []action.Action {
	q := &t.quiz
	count := max(1, len(q.Question.Choices))
	answer := action.OnEach(strings.Join(answerKeys[:count], " "), "answer", "answer", q.answer)
	choose := func(direction int) { q.Chosen = (q.Chosen + direction + count) % count }
	takeStep := func() { t.Jump(q.Question.Step) }
	leave := func() {
		q.on = false
		t.scope.Window.Notice = q.Score()
	}
	return []action.Action{
		answer.Labelled("a-" + answerKeys[count-1]).When(q.Posed).HiddenUnless(q.Open()),
		action.OnPair("up down", "", "choose an answer", choose).When(q.Open()),
		action.On("enter", "", "give the chosen answer", func() { q.answer(q.Chosen) }).When(q.Open()),
		action.On("enter right pgdown space", "next", "take the step", takeStep).
			Labelled("enter").When(q.Posed && q.Answered),
		action.On("right pgdown space", "skip", "skip the question", takeStep).Labelled("→").When(q.Open()),
		action.On("p esc left pgup", "leave", "stop predicting", leave).Labelled("p"),
	}
}
