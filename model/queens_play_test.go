package model

import (
	"testing"

	"boardwalk/model/internal/place"
)

func playing(p *place.Place) { p.Mode = place.Play }

func TestPlayCanHideTheCountsAndDeadEnds(t *testing.T) {
	d := drive(t, large, queensOfSize(4), playing).keys("h enter").idle()
	for _, giveaway := range []string{"dead end", "Completions", "Through this square", "Safe squares", "completed"} {
		d.lacks(giveaway)
	}
	d.shows("3 more queens").reopensWith("queens 4 --mode play --moves 0,0 --no-counts")
	d.keys("t").shows("A dead end")
	d.keys("backspace enter").idle().lacks("dead end").keys("f").shows("A dead end")
	d.keys("s 8 enter").idle().lacks("92").keys("h").shows("Completions 92")
}

func TestUndoKeepsTheCountsHidden(t *testing.T) {
	d := drive(t, small, playing).keys("h s 6 enter backspace").idle()
	d.reopensWith("queens 8 --mode play --no-counts")
	d.keys("enter c enter backspace").idle().reopensWith("queens 8 --mode play --moves 0,0 --no-counts")
}

func TestAPlayedPositionGoesOnAsFixedQueens(t *testing.T) {
	d := drive(t, small, playing).keys("enter c").shows("with 1 queen fixed")
	d.keys("enter").shows("solution 1 of 4").reopensWith("queens 8 --fixed 0,0")
	d.visit(place.Play, 0)
	d.keys("down right right right right enter c down enter right").shows("Row 2, column 0 is attacked")
	d.visit(place.Play, 0)
	d.keys("enter c down down enter").reopensWith("queens 8 --fixed 1,4 --mode tree")
}

func TestAPlayedBoardGoesOnAsAStart(t *testing.T) {
	d := drive(t, small, queensOfSize(4), playing).
		keys("enter down enter c enter").shows("attack each other", "Lift one")
	d.keys("c down enter").shows("one queen in every row")
	d.keys("down enter down right enter c enter")
	d.reopensWith("queens 4 --algorithm hill-climbing --start 0001 --seed 0 --mode trace")
	d.visit(place.Play, 0)
	d.shows("Queens placed 4")
}
