package queens

import (
	"context"

	"boardwalk/solver/search"
)

// The actions of a local search.
const (
	scatter search.Action = iota + 1
	repair
	repaired
	giveUp
	restart
)

// localSearch is the state of a search that moves the queens of a full board.
type localSearch struct {
	problem                          Problem
	random                           *search.Random
	rows                             []int // those without a fixed queen
	board                            Board
	at                               Square
	tried, moves, restarts, solution int64
	pairs                            int // of queens that share a line
}

func newLocalSearch(problem Problem) localSearch {
	return localSearch{problem: problem, random: search.NewRandom(problem.Seed), board: NewBoard(problem.Size, problem.Fixed...), at: Nowhere}
}

func (l *localSearch) counters() Snapshot {
	return Snapshot{Totals: Totals{Tried: l.tried, Solutions: l.solution}, Fixed: l.problem.Fixed, At: l.at, Own: []search.Counter{
		{Name: "moves", Value: l.moves}, {Name: "restarts", Value: l.restarts}, {Name: "conflicts", Value: int64(l.pairs)},
	}}
}

// hopeless asks a complete search, since a local one cannot tell that there is
// no solution and would restart for ever. Every board above MaxSize has one.
func (l *localSearch) hopeless() bool {
	if l.restarts > 0 || l.problem.Size > MaxSize {
		return false
	}
	_, found := First(context.Background(), l.problem)
	return !found
}

func sayHopeless(Snapshot) string {
	return "No solution: a local search cannot show that, so a complete one was asked."
}

// First returns any solution, quickly.
func First(ctx context.Context, problem Problem) (Board, bool) {
	last, _ := ForwardChecking.Drive(ctx, problem, search.Watch[Snapshot]{Solution: func(Snapshot) bool { return false }})
	return last.Board, last.Solutions > 0
}
