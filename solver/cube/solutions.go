package cube

import (
	"context"
	"fmt"

	"boardwalk/solver/search"
	"boardwalk/solver/text"
)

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
