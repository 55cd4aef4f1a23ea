// Package asktest walks through the questions of a search, for the tests of each puzzle.
package asktest

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"boardwalk/solver/search"
)

// Frames returns a search's start and its first steps.
func Frames[P any, S search.State](algorithm search.Algorithm[P, S], problem P, steps int) []search.Frame[S] {
	frames := []search.Frame[S]{{State: algorithm.New(problem).Snapshot()}}
	algorithm.Trace(problem, 1, func(frame search.Frame[S]) bool {
		frames = append(frames, frame)
		return len(frames) <= steps
	})
	return frames
}

// Judge says whether one choice of a question is true. The frames begin with the one at which it is asked.
type Judge[S search.State] func(question search.Question, choice search.Choice, frames []search.Frame[S]) bool

// Check fails unless the judge finds the answer of every question true, and each other choice false.
// It adds the questions to a count of each kind.
func Check[P any, S search.State](
	t *testing.T, algorithm search.Algorithm[P, S], frames []search.Frame[S], seed uint64, asked Tally, judge Judge[S],
) {
	t.Helper()
	for _, kind := range algorithm.Kinds() {
		step, question, ok := algorithm.Pose(kind, seed, frames)
		for ; ok; step, question, ok = algorithm.Pose(kind, seed, frames[step+1:]) {
			asked[kind]++
			if count := len(question.Choices); count < 2 || count > search.MostChoices || question.Step <= step {
				t.Fatalf("%s at step %d asks %+v", algorithm, step, question)
			}
			for i, choice := range question.Choices {
				repeats := slices.ContainsFunc(question.Choices[:i], func(c search.Choice) bool {
					return c.Text == choice.Text
				})
				if repeats || choice.Why == "" || judge(question, choice, frames[step:]) != (i == question.Answer) {
					t.Fatalf("%s at step %d misjudges %q in %+v", algorithm, step, choice.Text, question)
				}
			}
		}
	}
}

// Tally counts the questions of each kind.
type Tally map[search.Kind]int

// Require fails unless each of some kinds was asked often enough to have been tested.
func (asked Tally) Require(t *testing.T, kinds ...search.Kind) {
	t.Helper()
	const enough = 20
	for _, kind := range kinds {
		if asked[kind] < enough {
			t.Errorf("only %d questions were of the kind %s", asked[kind], kind)
		}
	}
}

// Value reads the last number on a choice's card.
func Value(choice search.Choice) float64 {
	terms := choice.Card.Terms
	value, err := strconv.ParseFloat(strings.ReplaceAll(terms[len(terms)-1].Value, ",", ""), 64)
	if err != nil {
		panic(err)
	}
	return value
}
