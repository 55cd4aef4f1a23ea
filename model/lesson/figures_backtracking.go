package lesson

import (
	"context"
	"strings"

	"boardwalk/solver/cube"
	"boardwalk/solver/permute"
	"boardwalk/solver/queens"
	"boardwalk/solver/search"
)

// measureStacks finds the first step at which each kind of stack is at its deepest.
func (f *Figures) measureStacks(context.Context) {
	var entries, fullAt int64
	queens.Backtracking.Trace(queens.Problem{Size: 8}, 1, func(frame search.Frame[queens.Snapshot]) bool {
		if size := int64(len(frame.State.Stack)); size > entries {
			entries, fullAt = size, frame.Step
		}
		return frame.State.Solutions == 0
	})
	f.count("queens stack", entries)
	f.count("full stack", fullAt)

	var calls, deepestAt int64
	word := permute.ItemsOf(strings.Split("abbc", ""))
	permute.Swapping.Trace(word, 1, func(frame search.Frame[permute.Snapshot]) bool {
		if nested := int64(len(frame.State.Path)) + 1; nested > calls {
			calls, deepestAt = nested, frame.Step
		}
		return true
	})
	f.count("word calls", calls)
	f.count("first leaf", deepestAt)
}

func (f *Figures) measureSymmetry(ctx context.Context) {
	const symmetries = 8
	var full, small int64
	queens.Backtracking.List(ctx, queens.Problem{Size: 8}, queens.Listener{Found: func(found queens.Find) bool {
		members := int64(len(found.Members()))
		switch {
		case !found.Unique:
		case members == symmetries:
			full++
			f.count("full class", members)
		default:
			small++
			f.count("small class", members)
			f.count("symmetric solution", found.Search.Solutions)
		}
		return true
	}})
	f.count("full classes", full)
	f.count("small classes", small)

	found := cube.Solve(ctx, cube.Corners{1, 2, 3, 4, 5, 6, 7, 8})
	f.count("cube arrangements", int64(len(found.All)))
	f.count("cube classes", int64(len(found.Unique)))
	f.count("cube class", int64(len(found.All)/max(1, len(found.Unique)))) // a stopped search has no class
}
