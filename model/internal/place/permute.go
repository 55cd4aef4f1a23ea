package place

import (
	"context"

	"boardwalk/solver/permute"
)

func (r *Reader) permutePuzzle() Puzzle {
	return Puzzle{
		Name: "permute", About: "The permutations of a text, without repeats",
		Input: "TEXT", Example: "abbc", Modes: []Mode{Solve, Trace, Tree},
		readInput: func(_ context.Context, typed *string) (err error) {
			if typed != nil {
				r.Place.Permute, err = permute.Parse(*typed)
			}
			return err
		},
		writeInput: func() string { return r.Place.Permute.String() },
	}
}
