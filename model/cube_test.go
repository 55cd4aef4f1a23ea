package model

import "testing"

func TestCubeTurnsIntoAnotherOfItsClass(t *testing.T) {
	d := drive(t, small).keys("4").shows("1 of 144").keys("g 3 enter").shows("class #1 again")
	d.keys("m").shows("Start from the first arrangement of class #1.").shows("Mirror it, left for right.")
	d.keys("esc").shows("class #1 again")
	d.keys("m").shows("Start from").keys("right").shows("4 of 144").lacks("Start from")
}

func TestCubeShadesEachPairOfFacesInTurn(t *testing.T) {
	d := drive(t, small).keys("4").shows("front 18 = 18 back █")
	d.keys("f").shows("left 18 = 18 right █").lacks("back █")
	d.keys("f").shows("top 18 = 18 bottom █").keys("f").shows("back █")
}

func TestTheTreeSpeaksOfCutsOnlyIfAnItemRepeats(t *testing.T) {
	d := drive(t, large).keys("3 tab").shows("× cut: a repeat")
	d.keys("i abc enter").shows("Recursion tree").lacks("cut: a repeat")
}
