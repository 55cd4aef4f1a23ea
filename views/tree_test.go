package views

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/charmbracelet/x/ansi"

	"boardwalk/solver/queens"
	"boardwalk/solver/route"
	"boardwalk/solver/slider"
	"boardwalk/solver/statespace"
	"boardwalk/solver/tree"
	"boardwalk/views/internal/canvas"
	"boardwalk/views/internal/canvas/canvastest"
	"boardwalk/views/internal/scene"
)

// projected draws a tree in ASCII, in which a bar is made of #, and the letters x and v mark its ends.
func projected(shown Tree, size canvas.Size) []string {
	draw := func(a canvas.Area) { scene.Draw(a, shown.body(), scene.View{Projected: true}) }
	frame := canvastest.Frame(canvas.Look{ASCII: true}, size, draw)
	return strings.Split(ansi.Strip(frame), "\n")
}

func finished(s *SearchTree) TreeAt { return TreeAt{Search: s, Moment: s.Tree.Whole()} }

func sliderTreeOf(t *testing.T, a slider.Algorithm, board string) *slider.Tree {
	start, badStart := slider.Parse(board, slider.Classic)
	goal, badGoal := slider.Parse("123456780", slider.Classic)
	if err := errors.Join(badStart, badGoal); err != nil {
		t.Fatal(err)
	}
	return a.Tree(t.Context(), slider.Problem{Start: start, Goal: goal}, tree.Options{Limit: 30_000})
}

// rivals lists, for some inputs, the trees of all the searches that versus offers.
func rivals(t *testing.T) map[string][]*SearchTree {
	groups := map[string][]*SearchTree{}
	for _, board := range []string{"413726580", "813402765"} {
		for _, a := range slider.Algorithms {
			groups["slider "+board] = append(groups["slider "+board], SliderTree(sliderTreeOf(t, a, board)))
		}
	}
	for _, size := range []int{5, 7} {
		for _, a := range queens.Racers() {
			if name := fmt.Sprint("queens ", size); a.Complete {
				recorded := a.Tree(t.Context(), queens.Problem{Size: size}, tree.Options{})
				groups[name] = append(groups[name], QueensTree(recorded))
			}
		}
	}
	for name, m := range map[string]*route.Map{"route romania": route.Romania(), "route maze": route.Maze()} {
		problem := route.Problem{Map: m}
		drawing := NewRouteMap(problem, name)
		for _, a := range statespace.Algorithms {
			recorded := a.Tree(t.Context(), problem.ToSearch(), tree.Options{Limit: 2000})
			groups[name] = append(groups[name], RouteTree(drawing, recorded, a.Title, problem.Space()))
		}
	}
	return groups
}

// inkOf counts the cells of the two bars at the top, and of the two pictures in the panes under them.
func inkOf(lines []string) (bars, pictures [2]int) {
	top := slices.IndexFunc(lines, func(line string) bool { return strings.HasPrefix(line, "+") })
	for y, line := range lines[:top] {
		bars[2*y/top] += strings.Count(line, "#")
	}
	for _, line := range lines[top+1 : len(lines)-1] {
		for x, glyph := range []rune(line) {
			if strings.ContainsRune("#xv", glyph) {
				pictures[2*x/len(lines[top])]++
			}
		}
	}
	return bars, pictures
}

func checkProportion(t *testing.T, what string, work, ink [2]int, cell float64) {
	t.Helper()
	less, more := 0, 1
	if work[0] > work[1] {
		less, more = 1, 0
	}
	want := float64(ink[more]) * float64(work[less]) / float64(work[more])
	if ink[more] == 0 || ink[less] > ink[more] || math.Abs(float64(ink[less])-want) > cell {
		t.Errorf("%s: the work is %d, and the ink %d", what, work, ink)
	}
}

func TestInVersusInkIsInProportionToWork(t *testing.T) {
	const thickest = 5 // cells, in one column of a bar
	for name, group := range rivals(t) {
		for i, first := range group {
			for j, second := range group[:i] {
				first.AlignWith(second)
				work := [2]int{first.Tree.Whole().Expansions(), second.Tree.Whole().Expansions()}
				if strings.HasPrefix(name, "queens") {
					work = [2]int{first.Tree.Len(), second.Tree.Len()}
				}
				size := []canvas.Size{{W: 78, H: 18}, {W: 98, H: 24}, {W: 158, H: 38}}[(i+j)%3]
				bars, pictures := inkOf(projected(Tree{TreeAt: finished(first), Versus: finished(second)}, size))
				what := fmt.Sprint(name, ", searches ", i, " and ", j, " at ", size)
				checkProportion(t, what+", bars", work, bars, thickest)
				if !strings.HasPrefix(name, "route") { // its pictures are its maps
					checkProportion(t, what+", pictures", work, pictures, thickest)
				}
			}
		}
	}
}

func TestAStarsTreeHasEveryBoardWithItsSumAndHoldsStill(t *testing.T) {
	recorded := sliderTreeOf(t, slider.AStar, "413726580")
	search, size := SliderTree(recorded), canvas.Size{W: 98, H: 22}
	last := projected(Tree{TreeAt: finished(search)}, size)
	for expansions := range int64(recorded.Whole().Expansions() + 1) {
		m := recorded.AfterExpansions(expansions)
		lines := projected(Tree{TreeAt: TreeAt{Search: search, Moment: m, Cursor: m.LatestExpanded()}}, size)
		picture := strings.Join(lines[1:len(lines)-1], "\n") // without its counts and its key
		for id := range tree.ID(m.Nodes) {
			node := recorded.Node(id)
			if sum := fmt.Sprintf("%d+%d=%d", node.G, node.H, node.G+node.H); !strings.Contains(picture, sum) {
				t.Errorf("no %s in:\n%s", sum, picture)
			}
		}
		signs := [3]int{strings.Count(picture, "#"), strings.Count(picture, "o"), strings.Count(picture, ">")}
		if want := [3]int{m.Expansions(), m.Frontier(), 1}; signs != want {
			t.Errorf("the expanded, waiting and current nodes have %d signs, not %d:\n%s", signs, want, picture)
		}
		for y, line := range lines[1:] {
			for x, glyph := range []byte(line) {
				if glyph >= '0' && glyph <= '9' && last[y+1][x] != glyph {
					t.Fatalf("the %c at %d, %d is not where it ends:\n%s", glyph, x, y, picture)
				}
			}
		}
	}
}

func TestTheLevelsOfEightQueensAreThePublishedOnes(t *testing.T) {
	search := QueensTree(queens.Backtracking.Tree(t.Context(), queens.Problem{Size: 8}, tree.Options{}))
	picture := strings.Join(projected(Tree{TreeAt: finished(search)}, canvas.Size{W: 70, H: 12}), " ")
	isBar := func(word string) bool { return strings.Trim(word, "#xv") == "" }
	words := slices.DeleteFunc(strings.Fields(picture), isBar)
	const want = "r0 8 r1 42 r2 140 r3 344 18 r4 568 150 r5 550 256 r6 312 220 r7 92 92 " +
		"Solutions under each first branch: 4 8 16 18 18 16 8 4"
	if got := strings.Join(words, " "); !strings.Contains(got, want) {
		t.Errorf("got %s", got)
	}
}
