package cube

import (
	"context"
	"fmt"
	"strconv"
	"strings"

	"boardwalk/solver/permute"
	"boardwalk/solver/search"
	"boardwalk/solver/text"
)

// Swapping is the permutation walk, with the sums tested at each leaf.
var Swapping = search.Algorithm[Corners, Snapshot]{
	Name:  "swap",
	Title: "Swap walk",
	Code:  permute.Code("test the sums"),
	Steps: permute.Steps(func(s Snapshot) permute.Snapshot { return s.Snapshot }, sayLeaf),
	Ask:   permute.Ask(func(s Snapshot) permute.Snapshot { return s.Snapshot }),
	New:   newRun,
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

// Arrangement is a solution. Classes are numbered from 1 as they first appear.
type Arrangement struct {
	Corners Corners
	Class   int
}

// Solutions is every arrangement of some numbers, in the walk's order.
type Solutions struct {
	All    []Arrangement
	Unique []Arrangement // the first of each class
	Search Snapshot
}

// Solve walks all the orders of the numbers.
func Solve(ctx context.Context, numbers Corners) Solutions {
	var found Solutions
	classes := map[Corners]int{}
	collect := func(s Snapshot) bool {
		least := s.Corners.Least()
		if classes[least] == 0 {
			classes[least] = len(classes) + 1
			found.Unique = append(found.Unique, Arrangement{s.Corners, classes[least]})
		}
		found.All = append(found.All, Arrangement{s.Corners, classes[least]})
		return true
	}
	found.Search, _ = Swapping.Drive(ctx, numbers, search.Watch[Snapshot]{Solution: collect})
	return found
}

// List returns all the arrangements, or the unique ones.
func (s Solutions) List(unique bool) []Arrangement {
	if unique {
		return s.Unique
	}
	return s.All
}

// WhyNone says why the numbers have no arrangement.
func (s Solutions) WhyNone() string {
	if total := s.Search.Corners.Total(); total%2 != 0 {
		return fmt.Sprintf("There is no solution: the numbers add up to %d, which is odd, "+
			"so two faces cannot share it equally.", total)
	}
	orders := text.Count(s.Search.Leaves, "order")
	return fmt.Sprintf("There is no solution: none of the %s balances all three pairs of faces.", orders)
}
