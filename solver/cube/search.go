package cube

import (
	"fmt"
	"strconv"
	"strings"

	"boardwalk/solver/permute"
	"boardwalk/solver/search"
	"boardwalk/solver/text"
)

// Swapping is the permutation walk, with the sums tested at each leaf.
var Swapping = search.Algorithm[Corners, Snapshot]{
	Name:   "swap",
	Title:  "Swap walk",
	Code:   permute.Code("test the sums"),
	Steps:  permute.Steps(func(s Snapshot) permute.Snapshot { return s.Snapshot }, sayLeaf),
	Ask:    permute.Ask(func(s Snapshot) permute.Snapshot { return s.Snapshot }),
	Askers: askers(),
	New:    newRun,
}

// Snapshot is the walk at one step, with its order as corners.
type Snapshot struct {
	permute.Snapshot
	Corners Corners
}

type run struct {
	*permute.Walk
	numbers Corners // by item
}

func newRun(corners Corners) search.Run[Snapshot] {
	items := permute.ItemsOf(strings.Fields(corners.String()))
	r := &run{}
	for item, name := range items.Names {
		r.numbers[item], _ = strconv.ParseInt(name, 10, 64)
	}
	r.Walk = permute.NewWalk(items, func(order []int) bool {
		return r.corners(order).Balanced() // walk(k): at the end, test the sums
	})
	return r
}

func (r *run) corners(order []int) (corners Corners) {
	for place, item := range order {
		corners[place] = r.numbers[item]
	}
	return corners
}

func (r *run) Snapshot() Snapshot {
	walk := r.Walk.Snapshot()
	return Snapshot{walk, r.corners(walk.Order)}
}

func sayLeaf(s Snapshot) string {
	if pair, found := s.Corners.Unbalanced(); found {
		return fmt.Sprintf("A leaf, but the %s face sums to %d and the %s face to %d.",
			pair.Names[0], pair.Sums[0], pair.Names[1], pair.Sums[1])
	}
	sum := s.Corners.Total() / 2
	return fmt.Sprintf("A leaf where every face sums to %d: arrangement %s.", sum, text.Number(s.Solutions))
}
