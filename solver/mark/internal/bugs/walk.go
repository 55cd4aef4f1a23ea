package bugs

import (
	"iter"
	"slices"

	"boardwalk/solver/cube"
)

// walker is the swap walk, with its own rule for skipping a swap.
type walker struct {
	cause string
	skips func(order []int, k, i int) bool
	short int  // its loop stops short by this many
	keeps bool // it does not swap back
}

func skipsRepeats(order []int, k, i int) bool { return slices.Contains(order[k:i], order[i]) }

func skipsNothing([]int, int, int) bool { return false }

const (
	notSkipped     = "repeats are not skipped, so equal items are swapped as if they differed"
	onlyNeighbours = "only neighbouring repeats are skipped; an item must be compared with all from the first place on"
	oneShort       = "the loop over the places to swap with stops one short, so the last item never moves"
)

var walkers = []walker{
	{cause: notSkipped, skips: skipsNothing},
	{cause: onlyNeighbours, skips: func(order []int, k, i int) bool { return i > k && order[i] == order[i-1] }},
	{
		cause: "repeats are skipped only when the two swapped items are equal; " +
			"an item must be compared with all from the first place on",
		skips: func(order []int, k, i int) bool { return i > k && order[i] == order[k] },
	},
	{cause: oneShort, skips: skipsRepeats, short: 1},
	{cause: oneShort, skips: skipsNothing, short: 1},
	{cause: "the swap is not undone after the recursive call", skips: skipsRepeats, keeps: true},
	{cause: "the swap is not undone after the recursive call", skips: skipsNothing, keeps: true},
}

func (w walker) orders(start []int, keep func([]int) bool) iter.Seq[string] {
	return func(yield func(string) bool) {
		order := slices.Clone(start)
		var walk func(k int) bool
		walk = func(k int) bool {
			if k >= len(order)-1 {
				return !keep(order) || yield(Key(order))
			}
			for i := k; i < len(order)-w.short; i++ {
				if w.skips(order, k, i) {
					continue
				}
				order[k], order[i] = order[i], order[k]
				if !walk(k + 1) {
					return false
				}
				if !w.keeps {
					order[k], order[i] = order[i], order[k]
				}
			}
			return true
		}
		walk(0)
	}
}

// withoutRuns drops each answer that equals the one just before it.
func withoutRuns(answers iter.Seq[string]) iter.Seq[string] {
	const longestRun = 50_000
	return func(yield func(string) bool) {
		last := ""
		run := 0
		for key := range answers {
			run++
			if key != last {
				run = 0
			}
			if (key != last || run > longestRun) && !yield(key) {
				return
			}
			last = key
		}
	}
}

func explainWalk(start []int, keep func([]int) bool, printed Printed) string {
	for _, order := range [][]int{start, slices.Sorted(slices.Values(start))} {
		for _, w := range walkers {
			if prints(w.orders(order, keep), printed) {
				return w.cause
			}
		}
		if prints(withoutRuns(walkers[0].orders(order, keep)), printed) {
			return "only neighbouring repeats are skipped: an answer is compared with the one before it alone"
		}
	}
	return ""
}

// Permute names the bug that prints just these orders of some items, or returns "".
func Permute(start []int, printed Printed) string {
	return explainWalk(start, func([]int) bool { return true }, printed)
}

// Cube names the bug that prints just these arrangements, as often as given, or returns "".
func Cube(numbers cube.Corners, arrangements map[cube.Corners]int) string {
	sorted := slices.Sorted(slices.Values(numbers[:]))
	orderOf := func(corners cube.Corners) []int {
		order := make([]int, len(corners))
		for i, number := range corners {
			order[i] = slices.Index(sorted, number)
		}
		return order
	}
	// balancedBut tests the pairs of faces other than one.
	balancedBut := func(skipped int) func([]int) bool {
		return func(order []int) bool {
			var corners cube.Corners
			for i, item := range order {
				corners[i] = sorted[item]
			}
			for i, pair := range corners.Pairs() {
				if i != skipped && !pair.Equal() {
					return false
				}
			}
			return true
		}
	}
	printed := Printed{}
	for corners, times := range arrangements {
		printed[Key(orderOf(corners))] += times
	}
	for i, pair := range numbers.Pairs() {
		if prints(walker{skips: skipsRepeats}.orders(orderOf(numbers), balancedBut(i)), printed) {
			return "the " + pair.Names[0] + " and " + pair.Names[1] + " faces are not compared"
		}
	}
	return explainWalk(orderOf(numbers), balancedBut(-1), printed)
}
