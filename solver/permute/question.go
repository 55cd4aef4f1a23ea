package permute

import (
	"fmt"

	"boardwalk/solver/search"
)

// Ask asks which swap comes next, for any state that holds a walk.
func Ask[S search.State](walk func(S) Snapshot) func(search.Frame[S], []search.Frame[S]) (search.Question, bool) {
	return func(now search.Frame[S], ahead []search.Frame[S]) (search.Question, bool) {
		s := walk(now.State)
		next := ahead[0]
		k := len(s.Path)
		i := k // the place whose turn is next
		if k >= len(s.Order)-1 {
			return search.Question{}, false
		}
		if s.action == skipSwap || s.action == swapBack {
			i = s.I + 1
		}
		question := search.Question{Text: fmt.Sprintf("What does walk(%d) do next?", k), Step: next.Step}
		offer := func(right bool, text, why string) {
			if right {
				question.Answer = len(question.Choices)
			}
			question.Choices = append(question.Choices, search.Choice{Text: text, Why: why, Mark: search.NoMark})
		}
		swap := func(i int) string { return fmt.Sprintf("swap places %d and %d", k, i) }
		left := fmt.Sprintf("Every place from %d on has had its turn, so this call is done.", k)
		if i > k {
			offer(false, swap(i-1), fmt.Sprintf("Place %d has just had its turn, and the loop never goes back.", i-1))
		}
		if i < len(s.Order) {
			left = fmt.Sprintf("The loop is not done: place %d has not had its turn.", i)
			why := fmt.Sprintf("It is the turn of place %d, and no %s has stood in place %d in this call.",
				i, s.quoted(i), k)
			if next.Action == skipSwap {
				why = fmt.Sprintf("The %s in place %d repeats the one in place %d, which has had its turn.",
					s.quoted(i), i, s.twin(k, i))
			}
			offer(next.Action == swapIn, swap(i), why)
			offer(next.Action == skipSwap, fmt.Sprint("skip place ", i), why)
		}
		if i == k {
			why := fmt.Sprintf("The loop starts at place %d itself, so the first swap changes nothing.", k)
			offer(false, swap(i+1), why)
		}
		if i == len(s.Order) {
			offer(false, swap(k), left)
		}
		offer(next.Action == swapBack, "return, and swap back", left)
		return question, true
	}
}
