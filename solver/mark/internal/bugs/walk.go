package bugs

import (
	"iter"
	"slices"
)

// walker is the swap walk, but for what its fields change.
type walker struct {
	cause      string
	skips      func(order []int, k, i int) bool // whether item i is not swapped into place k
	short      int                              // its loop stops short by this many
	noSwapBack bool
}

func skipsRepeats(order []int, k, i int) bool { return slices.Contains(order[k:i], order[i]) }

func skipsNothing([]int, int, int) bool { return false }

const (
	notSkipped     = "repeats are not skipped, so equal items are swapped as if they differed"
	onlyNeighbours = "only neighbouring repeats are skipped; an item must be compared with all from the first place on"
	onlyRuns       = "only neighbouring repeats are skipped: an answer is compared with the one before it alone"
	notUndone      = "the swap is not undone after the recursive call"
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
	{cause: notUndone, skips: skipsRepeats, noSwapBack: true},
	{cause: notUndone, skips: skipsNothing, noSwapBack: true},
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
				if !w.noSwapBack {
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
	const longestRun = 50_000 // a longer one is let through, which ends the comparison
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

// walkBugs lists the bugs that print just these orders.
func walkBugs(start []int, keep func([]int) bool, printed Printed) (causes []string) {
	for _, order := range [][]int{start, slices.Sorted(slices.Values(start))} {
		for _, w := range walkers {
			if prints(w.orders(order, keep), printed) {
				causes = append(causes, w.cause)
			}
		}
		if prints(withoutRuns(walker{skips: skipsNothing}.orders(order, keep)), printed) {
			causes = append(causes, onlyRuns)
		}
	}
	return causes
}

// Permute names the bug that prints just these orders of some items, or returns "".
func Permute(start []int, printed Printed) string {
	return Sole(walkBugs(start, func([]int) bool { return true }, printed))
}
