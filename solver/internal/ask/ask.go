// Package ask has the parts that the questions of all puzzles are made from.
package ask

import (
	"fmt"
	"slices"

	"boardwalk/solver/search"
	"boardwalk/solver/text"
)

// Fixed makes an asker's question depend on its step alone. Decks are written round such questions,
// so which choices they have, and in what order, must never change.
func Fixed[S search.State](asker search.Asker[S]) func(search.Frame[S], []search.Frame[S]) (search.Question, bool) {
	return func(now search.Frame[S], ahead []search.Frame[S]) (search.Question, bool) {
		return asker(now, ahead, search.NewRandom(uint64(now.Step)))
	}
}

// Worded is a choice that has no place in the picture, with the label of its card.
func Worded(label, words, why string) search.Choice {
	return search.Choice{Text: words, Why: why, Mark: search.NoMark, Card: &search.Card{Label: label}}
}

// Value is a choice that is a named number.
func Value(name, value, why string) search.Choice {
	card := &search.Card{Terms: []search.Term{{Name: name, Value: value}}}
	return search.Choice{Text: name + " = " + value, Why: why, Mark: search.NoMark, Card: card}
}

// Count is a choice that is a number of things.
func Count(count int, noun, why string) search.Choice {
	card := &search.Card{Terms: []search.Term{{Value: text.Number(count)}}}
	return search.Choice{Text: text.Count(count, noun), Why: why, Mark: search.NoMark, Card: card}
}

// Among lists the right choice, and after it the first few wrong ones that read like no earlier choice.
// A mistake that happens to give the right answer is thereby left out.
func Among(right search.Choice, wrong ...search.Choice) []search.Choice {
	choices := []search.Choice{right}
	for _, choice := range wrong {
		repeats := slices.ContainsFunc(choices, func(other search.Choice) bool { return other.Text == choice.Text })
		if !repeats && len(choices) < search.MostChoices {
			choices = append(choices, choice)
		}
	}
	return choices
}

// Miscounts returns the numbers near the right one, in a random order and each with its why.
// They fill up a question that has too few other mistakes.
func Miscounts(
	right int, working string, random *search.Random, choice func(value int, why string) search.Choice,
) []search.Choice {
	var choices []search.Choice
	for by := 1; by < search.MostChoices; by++ {
		choices = append(choices, choice(right+by, fmt.Sprintf("That is %d too many. %s", by, working)))
		if by <= right {
			choices = append(choices, choice(right-by, fmt.Sprintf("That is %d too few. %s", by, working)))
		}
	}
	search.Shuffle(random, choices)
	return choices
}
