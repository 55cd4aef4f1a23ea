package screen

import (
	"boardwalk/solver/search"
	"boardwalk/solver/statespace"
	"boardwalk/views"
)

// LogTitle names the user's own search, as it is replayed from a log.
func LogTitle(algorithm string) string { return "Your " + algorithm }

// Reviewed puts the judgement of a log in the place of the sentence of the step that it is about.
func Reviewed[S search.State](t views.Trace[S], review statespace.Review) views.Trace[S] {
	usual := t.Say
	t.Say = func(step int64) (string, bool) {
		if step == review.Step {
			return review.Sentence, true
		}
		return usual(step)
	}
	if t.Step == review.Step {
		t.Sentence = review.Sentence
		t.Stress = review.Stress
	}
	return t
}
