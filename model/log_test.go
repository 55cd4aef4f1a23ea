package model

import (
	"testing"

	"boardwalk/model/internal/place"
	"boardwalk/model/internal/puzzles"
)

// withLog is the place that a command line opens, where the file of --log holds a text.
func withLog(t testing.TB, printed, puzzle string, words ...string) func(*place.Place) {
	t.Helper()
	r := place.NewReader()
	r.ReadText = func(string) (string, error) { return printed, nil }
	entry, err := puzzles.Named(puzzle)
	if err != nil {
		t.Fatal(err)
	}
	p, err := r.Read(t.Context(), entry.Syntax(r), append(words, "--log", "log.txt"))
	if err != nil {
		t.Fatalf("%q: %v", words, err)
	}
	return func(s *place.Place) { *s = p }
}

const hastyLog = "Arad\nSibiu\nFagaras\nRimnicu Vilcea\nPitesti\nBucharest\n"

func TestALogOpensOnItsFirstMistake(t *testing.T) {
	const mistake = "3: you took Fagaras with f = 415 while Rimnicu"
	drive(t, small, withLog(t, hastyLog, "route")).shows("Your A*", "Line "+mistake)
	d := drive(t, small, withLog(t, hastyLog, "route", "--mode", "tree"))
	d.shows("Your A*", "line "+mistake, "▸Fag", "▸Rim")
}

func TestALogGivesWayToAnotherAlgorithm(t *testing.T) {
	d := drive(t, small, withLog(t, hastyLog, "route")).shows("Your A*")
	d.keys("a up enter").shows("Greedy").lacks("Your")
}

func TestAScreenThatNeedsAFileIsNotKept(t *testing.T) {
	drive(t, small, withLog(t, hastyLog, "route")).keys("k").shows("cannot be kept, since it uses --log")
}
