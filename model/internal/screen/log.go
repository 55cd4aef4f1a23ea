package screen

import (
	"context"

	"boardwalk/solver/search"
	"boardwalk/solver/statespace"
	"boardwalk/solver/tree"
	"boardwalk/views"
)

// LogTitle names the user's own search, as it is replayed from a log.
func LogTitle(algorithm string) string { return "Your " + algorithm }

// Replayed is an algorithm as it follows a log. It asks nothing, since a log may
// take a node for which no question has a true reason.
func Replayed[P any, S search.State](a search.Algorithm[P, S]) search.Algorithm[P, S] {
	a.Title = LogTitle(a.Title)
	a.Ask = nil
	a.Askers = nil
	return a
}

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

// LogTree marks the tree of a log that breaks off as cut short, so that it is not built again in hope of more.
func LogTree(build TreeBuilder) TreeBuilder {
	return func(ctx context.Context, options tree.Options) *views.SearchTree {
		built := build(ctx, options)
		if wasStopped(built) {
			built.Tree.Truncated = true
		}
		return built
	}
}
