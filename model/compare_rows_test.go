package model

import "testing"

func TestCompareKeepsTheRowsThatAreAskedFor(t *testing.T) {
	const race = "queens 8 --mode compare --algorithm backtracking,forward-checking"
	d := opened(t, small, race+" --find first").shows("876", "75").lacks("15,720")
	d.keys("f").idle().shows("15,720")
	d.shows("To find 92 solutions, no search tried fewer than Forward checking + MRV: 1,360.")
	d.lacks("876").keys("f").idle().shows("876", "15,720")
	opened(t, small, "queens 3 --mode compare --find all").shows("There is no solution.")
}
