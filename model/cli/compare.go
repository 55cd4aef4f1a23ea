package cli

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"boardwalk/solver/queens"
	"boardwalk/solver/search"
	"boardwalk/solver/slider"
	"boardwalk/solver/text"
	"boardwalk/views/plain"
)

// raceRows says how to read and print one puzzle's rows of a comparison.
type raceRows[T any] struct {
	running, begun func(T) bool
	progress       func(T)
	json           func(T) string
}

// race runs a comparison. With --json each row is printed once it and those before it have ended.
// Progress names a search that has begun, since the first row may be waiting for its lane.
func race[T any](s *session, entrants []search.Entrant[T], how raceRows[T]) []T {
	printed := 0
	return search.Race(s.ctx, entrants, func(rows []T) {
		for ; printed < len(rows) && !how.running(rows[printed]); printed++ {
			if s.json {
				s.print(how.json(rows[printed]))
			}
		}
		atWork := func(row T) bool { return how.running(row) && how.begun(row) }
		if turn := slices.IndexFunc(rows, atWork); turn >= 0 {
			how.progress(rows[turn])
		}
	})
}

func (s *session) compareSlider() error {
	return s.eachBoard(func(line int) error {
		setup := s.place.Slider
		results := race(s, setup.Field.Entrants(setup.Problem), raceRows[slider.Result]{
			running:  func(r slider.Result) bool { return r.Outcome == search.Running },
			begun:    func(r slider.Result) bool { return r.Elapsed > 0 },
			progress: s.sliderProgress,
			json:     func(r slider.Result) string { return plain.SliderJSON(r, line) },
		})
		if line > 0 && !s.json {
			s.print(fmt.Sprintf("Line %d: ", line))
		}
		if !s.json {
			s.print(plain.SliderTable(results))
		}
		s.hintAtGoal()
		for _, r := range results {
			if r.Outcome == search.Limit {
				return failure{errors.New(plain.Ending(r))}
			}
		}
		return nil
	})
}

func (s *session) compareQueens() error {
	q := s.place.Queens
	results := race(s, queens.Entrants(q.Racers, q.Problem, s.limit), raceRows[queens.Result]{
		running: func(r queens.Result) bool { return r.Outcome == search.Running },
		begun:   func(r queens.Result) bool { return r.Search.Tried > 0 },
		progress: func(r queens.Result) {
			s.progress(fmt.Sprintf("%s: %s tried", r.Algorithm.Title, text.Number(r.Search.Tried)))
		},
		json: plain.QueensResultJSON,
	})
	if !s.json {
		s.print(plain.QueensTable(results))
	}
	if slices.ContainsFunc(results, func(r queens.Result) bool { return r.Outcome == search.Stopped }) {
		steps := text.Count(cmp.Or(s.limit, queens.RaceSteps), "step")
		s.note("A search is stopped after " + steps + "; --limit changes that.")
	}
	return nil
}
