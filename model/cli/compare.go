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

// race runs a comparison. With --json each row is printed once it and those before it have ended.
// Progress names a search that has begun, since the first row may be waiting for its lane.
func race[T any](s *session, entrants []search.Entrant[T], running, begun func(T) bool, progress func(T), json func(T) string) []T {
	printed := 0
	return search.Race(s.ctx, entrants, func(rows []T) {
		for ; printed < len(rows) && !running(rows[printed]); printed++ {
			if s.json {
				s.print(json(rows[printed]))
			}
		}
		if turn := slices.IndexFunc(rows, func(row T) bool { return running(row) && begun(row) }); turn >= 0 {
			progress(rows[turn])
		}
	})
}

func (s *session) compareSlider() error {
	return s.eachBoard(func(line int) error {
		setup := s.setup.Slider
		results := race(s, setup.Field.Entrants(setup.Problem), func(r slider.Result) bool { return r.Outcome == search.Running },
			func(r slider.Result) bool { return r.Elapsed > 0 }, s.sliderProgress, func(r slider.Result) string { return plain.SliderJSON(r, line) })
		if line > 0 && !s.json {
			s.print(fmt.Sprintf("Line %d: ", line))
		}
		if !s.json {
			s.print(plain.SliderTable(results))
		}
		s.hintAtGoal()
		if full := slices.IndexFunc(results, func(r slider.Result) bool { return r.Outcome == search.Limit }); full >= 0 {
			return failure{errors.New(plain.Ending(results[full]))}
		}
		return nil
	})
}

func (s *session) compareQueens() error {
	q := s.setup.Queens
	results := race(s, queens.Entrants(q.Racers, q.Problem, s.limit), func(r queens.Result) bool { return r.Outcome == search.Running },
		func(r queens.Result) bool { return r.Search.Tried > 0 },
		func(r queens.Result) {
			s.progress(fmt.Sprintf("%s: %s tried", r.Algorithm.Title, text.Number(r.Search.Tried)))
		}, plain.QueensResultJSON)
	if !s.json {
		s.print(plain.QueensTable(results))
	}
	if slices.ContainsFunc(results, func(r queens.Result) bool { return r.Outcome == search.Stopped }) {
		s.note(fmt.Sprintf("A search is stopped after %s; --limit changes that.", text.Count(cmp.Or(s.limit, queens.RaceSteps), "step")))
	}
	return nil
}
