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

func TestALogThatBreaksOffStillHasItsTree(t *testing.T) {
	d := drive(t, small, withLog(t, "Arad\nPitesti\n", "route", "--mode", "tree"))
	d.shows("line 2: you took Pitesti, which is not waiting", "▸⌂Ara")
	d = drive(t, small, withLog(t, "413726580\n123456780\n", "slider", "413726580", "--mode", "tree"))
	d.shows("line 2: you took 123 456 78_, which is not waiting", "1 expanded")
}

func TestASlidersLogLastsAsLongAsItsSearch(t *testing.T) {
	const printed = "413726580\n413720586\n413702586\n"
	d := drive(t, small, withLog(t, printed, "slider", "413726580", "--algorithm", "bfs"))
	d.shows("Your Breadth first", "Line 3: you took 413 7_2 586 with depth 2 while 413 726 5_8 with depth 1")
	d.keys("d").shows("Depth first").lacks("Your")
	d.keys("b").shows("Your Breadth first")
	d.keys("e").shows("Breadth first").lacks("Your")
}

func TestALogThatOnlyAClosedSetExplainsSaysWhereItDiffers(t *testing.T) {
	d := drive(t, small, withLog(t, "S\nB\nC\nA\nG\n", "route", examGraph))
	d.shows("No mistake with skip expanded. Skip reached would not allow line 5: you took G with")
}
