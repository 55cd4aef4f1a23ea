package model

import (
	"strings"
	"testing"

	"boardwalk/model/internal/place"
	"boardwalk/views"
)

func atLine(t *testing.T, line string) func(*place.Place) { return at(t, strings.Fields(line)...) }

func TestTheBooksBoardIsDrawnAsInTheBook(t *testing.T) {
	drive(t, small).keys("tab o enter").paste("45634565").keys("enter").
		shows("the search is now hill climbing", "0 18 14 14 15", "17 18 14").
		shows("Conflicts h 17 Best next h 12", "Best moves 8")
}

func TestTheStartPromptTakesADrawingAndNamesAFault(t *testing.T) {
	d := drive(t, small, atLine(t, "queens 4 --algorithm min-conflicts --fixed 0,1 --mode trace")).keys("o enter")
	d.paste("02413").keys("enter").shows("has 5 rows, but the size is 4").keys("esc o enter")
	d.paste("2031").keys("enter").shows("she is fixed on column 1").keys("esc o enter")
	d.paste(". Q . .\r\n. Q . .\r\nQ . . .\r\n. . . Q\r\n").shows("1103").keys("enter right").
		shows("as they were given, which makes 3 conflicts")
	d.keys("s 5 enter right").shows("on a random square")
}

func TestAStuckSearchSaysSoInSolve(t *testing.T) {
	d := drive(t, small, atLine(t, "queens 8 --algorithm hill-climbing --restarts 0 --seed 4")).idle()
	d.shows("Stuck with 1 conflict", "The search is stuck.").lacks("No solution").lacks("There is none")
	d.keys("o end enter").paste("until solved").keys("enter").idle().shows("m[").lacks("stuck")
}

func TestTheLocalOptionsAreWrittenBack(t *testing.T) {
	for typed, want := range map[string]string{
		"queens --start 1,3,5,2,4":                         "queens 5 --start 02413",
		"queens 8 --start GREEDY --sideways 9":             "queens 8 --start greedy --sideways 9",
		"queens 8 --start random --restarts 0":             "queens 8 --restarts 0",
		"queens 8 --sideways 0 --restarts until-solved":    "queens 8",
		"queens 4 --start 0000 --start 0101 --restarts 12": "queens 4 --start 0101 --restarts 12",
	} {
		var p place.Place
		atLine(t, typed)(&p)
		if got := strings.Join(p.Words(), " "); got != want {
			t.Errorf("%s is written as %s", typed, got)
		}
	}
}

func TestAnOpenQuestionIsNotAnsweredByThePicture(t *testing.T) {
	const trace = "queens 8 --mode trace --seed 3 --algorithm "
	drive(t, small, atLine(t, trace+"annealing --predict")).shows("How likely").lacks("Its chance")
	drive(t, small, atLine(t, trace+"hill-climbing --predict")).shows("Which move").lacks("Best next h").lacks("[")
	d := drive(t, small, atLine(t, trace+"min-conflicts --predict")).shows("Where does row", " ? ")
	d.keys("a").lacks(" ? a").lacks(" ? b").shows("✓ right")
}

func TestOnlyAnEmptyChartSaysThatThereIsNoMove(t *testing.T) {
	d := drive(t, small, at(t, "queens", "--mode", "trace", "--algorithm", "hill-climbing", "--seed", "1")).settled()
	d.shows("No move yet.").keys("g 9 enter").settled().lacks("No move yet.")
	d.resize(views.Size{W: 50, H: 20}) // which has room for the board alone
	d.lacks("No move yet.")
}
