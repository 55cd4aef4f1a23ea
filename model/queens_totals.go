package model

import (
	"context"

	"boardwalk/solver/queens"
	"boardwalk/solver/queens/count"
	"boardwalk/solver/queens/index"
	"boardwalk/solver/search"
)

// countedUpTo is the most free rows whose solutions are counted without asking.
const countedUpTo = 18

// queensTotals is what the tuned paths add to a listing: the totals, and then perhaps an index.
type queensTotals struct {
	count.Totals
	indexing float64
	index    *index.Index
}

func countQueens(setup QueensSetup) func(context.Context, func(queensTotals)) queensTotals {
	return func(ctx context.Context, report func(queensTotals)) (t queensTotals) {
		t.Totals = count.Solutions(ctx, setup.Problem.Size, setup.Problem.Fixed, setup.Counting, func(now count.Totals) { report(queensTotals{Totals: now}) })
		if setup.Indexed() {
			t.index = index.Build(ctx, setup.Problem.Size, setup.Counting.Threads, func(share float64) { report(queensTotals{Totals: t.Totals, indexing: share}) })
		}
		return t
	}
}

// The margin is half of a tall list. The reach is little more, since each row costs a small search.
const indexMargin, indexReach = 24, 30

// indexReel reads the solutions round the player's position from an index.
func indexReel(p *player, solutions *index.Index, unique bool) *reel[queens.Solution] {
	return &reel[queens.Solution]{player: p, margin: indexMargin,
		load: func(_ context.Context, position int64, _ func(int64, queens.Solution)) search.Window[queens.Solution] {
			window := search.Window[queens.Solution]{First: max(1, position-indexReach), Last: solutions.Len(unique), Ended: true}
			solutions.From(window.First, unique, func(number int64, solution queens.Solution) bool {
				window.Items = append(window.Items, solution)
				return number < position+indexReach
			})
			return window
		}}
}
