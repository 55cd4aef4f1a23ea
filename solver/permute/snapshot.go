package permute

import (
	"slices"

	"boardwalk/solver/search"
)

// Snapshot is a walk at one step.
type Snapshot struct {
	Items
	Path                              []int // for each settled place, where its item was swapped from
	K, I                              int   // the places of the latest swap, skip or swap back
	Swaps, Skipped, Leaves, Solutions int64
	action                            search.Action
}

// Counters lists the totals so far.
func (s Snapshot) Counters() []search.Counter {
	return []search.Counter{
		{Name: "swaps", Value: s.Swaps},
		{Name: "skipped", Value: s.Skipped},
		{Name: "leaves", Value: s.Leaves},
		{Name: "solutions", Value: s.Solutions},
	}
}

// AtLeaf reports whether the step tested a whole order.
func (s Snapshot) AtLeaf() bool { return s.action == keepLeaf || s.action == dropLeaf }

// Skipping reports whether the step skipped a swap.
func (s Snapshot) Skipping() bool { return s.action == skipSwap }

// Touches reports whether the step concerns a place.
func (s Snapshot) Touches(place int) bool {
	switch {
	case s.action == search.Start || s.AtLeaf():
		return false
	case s.Skipping():
		return place == s.I || place == s.twin(s.K, s.I)
	}
	return place == s.I || place == s.K
}

// twin is the place from k on that first holds the same item as place i.
func (it Items) twin(k, i int) int { return k + slices.Index(it.Order[k:], it.Order[i]) }

// Progress is the share of the walk that is behind it, if no item repeats.
func (s Snapshot) Progress() float64 {
	done := 0.0
	share := 1.0
	for k, i := range s.Path {
		share /= float64(len(s.Order) - k)
		done += share * float64(i-k)
	}
	return done
}

// Branch is one turn of a level's loop.
type Branch struct {
	Items // after its swap
	Cut   bool
}

// Level is one call on the way down the recursion tree.
type Level struct {
	Branches []Branch
	Reached  int  // the branch that the loop has come to; -1 before the first
	Open     bool // the walk is inside that branch
}

// Tree returns the first order and the calls that are under way, outermost first.
func (s Snapshot) Tree() (root Items, levels []Level) {
	order := slices.Clone(s.Order)
	levels = make([]Level, min(len(s.Path)+1, max(0, len(order)-1)))
	for k := len(levels) - 1; k >= 0; k-- {
		level := Level{Reached: -1, Open: k < len(s.Path)}
		if level.Open {
			order[k], order[s.Path[k]] = order[s.Path[k]], order[k]
			level.Reached = s.Path[k] - k
		} else if s.action == skipSwap || s.action == swapBack {
			level.Reached = s.I - k
		}
		for i := k; i < len(order); i++ {
			swapped := slices.Clone(order)
			swapped[k], swapped[i] = swapped[i], swapped[k]
			repeats := slices.Contains(order[k:i], order[i])
			level.Branches = append(level.Branches, Branch{Items{s.Names, swapped}, repeats})
		}
		levels[k] = level
	}
	return Items{s.Names, order}, levels
}
