package queens

import (
	"strings"
	"testing"

	"boardwalk/solver/search"
)

func TestBadNewsIsStressed(t *testing.T) {
	seen := map[string]bool{}
	for _, algorithm := range Algorithms {
		for _, size := range []int{3, 6} {
			algorithm.Trace(Problem{Size: size, Seed: 3}, 1, func(frame search.Frame[Snapshot]) bool {
				sentence := algorithm.Say(frame)
				var want search.Stress
				for _, words := range []string{"attacked", "dead end", "No solution", "Stuck", "no support"} {
					if strings.Contains(sentence, words) && !strings.HasPrefix(sentence, "No queen is attacked") {
						want = search.Stress{Words: words, Tone: search.Bad}
						seen[words] = true
					}
				}
				if got := algorithm.Steps[frame.Action].Stress; got != want {
					t.Fatalf("%s: %q stresses %+v, want %+v", algorithm, sentence, got, want)
				}
				return true
			})
		}
	}
	if len(seen) != 5 {
		t.Errorf("only %v came up", seen)
	}
}
