package model

import (
	"strings"

	"boardwalk/model/internal/action"
	"boardwalk/model/internal/place"
	"boardwalk/views"
)

// quiz is Predict: the question that a trace has stopped at, and the score.
type quiz struct {
	views.Quiz
	on       bool
	posed    bool          // Question belongs to the step below
	step     int64         // where it was asked
	scored   int64         // one past the furthest step answered, so that a question counts once
	restored place.Predict // how the first question was left, in a place that is reopened
}

var answerKeys = []string{"a", "b", "c", "d"}

func (q *quiz) open() bool { return q.on && q.posed && !q.Answered }

func (q *quiz) answer(choice int) {
	if !q.open() {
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

// reveal shows the right answer, which then scores nothing.
func (q *quiz) reveal() {
	q.Chosen = q.Question.Answer
	q.Answered = true
	q.scored = max(q.scored, q.step+1)
}

// pose moves the trace on to the next step that has a question.
func (t *traceScreen[P, S]) pose() {
	q := &t.quiz
	q.posed = q.posed && q.step == t.At
	if !q.on || q.posed || t.Playing() || t.busy() || !t.Window.Surrounds(t.At, t.Margin, t.First) {
		return
	}
	step, question, ok := t.algorithm.NextQuestion(t.Window.Items[t.At-t.Window.First:])
	if !ok {
		q.on = false
		t.window.Notice = "There is nothing more to predict from here. " + q.Score()
		return
	}
	q.posed = true
	q.step = step
	q.Question = question
	q.Chosen = min(q.restored.Choice, len(question.Choices)-1)
	q.Answered = q.restored.Answered
	q.restored = place.Predict{}
	t.GoTo(step)
	t.Sync()
}

func (t *traceScreen[P, S]) save(p *place.Place) {
	if q := t.quiz; q.on {
		p.Predict = place.Predict{On: true, Choice: q.Chosen, Answered: q.Answered, Right: q.Right, Asked: q.Asked}
	}
}

func (t *traceScreen[P, S]) restore(p place.Place) {
	t.quiz = quiz{on: p.Predict.On && t.algorithm.Ask != nil, restored: p.Predict}
	t.quiz.Right = p.Predict.Right
	t.quiz.Asked = p.Predict.Asked
}

// runningQuiz returns the quiz of the screen in front, or nil.
func (a *app) runningQuiz() *quiz {
	if s, ok := a.front.(questioning); ok {
		return s.runningQuiz()
	}
	return nil
}

func (t *traceScreen[P, S]) runningQuiz() *quiz {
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
		t.quiz = quiz{on: true}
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
		t.window.Notice = q.Score()
	}
	return []action.Action{
		answer.Labelled("a-" + answerKeys[count-1]).When(q.posed).HiddenUnless(q.open()),
		action.OnPair("up down", "", "choose an answer", choose).When(q.open()),
		action.On("enter", "", "give the chosen answer", func() { q.answer(q.Chosen) }).When(q.open()),
		action.On("enter right pgdown space", "next", "take the step", takeStep).
			Labelled("enter").When(q.posed && q.Answered),
		action.On("right pgdown space", "skip", "skip the question", takeStep).Labelled("→").When(q.open()),
		action.On("p esc left pgup", "leave", "stop predicting", leave).Labelled("p"),
	}
}
