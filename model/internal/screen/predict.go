package screen

import (
	"slices"
	"strings"

	"boardwalk/model/internal/action"
	"boardwalk/model/internal/place"
	"boardwalk/solver/search"
	"boardwalk/views"
)

var answerKeys = []string{"a", "b", "c", "d"}

// pose moves the trace on to the next step that has a question.
func (t *traceScreen[P, S]) pose() {
	q := &t.quiz
	q.Posed = q.Posed && q.step == t.At
	if !q.on || q.Over || q.Posed || t.Playing() || t.Busy() || !t.Window.Surrounds(t.At, t.Margin, t.First) {
		return
	}
	step, question, ok := t.nextQuestion(t.Window.Items[t.At-t.Window.First:])
	switch {
	case !ok && q.Asked > 0:
		q.Over = true
		q.retry = 0
		return
	case !ok:
		q.on = false
		t.scope.Window.Notice = "There is nothing more to predict from here."
		return
	case q.retry > 0: // so that the letter that was shown to be right is of no use
		question = question.Shuffled(search.NewRandom(q.seed + uint64(step) + 1))
	}
	q.Posed = true
	q.step = step
	q.Question = question
	q.Chosen = min(q.restored.Choice, len(question.Choices)) - 1
	q.Answered = q.restored.Answered
	q.counts = q.counts || q.Asked > 0
	q.restored = place.Predict{}
	t.GoTo(step)
	t.Reel.Sync()
}

func (t *traceScreen[P, S]) nextQuestion(frames []search.Frame[S]) (int64, search.Question, bool) {
	q := &t.quiz
	switch {
	case q.ask == "":
		return t.algorithm.NextQuestion(frames)
	case q.retry > 0:
		return t.algorithm.Pose(q.missed[q.retry-1].Kind, q.seed, frames)
	case q.ask != place.Mixed:
		return t.algorithm.Pose(q.ask, q.seed, frames)
	case q.restored.Asking != "":
		return t.algorithm.Pose(q.restored.Asking, q.seed, frames)
	}
	return t.mixedQuestion(frames)
}

// mixedQuestion takes the kinds in turn, in an order that the seed gives. It passes over one
// whose next question is so far on that the student would lose the thread, unless all are.
func (t *traceScreen[P, S]) mixedQuestion(frames []search.Frame[S]) (step int64, question search.Question, found bool) {
	const near = 24 // steps
	q := &t.quiz
	kinds := t.algorithm.Kinds()
	search.Shuffle(search.NewRandom(q.seed), kinds)
	turn := slices.Index(kinds, q.Question.Kind) + 1
	for _, kind := range slices.Concat(kinds[turn:], kinds[:turn]) {
		at, asked, ok := t.algorithm.Pose(kind, q.seed, frames)
		if ok && (!found || at < step) {
			step, question, found = at, asked, true
		}
		if found && step <= t.At+near {
			break
		}
	}
	return step, question, found
}

func (t *traceScreen[P, S]) Save(p *place.Place) {
	if t.quiz.on {
		p.Predict = t.quiz.saved()
	}
}

func (t *traceScreen[P, S]) Restore(p place.Place) {
	t.quiz = quizAt(p.Predict)
	t.quiz.on = t.quiz.on && t.algorithm.Ask != nil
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
	return action.On("p", "predict", "a round of questions", func() {
		t.Halt()
		t.quiz = quizAt(place.Predict{On: true, Ask: place.Mixed, Seed: t.scope.seed()})
	}).When(t.algorithm.Ask != nil)
}

// goOn leaves a question for the next one, or for the score.
func (t *traceScreen[P, S]) goOn() {
	q := &t.quiz
	t.Jump(q.Question.Step)
	q.Posed = false
	if q.retry > 0 {
		t.tryAgain()
		return
	}
	q.Over = q.Asked >= roundLength
}

// tryAgain goes to the next question that is still missed, or else to the score.
func (t *traceScreen[P, S]) tryAgain() {
	q := &t.quiz
	q.retry = q.nextMiss()
	q.Over = q.retry == 0
	if !q.Over {
		t.Jump(q.missed[q.retry-1].Step)
	}
}

// quizKeys take the place of the screen's keys while Predict is on.
func (t *traceScreen[P, S]) quizKeys() []action.Action {
	q := &t.quiz
	leave := func() {
		q.on = false
		if q.Asked > 0 {
			t.scope.Window.Notice = q.Score()
		}
	}
	leaveKey := action.On("p esc left pgup", "leave", "stop predicting", leave).Labelled("p")
	if q.Over {
		again := action.On("enter", "second try", "try the missed questions again", t.tryAgain)
		done := action.On("enter", "", "leave the score", leave)
		return []action.Action{again.When(q.nextMiss() > 0), done.When(q.nextMiss() == 0), leaveKey}
	}
	count := max(1, len(q.Question.Choices))
	answer := action.OnEach(strings.Join(answerKeys[:count], " "), "answer", "answer", q.answer)
	confirm := func() {
		if q.Chosen == views.NoChoice {
			t.scope.Window.Notice = "Nothing is chosen yet. Press a letter, or choose with ↑ and ↓."
			return
		}
		q.answer(q.Chosen)
	}
	return []action.Action{
		answer.Labelled("a-" + answerKeys[count-1]).When(q.Posed).HiddenUnless(q.Open()),
		action.OnPair("up down", "", "choose an answer", q.choose).When(q.Open()),
		action.On("enter", "", "give the chosen answer", confirm).When(q.Open()),
		action.On("enter right pgdown space", "next question", "go on", t.goOn).Labelled("enter").
			When(q.Posed && q.Answered),
		action.On("right pgdown space", "skip", "skip the question", t.goOn).Labelled("→").When(q.Open()),
		leaveKey,
	}
}
