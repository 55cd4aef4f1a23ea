package model

import "testing"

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
	drive(t, small).keys("2").paste("4\t1\t3\r\n7\t2\t6\r\n5\t8\t\r\n").keys("enter b").shows("a path of 8 moves after expanding 251")
}

func TestABadBoardKeepsThePuzzle(t *testing.T) {
	for typed, want := range map[string]string{"41372658": "the gap is missing", "413726588": "8 is repeated", "413726590": "9 is extra"} {
		drive(t, small).keys("2 i "+typed+" enter").shows(want, typed).keys("esc").shows("813 4_2 765")
	}
}

func TestAnotherGoal(t *testing.T) {
	drive(t, small).keys("2 i 125340678 enter o enter first enter b").shows("a path of 3 moves after expanding 10")
}
