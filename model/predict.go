package model

import (
	"strings"

	"boardwalk/views"
)

// quiz is Predict: the question that a trace has stopped at, and the score.
type quiz struct {
	views.Quiz
	on     bool
	posed  bool  // Question belongs to the step below
	step   int64 // where it was asked
	scored int64 // one past the furthest step answered, so that a question counts once
}

var answerKeys = []string{"a", "b", "c", "d"}

func (q *quiz) answer(choice int) {
	if q.Chosen, q.Answered = choice, true; q.step < q.scored {
		return
	}
	q.scored = q.step + 1
	if q.Asked++; choice == q.Question.Answer {
		q.Right++
	}
}

// pose moves the trace on to the next step that has a question.
func (t *traceScreen[P, S]) pose() {
	q := &t.quiz
	if q.posed = q.posed && q.step == t.at; !q.on || q.posed || t.playing || t.busy() || !t.window.Surrounds(t.at, t.margin, t.first) {
		return
	}
	step, question, ok := t.algorithm.NextQuestion(t.window.Items[t.at-t.window.First:])
	if !ok {
		q.on, t.notice = false, "There is nothing more to predict from here. "+q.Score()
		return
	}
	q.posed, q.step, q.Question, q.Chosen, q.Answered = true, step, question, 0, false
	t.seek(step)
	t.reel.sync()
}

func (t *traceScreen[P, S]) click(spot views.Spot) {
	if q := &t.quiz; q.on && q.posed && !q.Answered && spot.Kind == views.SpotChoice {
		q.answer(int(spot.Index))
	}
}

func (t *traceScreen[P, S]) predictKey() action {
	return on("p", "predict", "predict the next step", func() {
		t.halt()
		t.quiz = quiz{on: true}
	}).when(t.algorithm.Ask != nil)
}

// quizKeys take the place of the screen's keys while a question is open.
func (t *traceScreen[P, S]) quizKeys() []action {
	q := &t.quiz
	count, open := len(q.Question.Choices), q.posed && !q.Answered
	return []action{
		onEach(strings.Join(answerKeys[:max(1, count)], " "), "answer", "answer", func(which int) {
			if open {
				q.answer(which)
			}
		}).labelled("a-" + answerKeys[max(1, count)-1]).when(q.posed).hiddenUnless(open),
		onPair("up down", "", "choose an answer", func(direction int) { q.Chosen = (q.Chosen + direction + count) % count }).when(open),
		on("enter", "", "give the chosen answer", func() { q.answer(q.Chosen) }).when(open),
		on("enter right pgdown space", "next", "take the step", func() { t.jump(q.Question.Step) }).labelled("enter").when(q.posed && q.Answered),
		on("right pgdown space", "skip", "skip the question", func() { t.jump(q.Question.Step) }).labelled("→").when(open),
		on("p esc left pgup", "leave", "stop predicting", func() { q.on, t.notice = false, q.Score() }).labelled("p"),
	}
}
