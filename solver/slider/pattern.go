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
	ctx context.Context, p Problem, databases *pattern.Databases, progress func(Totals),
) (Totals, []Move, search.Outcome) {
	legalMoves := p.Order.legalMoves(fifteen, false)
	problem := pattern.Problem{
		Start:     []byte(p.Start.tiles),
		Heuristic: databases.Toward([]byte(p.Goal.tiles)),
		Threads:   search.Threads(p.Threads),
		Progress:  func(totals pattern.Totals) { progress(Totals(totals)) },
	}
	for cell, moves := range legalMoves {
		for _, move := range moves {
			problem.Neighbours[cell] = append(problem.Neighbours[cell], uint8(move.to))
		}
	}
	totals, cells, found := pattern.Solve(ctx, problem)
	if !found {
		return Totals(totals), nil, search.Stopped
	}
	return Totals(totals), movesThrough(cells, p.Start.Find(Gap), legalMoves), search.Found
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
