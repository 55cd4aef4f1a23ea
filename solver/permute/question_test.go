package permute

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"boardwalk/solver/internal/asktest"
	"boardwalk/solver/search"
)

func judgeByTheWalk(question search.Question, choice search.Choice, frames []search.Frame[Snapshot]) bool {
	now, next := frames[0].State, frames[1].State
	switch {
	case question.Kind == search.AskOrder:
		return choice.Card.Label == next.String()
	case question.Kind == search.AskLeaves:
		returned := func(f search.Frame[Snapshot]) bool { return len(f.State.Path) < len(now.Path) }
		end := slices.IndexFunc(frames, returned)
		if end < 0 {
			end = len(frames) - 1
		}
		return asktest.Value(choice) == float64(frames[end].State.Leaves-now.Leaves)
	case next.Skipping():
		return choice.Card.Label == fmt.Sprint("skip ", next.I)
	case len(next.Path) < len(now.Path):
		return choice.Card.Label == "return"
	}
	return choice.Card.Label == fmt.Sprintf("swap %d, %d", next.K, next.I)
}

func TestEveryKindOfQuestionAgainstWhatTheWalkGoesOnToDo(t *testing.T) {
	asked := asktest.Tally{}
	for seed, word := range []string{"abc", "abbc", "aaab", "abcde", "banana", "aabbcc"} {
		frames := asktest.Frames(Swapping, ItemsOf(strings.Split(word, "")), 10_000)
		asktest.Check(t, Swapping, frames, uint64(seed), asked, judgeByTheWalk)
	}
	asked.Require(t, search.AskNext, search.AskOrder, search.AskLeaves)
}
