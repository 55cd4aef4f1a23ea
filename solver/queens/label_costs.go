package queens

import (
	"context"
	"time"

	"boardwalk/solver/queens/internal/classes"
)

// LabelCosts compares the handout's map with working out each label from its board.
type LabelCosts struct {
	Solutions          int64
	PeakEntries        int
	Bytes              int64
	ByMap, ByComputing time.Duration
	Searching          time.Duration
}

// MeasureLabels labels every solution of a size both ways, and keeps the best of a few timings.
func MeasureLabels(ctx context.Context, size int) LabelCosts {
	var boards []Board
	started := time.Now()
	Backtracking.List(ctx, Problem{Size: size}, Listener{Found: func(found Find) bool {
		boards = append(boards, found.Board)
		return true
	}})
	timed := func(label func(Board) Symmetry) time.Duration {
		started := time.Now()
		for _, board := range boards {
			label(board)
		}
		return time.Since(started)
	}
	costs := LabelCosts{
		Solutions:   int64(len(boards)),
		ByMap:       time.Hour,
		ByComputing: time.Hour,
		Searching:   time.Since(started),
	}
	for range 5 {
		known := classes.NewMap()
		costs.ByMap = min(costs.ByMap, timed(func(board Board) Symmetry { return known.Label(board).Label }))
		costs.ByComputing = min(costs.ByComputing, timed(Board.Label))
		costs.PeakEntries = known.Peak
		costs.Bytes = known.Bytes()
	}
	return costs
}
