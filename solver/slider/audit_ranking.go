package slider

import (
	"cmp"
	"context"
	"slices"

	"boardwalk/solver/internal/graph"
	"boardwalk/solver/search"
)

// Standing is how much a heuristic tells A*.
type Standing struct {
	Heuristic Heuristic
	Mean      float64 // of h, over every board
	Boards    int     // that A* was run on
	Expanded  float64 // the mean over those
	Longer    int     // of its paths were not shortest ones
}

// mostRankingBoards is few enough that A* is quick even when h tells it nothing.
const mostRankingBoards = 12

// Ranking sets the heuristic among the built-in ones, the most work first. A* runs on boards that are
// spread evenly through the census, so their distances are those of random boards.
func (v *Values) Ranking(ctx context.Context) []Standing {
	standings := []Standing{v.standing(ctx, v.name, v.exact)}
	for _, h := range []Heuristic{Misplaced, Manhattan, LinearConflict} {
		if h != v.name {
			standings = append(standings, v.standing(ctx, h, v.census.guessesOf(h)))
		}
	}
	slices.SortStableFunc(standings, func(a, b Standing) int { return cmp.Compare(b.Expanded, a.Expanded) })
	return standings
}

func (v *Values) standing(ctx context.Context, h Heuristic, guesses []float64) Standing {
	s := Standing{Heuristic: h, Boards: min(mostRankingBoards, len(guesses))}
	for _, guess := range guesses {
		s.Mean += guess
	}
	s.Mean /= float64(len(guesses))
	starts := make([]Board, s.Boards)
	for i := range starts {
		starts[i] = v.census.boards.board(graph.State(1 + (2*i+1)*len(guesses)/(2*s.Boards)))
	}
	for i, result := range v.solveEach(ctx, h, starts) {
		s.Expanded += float64(result.Expanded)
		if distance, _ := v.census.Distance(starts[i]); len(result.Moves) > distance {
			s.Longer++
		}
	}
	s.Expanded /= float64(s.Boards)
	return s
}

// solveEach shares the boards among the cores, since a blind A* goes through most of the census for each.
func (v *Values) solveEach(ctx context.Context, h Heuristic, starts []Board) []Result {
	results := make([]Result, len(starts))
	workers := min(search.Threads(0), len(starts))
	search.Parallel(ctx, workers, func(ctx context.Context, worker int) {
		for i := worker; i < len(starts); i += workers {
			results[i] = AStar.Solve(ctx, Problem{Start: starts[i], Goal: v.Goal(), Heuristic: h, Values: v}, nil)
		}
	})
	return results
}
