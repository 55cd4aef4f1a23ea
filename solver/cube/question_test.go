package cube

import (
	"testing"

	"boardwalk/solver/internal/asktest"
	"boardwalk/solver/search"
)

func TestTheFacesThatAreSaidToBalanceDo(t *testing.T) {
	sumsOnly := Swapping
	sumsOnly.Askers = map[search.Kind]search.Asker[Snapshot]{search.AskSums: Swapping.Askers[search.AskSums]}
	judge := func(_ search.Question, choice search.Choice, frames []search.Frame[Snapshot]) bool {
		c := frames[0].State.Corners
		front := c[0]+c[1]+c[2]+c[3] == c[4]+c[5]+c[6]+c[7]
		left := c[0]+c[2]+c[4]+c[6] == c[1]+c[3]+c[5]+c[7]
		top := c[0]+c[1]+c[4]+c[5] == c[2]+c[3]+c[6]+c[7]
		truths := map[string]bool{"front, back": front, "left, right": left, "top, bottom": top}
		truths["none"] = !front && !left && !top
		return truths[choice.Card.Label]
	}
	asked := asktest.Tally{}
	cubes := []Corners{{1, 2, 3, 4, 5, 6, 7, 8}, {1, 2, 3, 1, 2, 3, 2, 2}, {-4, 0, 9, 2, 2, 7, 1, 3}}
	for seed, corners := range cubes {
		asktest.Check(t, sumsOnly, asktest.Frames(Swapping, corners, 2000), uint64(seed), asked, judge)
	}
	asked.Require(t, search.AskSums)
}
