package queensui

import (
	"errors"
	"slices"

	"boardwalk/model/internal/command"
	"boardwalk/model/internal/flags"
	"boardwalk/model/internal/place"
	"boardwalk/solver/mark"
	"boardwalk/solver/queens"
)

func (c *commands) marking() command.Marking {
	one := flags.Switch("one", "the task asks for one solution; a local --algorithm implies it", &c.one)
	return command.Marking{
		Marker: c.marker, Show: c.show, Flags: []flags.Flag{one}, Without: localFlags,
		Prepare: func() { c.parser.ownLimit = c.largestMarked },
		Example: "8 handins/*.txt --format csv",
	}
}

func (c *commands) largestMarked() (size int, advice string) {
	if c.one || !c.parser.Algorithm.Complete {
		return mark.LargestOne, ""
	}
	return mark.LargestQueens, "the solutions of a larger one do not fit in a file; for one solution, give --one"
}

func (c *commands) marker() (mark.Marker, error) {
	q := c.parser.Setup
	if c.one && q.Unique {
		return nil, errors.New("give --one or --unique, not both")
	}
	task := mark.QueensTask{
		Problem: q.Problem, Unique: q.Unique, One: c.one, Local: !q.Algorithm.Complete, Counting: q.Counting,
	}
	return task.Marker(c.Ctx), nil
}

func (c *commands) show(spot mark.Spot, at place.Place) (place.Place, bool) {
	part := c.parser.Part
	part.Algorithm = queens.Backtracking
	part.Unique = part.Unique && spot.Queens == nil && spot.At == 0 // a spot counts among all solutions
	if spot.Queens != nil {
		at.Mode = place.Play
		part.Toggled = playable(spot.Queens, part.Problem)
	}
	at.Part = part
	return at, part.Problem.Size <= queens.MaxSize
}

// playable returns the squares that Play can toggle: those on the board, once each, less the fixed queens.
func playable(squares []queens.Square, problem queens.Problem) []queens.Square {
	var kept []queens.Square
	for _, square := range squares {
		onBoard := queens.CheckPeace([]queens.Square{square}, problem.Size) == nil
		if onBoard && !slices.Contains(kept, square) && !slices.Contains(problem.Fixed, square) {
			kept = append(kept, square)
		}
	}
	return kept
}
