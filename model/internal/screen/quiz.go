package screen

import (
	"cmp"
	"fmt"
	"slices"

	"boardwalk/model/internal/place"
	"boardwalk/solver/search"
	"boardwalk/views"
)

// roundLength is how many answers make a round.
const roundLength = 8

// Quiz is Predict: the question that a trace has stopped at, and the round that it belongs to.
type Quiz struct {
	views.Quiz
	on    bool
	Posed bool // Question belongs to the step below
	Over  bool // the round has ended, and its score is shown

	ask      search.Kind // as in place.Predict
	counts   bool        // the screen says how far the round has come
	seed     uint64
	step     int64 // where the question was asked
	scored   int64 // one past the furthest step answered, so that a question counts once
	missed   []views.Miss
	retry    int           // the miss that has another try, from 1; 0 for none
	restored place.Predict // how the first question was left, in a place that is reopened
}

func quizAt(p place.Predict) Quiz {
	q := Quiz{on: p.On, Over: p.Over, ask: p.Ask, seed: p.Seed, missed: p.Missed, retry: p.Retry, restored: p}
	q.Right = p.Right
	q.Asked = p.Asked
	q.counts = p.Ask == place.Mixed || p.Asked > 0
	return q
}

func (q *Quiz) saved() place.Predict {
	p := place.Predict{
		On: true, Ask: q.ask, Seed: q.seed,
		Asking: q.restored.Asking, Choice: q.restored.Choice, Answered: q.restored.Answered,
		Right: q.Right, Asked: q.Asked, Missed: q.missed, Retry: q.retry, Over: q.Over,
	}
	if !q.Posed {
		return p
	}
	p.Choice = q.Chosen + 1
	p.Answered = q.Answered
	if q.ask == place.Mixed {
		p.Asking = q.Question.Kind
	}
	return p
}

// Open reports whether a question waits for its answer.
func (q *Quiz) Open() bool { return q.on && q.Posed && !q.Answered }

func (q *Quiz) answer(choice int) {
	if !q.Open() {
		return
	}
	q.Chosen = choice
	q.Answered = true
	right := choice == q.Question.Answer
	q.missed = slices.Clone(q.missed) // a saved place may hold the old list
	switch {
	case q.retry > 0:
		q.missed[q.retry-1].Mended = right
		return
	case q.step < q.scored:
		return
	case right:
		q.Right++
	default:
		q.missed = append(q.missed, views.Miss{Step: q.step, Kind: cmp.Or(q.Question.Kind, search.AskNext)})
	}
	q.scored = q.step + 1
	q.Asked++
}

// Reveal shows the right answer, which then scores nothing.
func (q *Quiz) Reveal() {
	q.Chosen = q.Question.Answer
	q.Answered = true
	q.scored = max(q.scored, q.step+1)
}

// Reopen hides the answer again.
func (q *Quiz) Reopen() {
	q.Chosen = views.NoChoice
	q.Answered = false
}

// choose moves the cursor, which enters the choices at the end that it comes from.
func (q *Quiz) choose(direction int) {
	count := len(q.Question.Choices)
	if q.Chosen == views.NoChoice && direction < 0 {
		q.Chosen = 0
	}
	q.Chosen = (q.Chosen + direction + count) % count
}

// nextMiss is the first miss after the current one that is not mended, from 1, or else 0.
func (q *Quiz) nextMiss() int {
	for i := q.retry; i < len(q.missed); i++ {
		if !q.missed[i].Mended {
			return i + 1
		}
	}
	return 0
}

// progress says how far the round has come.
func (q *Quiz) progress() string {
	number := q.Asked + 1
	if q.Answered {
		number = max(1, q.Asked)
	}
	switch {
	case q.retry > 0:
		return fmt.Sprintf("second try, %d of %d", q.retry, len(q.missed))
	case !q.counts:
		return ""
	}
	return fmt.Sprintf("%d of %d, score %d", number, max(number, roundLength), q.Right)
}
