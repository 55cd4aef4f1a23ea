package queensui

import (
	"fmt"
	"strings"

	"boardwalk/solver/queens"
	"boardwalk/solver/queens/count"
	"boardwalk/solver/queens/index"
	"boardwalk/solver/text"
)

// WholeUpTo is the largest size whose solutions the app keeps all of without asking.
const WholeUpTo = 14

// Setup is the input that the screens and the commands share.
type Setup struct {
	Problem   queens.Problem
	Algorithm queens.Algorithm
	Unique    bool
	Racers    []queens.Algorithm // for a comparison
	Counting  count.Options
}

// Indexed reports whether the solutions are too many to keep, but can be read from an index.
func (q Setup) Indexed() bool {
	size := q.Problem.Size
	return q.Algorithm.Ordered && len(q.Problem.Fixed) == 0 && size > WholeUpTo && size <= index.Largest
}

// Experiment is so many trials of the random searches among those compared.
func (q Setup) Experiment(trials int) queens.Experiment {
	return queens.Experiment{
		Algorithms: queens.RandomSearches(q.Racers), Problem: q.Problem, Trials: trials, Threads: q.Counting.Threads,
	}
}

// The words that stand in for a start board, and for a number of restarts.
const (
	randomStart = "random"
	greedyStart = "greedy"
	untilSolved = "until-solved"
)

// The limits of a local search's options. A climb with no way out takes all its sideways moves.
const (
	mostSideways = 1_000_000
	mostRestarts = 1_000_000_000
)

func plainWord(typed string) string {
	return strings.Join(strings.Fields(strings.ToLower(text.Plain(typed))), "-")
}

func isStartWord(typed string) bool {
	return plainWord(typed) == randomStart || plainWord(typed) == greedyStart
}

// SetStart reads where a local search starts. It changes nothing if that does not suit the problem.
func (q *Setup) SetStart(typed string) error {
	if isStartWord(typed) {
		q.Problem.Start = nil
		q.Problem.Greedy = plainWord(typed) == greedyStart
		return nil
	}
	board, err := queens.ParseBoard(typed, q.Problem.Size)
	if err != nil {
		return err
	}
	if err := q.Problem.CheckStart(board); err != nil {
		return err
	}
	q.Problem.Start = board
	q.Problem.Greedy = false
	return nil
}

// Start writes what SetStart reads.
func (q *Setup) Start() string {
	switch {
	case q.Problem.Start != nil:
		return q.Problem.Start.Key()
	case q.Problem.Greedy:
		return greedyStart
	}
	return randomStart
}

// SetSideways reads how many sideways moves in a row are allowed.
func (q *Setup) SetSideways(typed string) error {
	moves, err := text.ParseWhole(typed, 0, mostSideways)
	if err != nil {
		return fmt.Errorf("%w; give a whole number from 0 to %s, such as 100", err, text.Number(mostSideways))
	}
	q.Problem.Sideways = int(moves)
	return nil
}

// SetRestarts reads how many restarts are allowed.
func (q *Setup) SetRestarts(typed string) error {
	if plainWord(typed) == untilSolved {
		q.Problem.Restarts = nil
		return nil
	}
	restarts, err := text.ParseWhole(typed, 0, mostRestarts)
	if err != nil {
		return fmt.Errorf("%w; give a whole number, such as 0 for none, or %s", err, untilSolved)
	}
	q.Problem.Restarts = new(int(restarts))
	return nil
}

// Restarts writes what SetRestarts reads.
func (q *Setup) Restarts() string {
	if q.Problem.Restarts == nil {
		return untilSolved
	}
	return fmt.Sprint(*q.Problem.Restarts)
}
