package model

import (
	"fmt"
	"strings"
	"testing"

	"boardwalk/model/internal/place"
	"boardwalk/model/internal/puzzles"
	"boardwalk/solver/slider"
)

// withYourH opens on a 2x3 board, with a file whose h is twice the truth.
func withYourH(t *testing.T, words string) func(*place.Place) {
	goal, _ := slider.Parse("123/450", slider.Shape{})
	file := "boardwalk heuristic 1\ngoal 123/450\n"
	for board, distance := range slider.TakeCensus(t.Context(), goal).Boards() {
		file += fmt.Sprintln(strings.ReplaceAll(board.String(), "/", ""), 2*distance)
	}
	reader := place.NewReader()
	reader.ReadText = func(string) (string, error) { return file, nil }
	entry, _ := puzzles.Named("slider")
	read, err := reader.Read(t.Context(), entry.Syntax(reader), strings.Fields("412/053 --heuristic-file h.txt "+words))
	if err != nil {
		t.Fatal(err)
	}
	return func(p *place.Place) {
		read.Look = p.Look
		*p = read
	}
}

func TestCompareSetsHAgainstTheTruth(t *testing.T) {
	d := drive(t, small).keys("2 shift+tab").idle().shows("t h vs truth")
	d.keys("t").shows("Manhattan against the truth", "mean 14.00", "admissible and consistent")
	d.keys("right right").shows("case 3 of 32")
	if words := strings.Join(d.place().Words(), " "); !strings.HasSuffix(words, "--mode compare --truth --case 3") {
		t.Errorf("the place is %s", words)
	}
	d.keys("a home enter").shows("Misplaced against the truth", "mean 7.11")
	d.keys("t").shows("Breadth first")
}

func TestYourHInEveryMode(t *testing.T) {
	d := drive(t, large, withYourH(t, "--mode compare --truth"))
	d.shows("Your h against the truth", "not admissible", "359 boards", "the smallest case")
	d.keys("k").shows("--heuristic-file")
	d.keys("enter").idle().shows("A* yours", "a path of 1 move")
	drive(t, large, withYourH(t, "--algorithm astar")).shows("Not surely shortest: your h is not admissible")
	drive(t, large, withYourH(t, "--mode trace --algorithm idastar --at 1")).shows("bound at 8").lacks("at least")
	drive(t, large, withYourH(t, "--mode tree")).shows("A* yours")
	drive(t, large, withYourH(t, "--mode play")).shows("Your h 8", "Distance left 4")
}

func TestAnotherGoalPutsYourHAside(t *testing.T) {
	d := drive(t, large, withYourH(t, "--mode trace")).shows("A* yours")
	d.keys("o enter first enter").shows("put aside").lacks("yours")
	d.keys("backspace").shows("A* yours")
	d.keys("e").shows("put aside").lacks("yours")
}

func TestADeckReadsNoHeuristicFile(t *testing.T) {
	_, err := puzzles.Read(t.Context(), strings.Fields("slider easy --heuristic-file h.txt"))
	if err == nil || !strings.Contains(err.Error(), "a deck reads no other file") {
		t.Errorf("the error is %v", err)
	}
}
