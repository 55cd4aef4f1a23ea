package model

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"boardwalk/views"
)

// bareDirections finds each way that a tile or the gap goes, and each order of moves, that does not say whose it is.
func bareDirections(shown string) []string {
	const word = `(?:up|down|left|right)\b`
	owned := regexp.MustCompile(`(?i)tile \d+(?: slides)?(?: ` + word + `|[↑↓←→])|gap(?: order)? [UDLR]{4}`)
	rest := owned.ReplaceAllString(shown, "")
	bare := regexp.MustCompile(`\d\]? `+word+`|\b[UDLR]{4}\b`).FindAllString(rest, -1)
	if !strings.Contains(shown, "2↓ is tile 2 down") {
		bare = append(bare, regexp.MustCompile(`\d[↑↓←→]`).FindAllString(rest, -1)...)
	}
	return bare
}

func TestEveryDirectionSaysWhetherItIsATilesOrTheGaps(t *testing.T) {
	if got := bareDirections("2 down, tile 3 up, 4← [5] left, order UDLR, gap LRUD"); len(got) != 4 {
		t.Fatalf("the check finds %q", got)
	}
	const fifteen = "1,2,3,4,5,6,0,8,9,10,7,11,13,14,15,12"
	screens := []string{
		"--algorithm bfs --at 2", "--algorithm astar --order LRUD --at 1", "--mode play --hint",
		"--mode trace --at 9", "--mode trace --algorithm astar --at 9", "--mode trace --algorithm iddfs --at 20",
		"--mode trace --at 9 --predict", "--mode tree", "--mode tree --cuts --algorithm greedy",
		"--mode tree --algorithm bidirectional", "--mode compare --algorithm bfs,astar --skip expanded",
	}
	for _, board := range []string{"413726580", fifteen} {
		for _, screen := range screens {
			words := "slider " + board + " " + screen
			d := opened(t, small, words).settled()
			figure, _ := views.FigureOf(d.front.Scene())
			shown := []string{figure.SVG()}
			for _, size := range []views.Size{small, {W: 100, H: 30}, large} {
				d.resize(size)
				shown = append(shown, d.text(), d.keys("z").text())
				d.keys("z")
			}
			for _, text := range shown {
				if bare := bareDirections(text); bare != nil {
					t.Errorf("%s has %q:\n%s", words, slices.Compact(bare), text)
				}
			}
		}
	}
}
