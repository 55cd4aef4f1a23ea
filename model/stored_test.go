package model

import (
	"testing"

	"boardwalk/model/internal/deck"
)

func TestAStoredDeckOfFormat2ShowsWhatItShowed(t *testing.T) {
	scenes := [][]string{
		{"The question", "Question 3", "Run A* from S to G.", "Find the cheapest way from S to G."},
		{"A vote", "Which state leaves the heap next?", "alphabet"},
		{"A value", "f, by way of S?"},
		{"Two panes", "Frontier", "Uniform cost", "step 4 of", "2 more"},
		{"Other ends", "B → E", "cost of 6"},
		{"Rounds", "round 1 of 4", "2 more"},
		{"A closed set", "from h(A) = 6 to h(C) = 0"},
		{"A grid", "Breadth first", "A* manhattan", "cost 4"},
		{"Romania", "450", "418"},
		{"A refusal", "Why is row 2, column 1 refused?"},
		{"One race", "Backtracking", "Permutation", "720"},
		{"A tree search", "8 moves"},
	}
	d := presenting(t, deck.Source{Name: "testdata/stored-format-2.md"})
	if got := len(d.lecture.deck.Scenes); got != len(scenes) {
		t.Fatalf("it has %d scenes", got)
	}
	for _, words := range scenes {
		d.settled().shows(words...).lacks("five minutes").keys("j down enter")
	}
}
