package permute

import (
	"fmt"
	"slices"

	"boardwalk/solver/internal/ask"
	"boardwalk/solver/search"
	"boardwalk/solver/text"
)

// Askers lists the questions of any walk: what a call does next, and how many leaves lie below it.
func Askers[S search.State](walk func(S) Snapshot) map[search.Kind]search.Asker[S] {
	next := Ask(walk)
	return map[search.Kind]search.Asker[S]{
		search.AskNext: func(now search.Frame[S], ahead []search.Frame[S], _ *search.Random) (search.Question, bool) {
			return next(now, ahead)
		},
		search.AskLeaves: func(
			now search.Frame[S], ahead []search.Frame[S], random *search.Random,
		) (search.Question, bool) {
			return walk(now.State).askLeaves(ahead[0].Step, random)
		},
	}
}

// textAskers adds the question that only a walk over a text has, since only its picture is a row.
func textAskers() map[search.Kind]search.Asker[Snapshot] {
	askers := Askers(func(s Snapshot) Snapshot { return s })
	askers[search.AskOrder] = askOrder
	return askers
}

// askLeaves asks how many leaves a call that has just begun will reach.
func (s Snapshot) askLeaves(step int64, random *search.Random) (search.Question, bool) {
	const leastFree, mostFree = 3, 8
	k := len(s.Path)
	free := s.Order[k:]
	if s.action != search.Start && s.action != swapIn || len(free) < leastFree || len(free) > mostFree {
		return search.Question{}, false
	}
	leaves := factorial(len(free))
	sum := fmt.Sprintf("%d!", len(free))
	different := slices.Compact(slices.Sorted(slices.Values(free)))
	for _, item := range different {
		others := slices.DeleteFunc(slices.Clone(free), func(other int) bool { return other == item })
		if copies := len(free) - len(others); copies > 1 {
			leaves /= factorial(copies)
			sum += fmt.Sprintf(" / %d!", copies)
		}
	}
	working := fmt.Sprintf("The %d free items have %s = %s.", len(free), sum, text.Count(leaves, "different order"))
	choice := func(count int, why string) search.Choice {
		return ask.Value("leaves", text.Number(count), why)
	}
	wrong := []search.Choice{
		choice(factorial(len(free)), "That tells equal items apart. "+working),
		choice(len(free), "That counts only this call's own turns. "+working),
		choice(len(free)*len(free), "That gives a second place as many items as the first. "+working),
		choice(factorial(len(free)-1), "That takes this call's place as settled. "+working),
		choice(factorial(len(free)+1), "That counts one place too many. "+working),
		choice(1<<len(free), "That counts the subsets, not the orders. "+working),
	}
	search.Shuffle(random, wrong[1:])
	return search.Question{
		Text:    fmt.Sprintf("How many leaves will this call of walk(%d) reach?", k),
		Hint:    fmt.Sprintf("The places from %d on are free.", k),
		Choices: ask.Among(choice(leaves, working), wrong...),
		Step:    step,
		Given:   []search.Term{{Name: "k", Value: text.Number(k)}},
	}, true
}

func factorial(n int) int {
	if n < 2 {
		return 1
	}
	return n * factorial(n-1)
}

// askOrder asks what the next swap makes of the text.
func askOrder(
	now search.Frame[Snapshot], ahead []search.Frame[Snapshot], random *search.Random,
) (search.Question, bool) {
	const longest = 12 // that a card has room for
	s, next := now.State, ahead[0].State
	k, i := next.K, next.I
	if next.action != swapIn && next.action != swapBack || k == i || len(s.Order) > longest {
		return search.Question{}, false
	}
	working := fmt.Sprintf("The %s in place %d and the %s in place %d change places.", s.quoted(k), k, s.quoted(i), i)
	choice := func(why string, change func(order []int)) search.Choice {
		order := slices.Clone(s.Order)
		change(order)
		written := text.Safe(Items{s.Names, order}.String())
		return ask.Worded(written, `"`+written+`"`, why+working)
	}
	swap := func(a, b int) func([]int) {
		return func(order []int) { order[a], order[b] = order[b], order[a] }
	}
	wrong := []search.Choice{
		choice("A swap loses no item. ", func(order []int) { order[k] = order[i] }),
		choice("A swap moves no item between the two. ", func(order []int) {
			copy(order[k+1:i+1], s.Order[k:i])
			order[k] = s.Order[i]
		}),
		choice("That is the order before the swap. ", swap(k, k)),
	}
	if k > 0 {
		wrong = append(wrong, choice("Places are counted from 0. ", swap(k-1, i-1)))
	}
	if i+1 < len(s.Order) {
		wrong = append(wrong, choice("That goes one place too far. ", swap(k, i+1)))
	}
	search.Shuffle(random, wrong)
	question := search.Question{
		Text:    fmt.Sprintf("What is the text after places %d and %d are swapped?", k, i),
		Hint:    fmt.Sprintf("It is now %s.", text.Quote(s.String())),
		Choices: ask.Among(choice("", swap(k, i)), wrong...),
		Step:    ahead[0].Step,
		Given:   []search.Term{{Name: "k", Value: text.Number(k)}, {Name: "i", Value: text.Number(i)}},
		About:   []int{k, i},
	}
	return question, true
}
