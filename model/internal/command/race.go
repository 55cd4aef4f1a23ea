package command

import (
	"slices"
	"time"

	"boardwalk/solver/search"
	"boardwalk/solver/text"
)

// holdRowsFor is how long a comparison on a large board holds its rows back, to print them in order.
const holdRowsFor = time.Second

// RaceRows says how to read and print one puzzle's rows of a comparison.
type RaceRows[T any] struct {
	Running, Begun func(T) bool
	Progress       func(T)
	JSON           func(T) string
	// Early, if it is not nil, writes a row as text before the race has ended.
	Early func(row T, all []T) string
}

// Race runs a comparison. With --json each row is printed once it and those before it have ended.
// In a slow race that allows it, each is printed as it ends, in text too.
// Progress names a search that has begun, since the first row may be waiting for its lane.
func Race[T any](s *Session, entrants []search.Entrant[T], how RaceRows[T]) []T {
	clock := search.Stopwatch(s.Ctx)
	printed := make([]bool, len(entrants))
	return search.Race(s.Ctx, entrants, func(rows []T) {
		slow := how.Early != nil && clock() > holdRowsFor
		for i, row := range rows {
			if how.Running(row) && !slow {
				break
			}
			switch {
			case how.Running(row) || printed[i]:
			case s.JSON:
				s.Print(how.JSON(row))
				printed[i] = true
			case slow:
				s.Print(how.Early(row, rows))
				printed[i] = true
			}
		}
		atWork := func(row T) bool { return how.Running(row) && how.Begun(row) }
		if turn := slices.IndexFunc(rows, atWork); turn >= 0 {
			how.Progress(rows[turn])
		}
	})
}

// NoteLimit says that a search was stopped by the limit on its steps.
func (s *Session) NoteLimit(steps int64) {
	s.Note("A search is stopped after " + text.Count(steps, "step") + "; --limit changes that.")
}
