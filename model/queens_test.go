package model

import (
	"fmt"
	"strings"
	"testing"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/muesli/termenv"

	terminal "boardwalk/model/internal/input"
	"boardwalk/model/internal/place"
	"boardwalk/model/internal/queensui"
	"boardwalk/solver/queens"
	"boardwalk/solver/search"
	"boardwalk/views"
)

func TestOpensOnEightQueens(t *testing.T) {
	drive(
		t,
		small,
	).shows("m[04752613] = #1 Unique Solution", "Solutions 92", "Unique 12", "Tried 15,720", "Placed 2,056", "100%")
}

func TestSteppingThroughSolutions(t *testing.T) {
	d := drive(t, small).keys("s 5 enter").idle()
	d.keys("right").shows("m[03142] = #1 Mirrored + Rotated 270")
	d.keys("end").shows("m[42031] = #1 Mirrored + Rotated 180", "10 of 10")
	d.keys("g 7 enter").shows("m[30241] = #2 MIRRORED")
	d.keys("u").shows("m[14203] = #2 Unique Solution", "2 of 2")
	d.keys("d").shows("4 of 10")
	d.keys("home + + + + space").shows("10 of 10", "paused")
}

func TestClassAndReplay(t *testing.T) {
	d := drive(t, small, queensOfSize(6)).idle().lacks("Class #1").keys("c").shows("Unique Solution", "MIRRORED")
	d.keys("c right m").shows("Start from the unique solution, m[135024].", "Rotated 090, m[251403].")
	d.resize(large)
	d.shows("Class #1", "4 boards")
}

func TestSizesWithoutSolutions(t *testing.T) {
	drive(
		t,
		small,
	).keys("s 2 enter").
		shows("There is no solution: 2 queens").
		keys("s 3 enter").
		shows("There is no solution: 3 queens")
}

func TestBadSizeKeepsThePromptAndThePuzzle(t *testing.T) {
	d := drive(t, small).idle().keys("s")
	for typed, want := range map[string]string{
		"0": "0 is too small", "-1": "-1 is too small", "abc": "not a whole number", "33": "33 is too large",
	} {
		d.keys(typed+" enter").shows(want, "Board size")
	}
	d.keys("esc").shows("m[04752613]")
}

func TestANewSizeNeverShowsTheOldSearch(t *testing.T) {
	d := drive(t, small, queensOfSize(14)).shows("m[0,2,4,6,11,9,12,3,13,8,1,5,7,10] = #1 Unique Solution")
	d.keys("s 4 enter").lacks("m[0,2").idle()
	d.drain()
	d.shows("m[1302]", "Solutions 2 ")
}

func TestALargeSearchPausesAheadOfTheViewer(t *testing.T) {
	if testing.Short() {
		t.Skip("a long sweep")
	}
	d := drive(t, small, queensOfSize(queensui.WholeUpTo+1))
	solve := func() views.QueensSolve { return d.front.Scene().(views.QueensSolve) }
	d.await("a pause", func() bool { return solve().Status.Paused })
	if kept := solve().Search.Solutions; kept < queensui.SolutionsAhead || kept > queensui.SolutionsAhead+1 {
		t.Errorf("it kept %d solutions", kept)
	}
}

func TestFastTypingIsSplitIntoKeys(t *testing.T) {
	d := drive(t, small).idle()
	d.burst(terminal.Stream, tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune("up")})
	d.shows("Unique solutions").keys("s5 enter").shows("m[02413]")
}

func TestADeadEndIsNamedWhereTooManyRowsAreFreeToCount(t *testing.T) {
	fixed, err := queens.ParseFixed(
		"1,3 2,28 3,15 4,25 5,19 6,0 8,9 9,22 10,10 11,16 12,11 14,21 15,23",
		32,
	) // they attack all of row 0
	if err != nil {
		t.Fatal(err)
	}
	drive(
		t,
		small,
		queensOfSize(32),
		withPart(func(q *queensui.Part) { q.Problem.Fixed = fixed }),
	).keys("tab tab tab").
		shows("A dead end", "Completions 0")
}

func TestPlacingQueensByHand(t *testing.T) {
	d := drive(t, small, queensOfSize(6)).keys("tab tab tab").shows("can be completed in 4 ways")
	d.keys("enter").
		shows("A dead end", "Completions 0").
		keys("down right enter").
		shows("attack each other along a diagonal")
	d.keys("backspace backspace up enter").
		shows("completed in 1 way").
		keys("t").
		shows("Hint: a solution passes through row 1, column 3")
	if got := strings.Join(
		d.keys("enter").place().Words(),
		" ",
	); got != "queens 6 --mode play --moves 0,1/1,3 --cursor 1,3" {
		t.Errorf("it would reopen with %s", got)
	}
	d.keys("f").shows("Solved. m[135024] = Unique Solution.")
}

func TestQueensCompare(t *testing.T) {
	drive(t, small).keys("shift+tab").idle().
		shows("Backtracking first 1 876", "Backtracking all 92 15,720", "Permutation all 92 40,320")
	drive(t, large).keys("shift+tab").idle().shows("↑ too slow", "↑↑")
}

func TestTracesOfTheOtherSearches(t *testing.T) {
	d := drive(t, small).keys("tab a down down down enter right").shows("Squares left", "No row had fewer")
	d.keys("a end enter end").
		shows("h by move", "this is a solution").
		keys("s 3 enter end").
		shows("No solution")
}

func TestAnySolutionOfALargeSize(t *testing.T) {
	if testing.Short() {
		t.Skip("a long sweep")
	}
	d := drive(
		t,
		small,
		queensOfSize(15),
	).keys("end").
		shows("Solutions 2,279,184", "solution 2,279,184 of 2,279,184", "#1 Mirrored + Rotated 180")
	d.keys("u end").shows("#285053 Unique Solution").keys("d").shows("of 2,279,184", "= #285053 Unique Solution")
}

func BenchmarkJump(b *testing.B) {
	d, random := drive(b, large, queensOfSize(16)).idle(), search.NewRandom(1)
	for b.Loop() {
		d.keys(fmt.Sprint("g ", 1+random.Below(14_772_512), " enter")).idle().View()
	}
}

func TestTheLargestBoardWithoutColours(t *testing.T) {
	d := drive(t, small, queensOfSize(32), func(s *place.Place) { s.Look.Profile = termenv.Ascii })
	d.keys("tab tab tab enter down enter right right").shows("█·+···").keys("shift+tab shift+tab p").shows("·b·")
}
