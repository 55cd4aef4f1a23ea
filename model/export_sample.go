package model

import (
	"cmp"
	"slices"
)

// chooseMoments takes so many of a scene's moments: the first, the last, the telling ones, and the rest evenly spread.
// An answer goes with its question, and is not counted.
func chooseMoments(moments []moment, most int) (chosen func(moment) bool) {
	moments = slices.DeleteFunc(slices.Clone(moments), func(m moment) bool { return m.question > 0 })
	taken := make([]bool, len(moments))
	numbers := map[int64]bool{}
	take := func(at int) {
		taken[at] = true
		numbers[moments[at].number] = true
	}
	take(0)
	take(len(moments) - 1)
	for _, at := range telling(moments) {
		if len(numbers) <= most/2 {
			take(at)
		}
	}
	for len(numbers) < min(most, len(moments)) {
		take(middleOfLongestGap(taken))
	}
	return func(m moment) bool { return numbers[cmp.Or(m.question, m.number)] }
}

// telling lists the places of the first moment of each kind, and then of all those of the rare kinds, such as
// a solution's. Either way the rarest come first.
func telling(moments []moment) []int {
	const rareShare = 20 // one in so many
	var kinds [][]int
	index := map[string]int{}
	for at, m := range moments {
		if _, met := index[m.kind]; !met {
			index[m.kind] = len(kinds)
			kinds = append(kinds, nil)
		}
		kinds[index[m.kind]] = append(kinds[index[m.kind]], at)
	}
	slices.SortStableFunc(kinds, func(a, b []int) int { return len(a) - len(b) })
	var firsts, rare []int
	for _, places := range kinds {
		firsts = append(firsts, places[0])
		if len(places)*rareShare <= len(moments) {
			rare = append(rare, places...)
		}
	}
	return append(firsts, rare...)
}

// middleOfLongestGap needs both ends to be taken.
func middleOfLongestGap(taken []bool) (middle int) {
	longest, from := 0, 0
	for at := range taken {
		if !taken[at] {
			continue
		}
		if at-from > longest {
			longest, middle = at-from, (from+at)/2
		}
		from = at
	}
	return middle
}
