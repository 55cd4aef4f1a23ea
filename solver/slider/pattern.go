package slider

import (
	"context"

	"boardwalk/solver/search"
	"boardwalk/solver/slider/internal/pattern"
)

// fifteen is the only shape that has pattern databases.
var fifteen = Shape{4, 4}

// patternCosts is the pattern databases as a heuristic of the textbook searches.
type patternCosts struct{ *pattern.Heuristic }

func patternEstimator(goal Board) estimator {
	databases := pattern.Load(context.Background(), goal.Find(Gap), search.Threads(0))
	return patternCosts{databases.Toward([]byte(goal.tiles))}
}

func (p patternCosts) of(tiles []byte) int                 { return p.Estimate(tiles) }
func (p patternCosts) after(tiles []byte, _, _, _ int) int { return p.Estimate(tiles) }

// solveByPattern runs the tuned IDA*, which knows a move only by the cell that it takes the gap to.
func solveByPattern(
	ctx context.Context, p Problem, databases *pattern.Databases, progress func(Snapshot),
) (Snapshot, search.Outcome) {
	legalMoves := p.Order.legalMoves(fifteen)
	problem := pattern.Problem{
		Start:     []byte(p.Start.tiles),
		Heuristic: databases.Toward([]byte(p.Goal.tiles)),
		Threads:   search.Threads(p.Threads),
		Progress:  func(now pattern.Progress) { progress(patternState(now)) },
	}
	for cell, moves := range legalMoves {
		for _, move := range moves {
			problem.Neighbours[cell] = append(problem.Neighbours[cell], uint8(move.to))
		}
	}
	last, cells, found := pattern.Solve(ctx, problem)
	state := patternState(last)
	if !found {
		return state, search.Stopped
	}
	state.Moves = movesThrough(cells, p.Start.Find(Gap), legalMoves)
	return state, search.Found
}

func patternState(p pattern.Progress) Snapshot {
	return Snapshot{Totals: Totals(p.Totals), atLeast: p.Bound}
}

// movesThrough returns the moves that lead the gap through some cells.
func movesThrough(cells []uint8, gap int, legalMoves [][]legalMove) []Move {
	moves := make([]Move, len(cells))
	for i, cell := range cells {
		for _, legal := range legalMoves[gap] {
			if legal.to == int(cell) {
				moves[i] = legal.move
			}
		}
		gap = int(cell)
	}
	return moves
}
