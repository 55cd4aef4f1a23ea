package place

import (
	"fmt"
	"strings"

	"boardwalk/model/internal/flags"
	"boardwalk/solver/queens"
	"boardwalk/solver/text"
)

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

func (r *Reader) localSearchFlags() []flags.Flag {
	q := &r.Place.Queens
	start := flags.Flag{
		Name: "start", Value: "BOARD", Usage: "where a local search starts: random (the default), greedy or a board",
		Read: func(typed string) error {
			r.start = &typed
			return nil
		},
		Write: func() string { return flags.Unless(q.Start(), randomStart) },
	}
	sideways := flags.Flag{
		Name: "sideways", Value: "K", Usage: "how many moves in a row hill climbing may make on a plateau (default 0)",
		Read:  q.SetSideways,
		Write: func() string { return flags.Unless(q.Problem.Sideways, 0) },
	}
	restarts := flags.Flag{
		Name: "restarts", Value: "R", Usage: "how often a local search may begin again (default " + untilSolved + ")",
		Read:  q.SetRestarts,
		Write: func() string { return flags.Unless(q.Restarts(), untilSolved) },
	}
	return []flags.Flag{start, sideways, restarts}
}

func plainWord(typed string) string {
	return strings.Join(strings.Fields(strings.ToLower(text.Plain(typed))), "-")
}

func isStartWord(typed string) bool {
	return plainWord(typed) == randomStart || plainWord(typed) == greedyStart
}

// sizeFromStart lets a start board give the size, where none was typed. SetStart reports a bad board.
func (r *Reader) sizeFromStart() error {
	if r.start == nil {
		return nil
	}
	if board, _ := queens.ParseBoard(*r.start, r.Place.Queens.Problem.Size); board != nil {
		return r.readSize(fmt.Sprint(len(board)))
	}
	return nil
}

// SetStart reads where a local search starts. It changes nothing if that does not suit the problem.
func (q *Queens) SetStart(typed string) error {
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
func (q *Queens) Start() string {
	switch {
	case q.Problem.Start != nil:
		return q.Problem.Start.Key()
	case q.Problem.Greedy:
		return greedyStart
	}
	return randomStart
}

// SetSideways reads how many sideways moves in a row are allowed.
func (q *Queens) SetSideways(typed string) error {
	moves, err := text.ParseWhole(typed, 0, mostSideways)
	if err != nil {
		return fmt.Errorf("%w; give a whole number from 0 to %s, such as 100", err, text.Number(mostSideways))
	}
	q.Problem.Sideways = int(moves)
	return nil
}

// SetRestarts reads how many restarts are allowed.
func (q *Queens) SetRestarts(typed string) error {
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
func (q *Queens) Restarts() string {
	if q.Problem.Restarts == nil {
		return untilSolved
	}
	return fmt.Sprint(*q.Problem.Restarts)
}
