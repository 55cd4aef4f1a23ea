package model

import (
	"fmt"
	"strings"
	"testing"
)

const examGraph = "S->A 2, S->B 1, A->C 1, B->C 4, C->G 5, h(A)=6"

func TestAPastedExamGraphIsSolvedAndItsHIsChecked(t *testing.T) {
	d := drive(t, small).keys("5").paste(strings.ReplaceAll(examGraph, ", ", "\r\n")).keys("enter")
	d.shows("A* finds S → A → C → G, at a cost of 8.", "h consistent no")
	d.keys("y").shows("falls from h(A) = 6 to h(C) = 0")
	d.keys("y o down down down enter esc").shows("at a cost of 10. The cheapest costs 8.", "skip expanded")
	d.keys("h").shows("Find the cheapest way from S to G.").lacks("Expanded")
}

func TestABadGraphKeepsItsTextAndTheOldMap(t *testing.T) {
	d := drive(t, small).keys("5").shows("418").paste("S->A -2, A->G 1").keys("enter").shows("negative", "S->A -2")
	d.keys("esc").shows("Romania", "418")
}

func TestACheaperWayIsSeenToReplaceTheOldOne(t *testing.T) {
	d := drive(t, small, at(t, "route", examGraph, "--mode", "trace", "--at", "11"))
	d.shows("G+ 8 0 8", "G× 10 0 10", "so it replaces the old one")
	d.keys("tab").shows("× replaced", "8+0=8")
}

func TestAnEndlessSearchCanBeWatchedButIsStoppedElsewhere(t *testing.T) {
	d := drive(t, small, at(t, "route", "--algorithm", "dfs", "--skip", "nothing"))
	d.shows("Endless", "Arad → Sibiu → Arad")
	d.keys("tab g 5000 enter").shows("step 5,000")
	d.keys("tab").shows("Depth first, endless")
}

func TestAQuestionOnARouteHidesFAndTheOrder(t *testing.T) {
	d := drive(t, small, at(t, "route", "--mode", "trace", "--at", "9", "--predict"))
	d.shows("Which state leaves the heap next?", "Rimnicu", "220 + 193 = ?").lacks("413").lacks("Frontier")
	d.keys("d").shows("Right.", "220 + 193 = 413")
}

func TestThePlayerIsTheSearch(t *testing.T) {
	d := drive(t, small, at(t, "route", examGraph, "--mode", "play")).shows("Only the start is waiting")
	d.keys("enter").shows("You took S").keys("enter").shows("You took A (f = 8), but A* would have taken B (f = 1).")
	d.keys("t").shows("A* would take B (f = 1) next.")
	d.keys("backspace").shows("You took S")
	d.keys("f").shows("With help, you found a path of cost 8 after expanding 5 nodes. None is cheaper.")
}

func TestTheSearchFollowsEachChangeToAGrid(t *testing.T) {
	d := drive(t, small, at(t, "route", "#####/#S.G#/#...#/#####", "--mode", "play")).shows("a path of cost 2")
	d.keys("w").shows("A wall cannot stand on the start")
	d.keys("right w").shows("a path of cost 4")
	d.keys("down w").shows("No solution")
	d.keys("backspace").shows("a path of cost 4")
	d.keys("g").shows("1,1 to 2,2", "a path of cost 2")
	d.keys("tab tab").shows("at a cost of 2")
}

func TestALargeGraphIsShownRoundTheCurrentNode(t *testing.T) {
	chain := "start n0, goal n200"
	for node := range 200 {
		chain += fmt.Sprintf(", n%d-n%d 1", node, node+1)
	}
	d := drive(t, large, at(t, "route", chain, "--mode", "trace", "--at", "300"))
	d.shows("14 of 201 nodes", "n105").lacks("n150")
}

func TestLongNumbersLeaveTheNamesReadable(t *testing.T) {
	const decimals = "S->Library 0.1, S->Lab 10.25, Library->Lab 0.2, Lab->G 10.75, h(Lab)=10.25, h(Library)=10.5"
	d := drive(t, small, at(t, "route", decimals, "--mode", "trace", "--at", "5"))
	d.shows("Lab+ 0.3 10.25 10.55", "Lab× 10.25 10.25 20.5")
}

func TestADeepTreeKeepsItsNumbers(t *testing.T) {
	d := drive(t, small, at(t, "route", "S->A 1, A->B 1, B->C 1, C->D 1, D->G 1, S->G 9", "--mode", "tree"))
	d.shows("S #1", "0+0=0", "D #5", "4+0=4")
}

func TestASearchWithoutHNamesTheTiesThatItFollows(t *testing.T) {
	drive(t, small, at(t, "route", "--algorithm", "ucs")).shows("ties oldest")
}

func TestAHiddenAnswerHidesItsLength(t *testing.T) {
	drive(t, small, at(t, "route")).shows("move 0 of 4").keys("h").lacks("of 4").keys("h").shows("move 0 of 4")
}
