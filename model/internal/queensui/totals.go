package queensui

import (
	"context"

	"boardwalk/model/internal/player"
	"boardwalk/model/internal/runner"
	"boardwalk/solver/queens"
	"boardwalk/solver/queens/count"
	"boardwalk/solver/queens/index"
	"boardwalk/solver/search"
)

// countedUpTo is the most free rows whose solutions are counted without asking.
const countedUpTo = 18

// listTotals is what the tuned paths add to a listing: the totals, and then perhaps an index.
type listTotals struct {
	count.Totals
	indexing float64
	index    *index.Index
}

func countQueens(setup Setup) runner.Work[listTotals] {
	size := setup.Problem.Size
	return func(ctx context.Context, report func(listTotals)) (t listTotals) {
		t.Totals = count.Solutions(ctx, size, setup.Problem.Fixed, setup.Counting, func(now count.Totals) {
			report(listTotals{Totals: now})
		})
		if setup.Indexed() {
			t.index = index.Build(ctx, size, setup.Counting.Threads, func(share float64) {
				report(listTotals{Totals: t.Totals, indexing: share})
			})
		}
		return t
	}
}

// The margin is half of a tall list. The reach is little more, since each row costs a small search.
const indexMargin, indexReach = 24, 30

// indexReel reads the solutions round the player's position from an index.
func indexReel(p *player.Player, solutions *index.Index, unique bool) *player.Reel[queens.Solution] {
	type window = search.Window[queens.Solution]
	load := func(_ context.Context, position int64, _ func(int64, queens.Solution)) window {
		w := window{First: max(1, position-indexReach), Last: solutions.Len(unique), Ended: true}
		solutions.From(w.First, unique, func(number int64, solution queens.Solution) bool {
			w.Items = append(w.Items, solution)
			return number < position+indexReach
		})
		return w
	}
	return &player.Reel[queens.Solution]{Player: p, Margin: indexMargin, Load: load}
}
