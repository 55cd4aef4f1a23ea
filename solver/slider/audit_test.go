package slider

import (
	"context"
	"fmt"
	"maps"
	"math"
	"strconv"
	"strings"
	"sync"
	"testing"

	"boardwalk/solver/search"
)

var usualCensus = sync.OnceValue(func() Census { return TakeCensus(context.Background(), usualGoal(Classic)) })

func valuesBy(census Census, h func(Board) float64) *Values {
	var guesses []float64
	for board := range census.Boards() {
		guesses = append(guesses, h(board))
	}
	return census.Values(guesses)
}

// studentSum is written as a student would, over cell numbers, and shares nothing with the audit.
func studentSum(goal string, withGap bool, cost func(cell, home int) float64) func(Board) float64 {
	return func(b Board) (h float64) {
		for cell := range b.Cells() {
			if tile := b.Tile(cell); tile != 0 || withGap {
				h += cost(cell, strings.IndexByte(goal, byte('0'+tile)))
			}
		}
		return h
	}
}

func apart(a, b int) float64          { return math.Abs(float64(a - b)) }
func byAway(cell, home int) float64   { return min(1, apart(cell, home)) }
func byBlocks(cell, home int) float64 { return apart(cell/3, home/3) + apart(cell%3, home%3) }

const gapLast = "123456780"

func TestTheAuditOfTheUsualHeuristicsAndMistakes(t *testing.T) {
	for _, c := range []struct {
		h                     func(Board) float64
		tooHigh, inconsistent int
		mean                  float64
		says                  string
	}{
		{studentSum(gapLast, false, byAway), 0, 0, 7.11, "is the number of misplaced tiles."},
		{studentSum(gapLast, false, byBlocks), 0, 0, 14, "is Manhattan distance."},
		{studentSum(gapLast, true, byAway), 78, 5040, 8, "misplaced tiles with the gap counted"},
		{studentSum(gapLast, true, byBlocks), 4650, 136080, 16, "Manhattan distance with the gap counted"},
		{studentSum("012345678", false, byBlocks), 2485, 0, 14, "give --goal first"},
	} {
		a := valuesBy(usualCensus(), c.h).Audit()
		if a.States != 181440 || a.Moves != 483840 || math.Abs(a.MeanTruth-21.97) > 0.005 {
			t.Fatalf("%d states and %d moves, at a mean of %v", a.States, a.Moves, a.MeanTruth)
		}
		if a.TooHigh != c.tooHigh || a.Inconsistent != c.inconsistent || math.Abs(a.Mean-c.mean) > 0.005 ||
			!strings.Contains(a.Diagnosis, c.says) || a.Sound() != (c.tooHigh == 0) {
			t.Errorf("%s: %d too high, %d inconsistent, mean %v: %s",
				c.says, a.TooHigh, a.Inconsistent, a.Mean, a.Diagnosis)
		}
	}
}

func TestAMistakeIsNamedOnlyIfEveryValueFits(t *testing.T) {
	manhattan, withGap := studentSum(gapLast, false, byBlocks), studentSum(gapLast, true, byBlocks)
	hard, _ := Preset("hard")
	for says, h := range map[string]func(Board) float64{
		"along the list": studentSum(gapLast, false, apart),
		"fractions of rows": studentSum(gapLast, false,
			func(c, h int) float64 { return apart(c, h)/3 + apart(c%3, h%3) }),
		"are at home":    studentSum(gapLast, true, func(c, h int) float64 { return 1 - byAway(c, h) }),
		"1.5 times Manh": func(b Board) float64 { return 1.5 * manhattan(b) },
		"": func(b Board) float64 {
			if b == hard {
				return 0
			}
			return withGap(b)
		},
	} {
		if got := valuesBy(usualCensus(), h).diagnose(); !strings.Contains(got, says) || says == "" && got != "" {
			t.Errorf("%q, want %q", got, says)
		}
	}
}

func TestFractionsPrintedWithSixDigitsStayConsistent(t *testing.T) {
	straight := studentSum(gapLast, false,
		func(c, h int) float64 { return math.Hypot(apart(c/3, h/3), apart(c%3, h%3)) })
	a := valuesBy(usualCensus(), func(b Board) float64 {
		printed, _ := strconv.ParseFloat(fmt.Sprintf("%.6g", straight(b)), 64)
		return printed
	}).Audit()
	if !a.Sound() || !a.Fractions || !strings.Contains(a.Diagnosis, "straight-line") {
		t.Errorf("%d too high, %d inconsistent: %s", a.TooHigh, a.Inconsistent, a.Diagnosis)
	}
}

// randomValues are on the 2x3 board, where every search can be tried from every start.
func randomValues(t *testing.T, random *search.Random, h func(distance int) float64) *Values {
	shape := Shape{2, 3}
	census := TakeCensus(t.Context(), Random(shape, random))
	return valuesBy(census, func(b Board) float64 {
		distance, _ := census.Distance(b)
		return h(distance)
	})
}

func TestEveryCaseIsTrueAndTheFirstIsTheSmallest(t *testing.T) {
	random := search.NewRandom(3)
	for range 20 {
		v := randomValues(t, random,
			func(distance int) float64 { return float64(distance+1-random.Below(30))/2 + float64(distance)/2 })
		a := v.Audit()
		h := maps.Collect(v.All())
		for _, c := range a.Cases {
			distance, _ := v.census.Distance(c.Board)
			next, _ := c.Board.Slide(c.Move)
			holds := [...]bool{
				TooHigh: h[c.Board] > float64(distance), Inconsistent: h[c.Board] > 1+h[next], Negative: h[c.Board] < 0,
			}
			if !holds[c.Flaw] || len(c.Way) != distance || NewPath(c.Board, c.Way).At(distance) != a.Goal {
				t.Fatalf("%+v is no such case", c)
			}
		}
		smallest, found := a.Smallest(TooHigh)
		for board, distance := range v.census.Boards() {
			if h[board] > float64(distance) && (!found || distance < len(smallest.Way)) {
				t.Fatalf("%s is nearer than %+v", board, smallest)
			}
		}
	}
}

func TestSearchesClaimOnlyWhatTheirValuesAllow(t *testing.T) {
	random := search.NewRandom(5)
	below := randomValues(t, random,
		func(distance int) float64 { return float64(distance) - float64(random.Below(12))/2 })
	above := randomValues(t, random,
		func(distance int) float64 { return float64(3 + min(1, distance)*random.Below(20)) })
	for _, v := range []*Values{below, above} {
		longer := 0
		for start, distance := range v.census.Boards() {
			for _, algorithm := range []Algorithm{AStar, IDAStar} {
				problem := Problem{Start: start, Goal: v.Goal(), Heuristic: Yours, Values: v}
				r := algorithm.Solve(t.Context(), problem, nil)
				traced := algorithm.solve(t.Context(), problem, math.MaxInt64,
					search.Stopwatch(t.Context()), func(Result) {})
				if r.Outcome != search.Found || r.Expanded != traced.Expanded || r.Shortest() != (v == below) ||
					r.Shortest() && len(r.Moves) != distance || r.AtLeast > distance || v == above && r.AtLeast > 0 {
					t.Fatalf("%s from %s, %d away: %+v", algorithm, start, distance, r)
				}
				longer += min(1, len(r.Moves)-distance)
			}
		}
		if v == above && longer == 0 {
			t.Error("the inadmissible values never misled a search")
		}
		goal := v.Goal()
		unsolvable := Problem{Start: goal.swap(goal.Find(1), goal.Find(2)), Goal: goal, Heuristic: Yours, Values: v}
		if r := AStar.Solve(t.Context(), unsolvable, nil); !r.ByParity {
			t.Error("boards that have no values were searched")
		}
	}
}

func TestAGapWhoseHomeIsWorkedOutAsATilesIsNamed(t *testing.T) {
	for language, divide := range map[string]func(int) (quotient, remainder int){
		"C":      func(n int) (int, int) { return n / 3, n % 3 },
		"Python": func(n int) (int, int) { return (n+3)/3 - 1, (n + 3) % 3 },
	} {
		values := valuesBy(usualCensus(), func(b Board) (h float64) {
			for cell, tile := range b.Tiles() {
				row, col := divide(tile - 1)
				h += math.Abs(float64(cell/3-row)) + math.Abs(float64(cell%3-col))
			}
			return h
		})
		if got := values.diagnose(); !strings.Contains(got, "Leave the gap out") {
			t.Errorf("%s: %q", language, got)
		}
	}
}
