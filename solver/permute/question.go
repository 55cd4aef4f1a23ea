package permute

import (
	"fmt"

	"boardwalk/solver/internal/ask"
	"boardwalk/solver/search"
)

// Ask asks which swap comes next, for any state that holds a walk.
func Ask[S search.State](walk func(S) Snapshot) func(search.Frame[S], []search.Frame[S]) (search.Question, bool) {
	return func(now search.Frame[S], ahead []search.Frame[S]) (search.Question, bool) {
		s := walk(now.State)
		if len(s.Path) >= len(s.Order)-1 { // a leaf has no choice
			return search.Question{}, false
		}
		question := s.askSwap(ahead[0].Action)
		question.Step = ahead[0].Step
		return question, true
	}
}

// askSwap asks what the current call does, given the action that follows.
func (s Snapshot) askSwap(next search.Action) search.Question {
	k := len(s.Path)
	i := k // the place whose turn is next
	if s.action == skipSwap || s.action == swapBack {
		i = s.I + 1
	}
	question := search.Question{Text: fmt.Sprintf("What does walk(%d) do next?", k)}
	question.Hint = "The call has just begun."
	question.Given = []search.Term{{Name: "k", Value: fmt.Sprint(k)}}
	if i > k {
		question.Hint = fmt.Sprintf("Place %d has just had its turn.", i-1)
		question.Given = append(question.Given, search.Term{Name: "last i", Value: fmt.Sprint(i - 1)})
	}
	type action struct{ label, text string }
	offer := func(isAnswer bool, offered action, why string) {
		if isAnswer {
			question.Answer = len(question.Choices)
		}
		question.Choices = append(question.Choices, ask.Worded(offered.label, offered.text, why))
	}
	swapWith := func(place int) action {
		return action{fmt.Sprintf("swap %d, %d", k, place), fmt.Sprintf("swap places %d and %d", k, place)}
	}
	goBack := action{"return", "return, and swap back"}

	if i > k {
		offer(false, swapWith(i-1), fmt.Sprintf("Place %d has just had its turn, and the loop never goes back.", i-1))
	}
	if i == len(s.Order) {
		why := fmt.Sprintf("Every place from %d on has had its turn, so this call is done.", k)
		offer(false, swapWith(k), why)
		offer(true, goBack, why)
		return question
	}
	why := fmt.Sprintf("It is the turn of place %d, and no %s has stood in place %d in this call.", i, s.quoted(i), k)
	if next == skipSwap {
		why = fmt.Sprintf("The %s in place %d repeats the one in place %d, which has had its turn.",
			s.quoted(i), i, s.twin(k, i))
	}
	offer(next == swapIn, swapWith(i), why)
	offer(next == skipSwap, action{fmt.Sprint("skip ", i), fmt.Sprint("skip place ", i)}, why)
	if i == k {
		why := fmt.Sprintf("The loop starts at place %d itself, so the first swap changes nothing.", k)
		offer(false, swapWith(i+1), why)
	}
	offer(false, goBack, fmt.Sprintf("The loop is not done: place %d has not had its turn.", i))
	return question
}
