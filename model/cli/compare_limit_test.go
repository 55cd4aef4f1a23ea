package cli

import "testing"

func TestLimitEndsEveryComparison(t *testing.T) {
	const hopeless = "11,13 29,3 25,10 13,18 23,4 9,2 10,0 21,12 4,8 17,6 8,11"
	const hard = "19,8,21,24,16,4,18,23,15,14,9,13,7,5,17,3,22,20,12,1,2,11,10,6,0"
	for _, args := range [][]string{{"queens", "32", "--fixed", hopeless}, {"slider", hard}} {
		got := runWith("", append([]string{"compare", "--limit", "1000"}, args...)...)
		contains(t, got.stdout, "stopped")
		contains(t, got.stderr, "stopped after 1,000 steps")
	}
}

func TestALimitOnStepsDropsNoBoardOfAFile(t *testing.T) {
	got := runWith("123456708\n123456078\n103426758\n", "compare", "slider", "--file", "-", "--limit", "2")
	contains(t, got.stdout, "Line 1:", "Line 2:", "Line 3:")
}
