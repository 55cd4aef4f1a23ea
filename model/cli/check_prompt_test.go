package cli

import "testing"

func TestAFirstPermutationMayFollowABarePrompt(t *testing.T) {
	for input, printed := range map[string]string{"ab": "Word: ab\nba\n", "x": "Word: ['x']\n1 permutations of x\n"} {
		if got := runWith(printed, "check", "permute", input, "-"); got.exit != 0 {
			t.Errorf("%q does not pass: %+v", printed, got)
		}
	}
}
