package model

import (
	"regexp"
	"runtime"
	"strings"
	"testing"

	tea "github.com/charmbracelet/bubbletea"

	"boardwalk/views"
)

func opened(t testing.TB, size views.Size, words string) *driver {
	t.Helper()
	return drive(t, size, at(t, strings.Fields(words)...)).idle()
}

func TestWalkingATree(t *testing.T) {
	d := opened(t, small, "queens 4 --mode tree").shows("1302 is solution 1 (Unique Solution), reached at step 30")
	d.keys("up up up").shows("Under 1 the search makes 3 nodes and finds 1 solution.")
	d.keys("left down").shows("0 2 is a dead end: every square of row 2 is attacked.")
	d.keys("n n").shows("2031 is solution 2 (MIRRORED)").keys("n").shows("There is no later solution.")
	d.keys("c").shows("Lit: 1 other member", "◆")
}

func TestTreeAndTraceMeetAtANode(t *testing.T) {
	d := opened(t, small, "queens 4 --mode tree").keys("enter").shows("step 30 of 76", "solution 1 is 1302")
	d.keys("g 4 enter").idle().keys("tab").shows("0 2 is a dead end", "nodes made 17 of 17")
	opened(t, small, "slider easy --mode trace --at 2").keys("tab").shows("(depth 1)")
}

func TestAClickPicksANodeOrASpotOnTheMap(t *testing.T) {
	click := tea.MouseMsg{X: 74, Y: 3, Action: tea.MouseActionPress, Button: tea.MouseButtonLeft}
	d := opened(t, small, "queens 8 --mode tree")
	d.send(click)
	d.shows("Under 7 the search makes 226 nodes and finds 4 solutions.")
}

func TestNothingMovesAsATreeGrows(t *testing.T) {
	d := opened(t, small, "permute abbc --mode tree")
	whole := strings.Split(d.text(), "\n")
	for d.keys("home"); !d.player().AtEnd(); d.keys("pgdown") {
		for y, line := range strings.Split(d.text(), "\n")[3:19] {
			for x, glyph := range []rune(line) {
				if strings.ContainsRune("abc", glyph) && []rune(whole[3+y])[x] != glyph {
					t.Fatalf("%c at %d, %d is not where it ends:\n%s", glyph, x, y, d.text())
				}
			}
		}
	}
	d.keys("home").shows("1 node, 0 solutions").keys("+ + + + + space").shows("23 nodes, 12 solutions")
}

func TestVersusRunsOnOneClock(t *testing.T) {
	d := opened(t, small, "slider medium --mode tree --versus astar").shows("expanding 36 nodes: 166 times fewer.")
	d.keys("g 20 enter").shows("Breadth first has expanded 20 nodes. A* manhattan has expanded 20 nodes.")
	d.keys("v end enter").idle().lacks("A* manhattan")
	opened(t, small, "queens --mode tree --versus forward-checking").shows("2,057 nodes", "1,361 nodes: 34% fewer")
}

func TestHardTreesSayWhatTheyAre(t *testing.T) {
	for words, want := range map[string]string{
		"queens 1":                              "0 is solution 1",
		"queens 3":                              "There is no solution: the search ends after 6 nodes.",
		"queens 8 --algorithm min-conflicts":    "A local search keeps no tree",
		"slider 123456780":                      "This is the goal, 0 moves",
		"slider 123456870 --algorithm idastar":  "parity shows",
		"slider medium --algorithm dfs":         "57,704 moves",
		"slider medium --algorithm iddfs":       "nodes 213 373 645 1,189 1,941 3,445 5,829 10,234",
		"slider hard --algorithm bidirectional": "The two searches meet here, on a path of 31 moves",
		"permute a":                             "permutation 1",
	} {
		opened(t, small, words+" --mode tree").shows(want).keys("up left down down home pgdown u z").View()
	}
}

func TestATreeThatIsCutShortSaysSo(t *testing.T) {
	if testing.Short() {
		t.Skip("a long sweep")
	}
	opened(t, small, "queens 32 --mode tree").shows("these are its first 2,000,000 nodes")
	drive(t, small, at(t, "queens", "32", "--mode", "tree")).keys("esc").shows("The building was stopped")
}

func TestALargeTraceGrowsItsTree(t *testing.T) {
	opened(t, large, "queens 4 --mode trace --at 30").shows("The tree so far", "9 nodes, 2 dead ends, 1 solution")
}

// BenchmarkTree times a key with its frame on trees of 2,000,000 nodes, and reports the memory that each keeps.
func BenchmarkTree(b *testing.B) {
	const hard = "slider 15,14,13,12,11,10,9,8,7,6,5,4,3,1,2,0 --algorithm "
	for name, words := range map[string]string{
		"queens":  "queens 14",
		"walk":    "permute abcdefghijk",
		"bfs":     hard + "bfs",
		"dfs":     hard + "dfs",
		"idastar": hard + "idastar",
	} {
		for _, keys := range []string{"pgdown", "down", "right"} {
			b.Run(name+"/"+keys, func(b *testing.B) {
				before := heapInUse()
				d := opened(b, large, words+" --mode tree").keys("g 500000 enter up up up")
				kept := heapInUse() - before
				for b.Loop() {
					d.keys(keys).View()
				}
				b.ReportMetric(float64(kept)/(1<<20), "MiB")
				runtime.KeepAlive(d)
			})
		}
	}
}

func TestLabelsOfNeighbouringNodesNeverRunTogether(t *testing.T) {
	d := drive(t, small, at(t, "queens", "4", "--mode", "tree", "--cuts")).settled()
	runTogether := regexp.MustCompile(`\d\d✓|\d\+\d`) // no subtree of four queens has ten solutions
	for width := 60; width <= 120; width++ {
		d.resize(views.Size{W: width, H: 24})
		if runTogether.MatchString(d.text()) {
			t.Fatalf("at width %d:\n%s", width, d.text())
		}
	}
}

func TestAStepMayAddARoundALevelOrABranch(t *testing.T) {
	d := opened(t, small, "slider 413726580 --mode tree --algorithm iddfs --grow round --at 3")
	d.shows("Bound 2 gives 7 nodes and no goal. The search starts over, with the bound at 3.", "round 3 of 9")
	d.keys("pgdown").shows("nodes 1 3 7 15").lacks("31").keys("w").shows("expanded 1 of 614")
	d = opened(t, small, "route --mode tree --algorithm iddfs").keys("w pgdown pgdown")
	d.shows("1 node", "4 nodes", "9 nodes", "bound 2", "round 3 of 4")
	opened(t, small, "slider 413726580 --mode tree --grow level --at 3").shows("level 3 of 9", "15 nodes")
	opened(t, small, "queens --mode tree --grow branch --at 1").shows("228 nodes", "4 solutions", "branch 1 of 8")
	opened(t, small, "queens --mode tree --grow round").shows("does not grow by round")
}

func TestALowLensOpensOnTheTopOfTheTreeAndNotOnAChain(t *testing.T) {
	opened(t, small, "queens --mode tree").shows("The top of the tree", "4✓ 8✓ 16✓ 18✓ 18✓ 16✓ 8✓ 4✓", "+226")
}

func TestTheTreeOfALogShowsTheBoardsOfAnEarlyMistake(t *testing.T) {
	const log = "413726580\n413720586\n410723586\n"
	d := drive(t, small, withLog(t, log, "slider", "413726580", "--mode", "tree", "--algorithm", "astar"))
	d.shows("Your A*", "0+6=6", "2+8=10", "1+7=8", "▸")
}
