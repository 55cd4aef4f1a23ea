package local

import (
	"fmt"
	"slices"

	"boardwalk/solver/internal/ask"
	"boardwalk/solver/queens/internal/chess"
	"boardwalk/solver/search"
	"boardwalk/solver/text"
)

// askBreeding asks what a crossover gives, or what a mutation does to the score.
func askBreeding(now frame, ahead []frame, _ *search.Random) (search.Question, bool) {
	switch next := ahead[0]; next.Action {
	case cross:
		return askChild(next)
	case mutate:
		return askMutation(now, next), true
	}
	return search.Question{}, false
}

func askChild(next frame) (search.Question, bool) {
	breeding := next.State.Breeding
	a := breeding.Parents[0].Board
	b := breeding.Parents[1].Board
	child := breeding.Child.Board.Key()
	keys := []string{
		child,
		crossed(b, a, breeding.Cut).Key(),
		crossed(a, b, breeding.Cut-1).Key(),
		crossed(a, b, breeding.Cut+1).Key(),
	}
	slices.Sort(keys)
	keys = slices.Compact(keys)
	why := fmt.Sprintf("The child has A's %s down to row %d, and then B's %s.",
		a[:breeding.Cut].Key(), breeding.Cut-1, b[breeding.Cut:].Key())
	choices := make([]search.Choice, len(keys))
	for i, key := range keys {
		choices[i] = ask.Worded(key, key, why)
	}
	split := func(parent chess.Board) string {
		return parent[:breeding.Cut].Key() + "/" + parent[breeding.Cut:].Key()
	}
	return search.Question{
		Text:    fmt.Sprintf("Cut below row %d: which is the child?", breeding.Cut-1),
		Hint:    fmt.Sprintf("A is %s, B is %s.", a.Key(), b.Key()),
		Choices: choices,
		Given:   []search.Term{{Name: "parent A", Value: split(a)}, {Name: "parent B", Value: split(b)}},
		About:   []int{chess.MarkOf(chess.Square{Row: breeding.Cut}, len(a))}, // the first square below the cut
		Answer:  slices.Index(keys, child),
		Step:    next.Step,
	}, len(keys) > 1 && len(a) <= chess.LargestWithoutCommas // a longer key does not fit a choice
}

func askMutation(now, next frame) search.Question {
	child := now.State.Breeding.Child
	score := next.State.Breeding.Child.Score
	from := next.State.From
	to := next.State.At
	why := fmt.Sprintf("She goes from %s to %d, so the score goes from %d to %d.",
		text.Count(child.Board.ConflictsAt(from), "conflict"), child.Board.ConflictsAt(to), child.Score, score)
	const rises, stays, falls = 0, 1, 2 // the choices
	answer := stays
	switch {
	case score > child.Score:
		answer = rises
	case score < child.Score:
		answer = falls
	}
	choices := []search.Choice{
		rises: ask.Worded("rises", "the score rises", why),
		stays: ask.Worded("stays", "the score stays the same", why),
		falls: ask.Worded("falls", "the score falls", why),
	}
	for i := range choices {
		choices[i].Mark = chess.MarkOf(to, len(child.Board))
	}
	return search.Question{
		Text:    fmt.Sprintf("Row %d's queen mutates to column %d. What does the score do?", to.Row, to.Col),
		Hint:    "The score counts the pairs that do not attack each other.",
		Choices: choices,
		Answer:  answer,
		Step:    next.Step,
	}
}
