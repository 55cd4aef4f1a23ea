package model

import (
	"testing"

	tea "github.com/charmbracelet/bubbletea"
)

func TestEachSearchLeavesARow(t *testing.T) {
	d := drive(t, large).keys("2 b").idle().keys("d").idle()
	d.shows("Breadth first 813 4_2 765 yes 14 5,960", "Depth first 813 4_2 765 yes 57,704 69,188")
	d.keys("end").shows("Move 57,704 of 57,704", "Solved.")
	d.keys("up right").shows("Move 1 of 14")
	d.keys("e").lacks("5,960")
}

func TestAnUnsolvableBoardIsSearchedAndExplained(t *testing.T) {
	drive(t, small).keys("2 i 123456870 enter b").shows("all 181,440 states", "Parity")
}

func TestAPastedBoard(t *testing.T) {
	drive(
		t,
		small,
	).keys("2").
		paste("4\t1\t3\r\n7\t2\t6\r\n5\t8\t\r\n").
		keys("enter b").
		shows("a path of 8 moves after expanding 251")
}

func TestABadBoardKeepsThePuzzle(t *testing.T) {
	for typed, want := range map[string]string{
		"41372658": "the gap is missing", "413726588": "8 is repeated", "413726590": "9 is extra",
	} {
		drive(t, small).keys("2 i "+typed+" enter").shows(want, typed).keys("esc").shows("813 4_2 765")
	}
}

func TestAnotherGoal(t *testing.T) {
	drive(t, small).keys("2 i 125340678 enter o enter first enter b").shows("a path of 3 moves after expanding 10")
}

func TestCompareEndsInATable(t *testing.T) {
	d := drive(t, small).keys("2 shift+tab").idle()
	d.shows(
		"Breadth first 14 yes 5,960",
		"Depth first 57,704 no 69,188",
		"Bidirectional 14 yes",
		"A* manhattan 14 yes",
		"1 of 1,893 at 14",
	)
	d.keys("a enter esc").idle().lacks("Breadth first").keys("a end up enter esc").shows("A* conflict 14 yes")
}

func TestRulesSwitchInTheApp(t *testing.T) {
	d := drive(
		t,
		small,
	).keys("2 i 413726580 enter o down down down enter lrud enter b").
		shows("expanding 170", "gap LRUD, test on expand")
	d.keys("o end up up up up enter esc b").shows("expanding 100", "gap LRUD, test on generate")
	d.keys("up").shows("gap LRUD, test on expand")
}

func TestSlidingByHand(t *testing.T) {
	d := drive(t, small).keys("2 i 123456708 enter tab tab tab").shows("Distance left 1", "Shortest possible 1")
	d.keys("up right").shows("Moves made 1", "Distance left 2").keys("t").shows("Hint: tile 7 slides left.")
	d.keys("backspace left").shows("Solved. You used 1 move. The shortest possible is 1.")
	d.keys("e f").shows("Solved. You used 5 moves, with help.")
}

func TestAClickSlidesAWholeRun(t *testing.T) {
	d := drive(t, small).keys("2 i 123456078 enter tab tab tab")
	d.send(tea.MouseMsg{X: 30, Y: 15, Action: tea.MouseActionPress, Button: tea.MouseButtonLeft})
	d.shows("Solved. You used 2 moves.")
}

func TestEscStopsAHopelessSearch(t *testing.T) {
	drive(t, small).keys("2 o down enter 6 enter a down down enter esc").shows("Deepening was stopped")
}

func TestALargeComparisonSaysWhoWaits(t *testing.T) {
	d := drive(t, small).keys("2 o down enter 6 enter shift+tab").shows("Breadth first waiting", "one after another")
	d.keys("esc").shows("Breadth first not run")
}
