package cli

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"time"

	"boardwalk/solver/queens"
	"boardwalk/solver/search"
	"boardwalk/solver/slider"
	"boardwalk/solver/text"
	"boardwalk/views/plain"
)

// holdRowsFor is how long a comparison on a large board holds its rows back, to print them in order.
const holdRowsFor = time.Second

// raceRows says how to read and print one puzzle's rows of a comparison.
type raceRows[T any] struct {
	running, begun func(T) bool
	progress       func(T)
	json           func(T) string
	// early, if it is not nil, writes a row as text before the race has ended.
	early func(row T, all []T) string
}

// race runs a comparison. With --json each row is printed once it and those before it have ended.
// In a slow race that allows it, each is printed as it ends, in text too.
// Progress names a search that has begun, since the first row may be waiting for its lane.
func race[T any](s *session, entrants []search.Entrant[T], how raceRows[T]) []T {
	clock := search.Stopwatch(s.ctx)
	printed := make([]bool, len(entrants))
	return search.Race(s.ctx, entrants, func(rows []T) {
		slow := how.early != nil && clock() > holdRowsFor
		for i, row := range rows {
			if how.running(row) && !slow {
				break
			}
			switch {
			case how.running(row) || printed[i]:
			case s.json:
				s.print(how.json(row))
				printed[i] = true
			case slow:
				s.print(how.early(row, rows))
				printed[i] = true
			}
		}
		atWork := func(row T) bool { return how.running(row) && how.begun(row) }
		if turn := slices.IndexFunc(rows, atWork); turn >= 0 {
			how.progress(rows[turn])
		}
	})
}

func (s *session) compareSlider() error {
	restore := s.shareMemory()
	defer restore()
	return s.eachBoard(everything, s.compareOnBoard) // here --limit counts steps, not boards
}

// compareOnBoard is given the board's line in --file, or 0.
func (s *session) compareOnBoard(line int) error {
	setup := s.place.Slider
	setup.Field.Steps = s.limit
	how := raceRows[slider.Result]{
		running:  func(r slider.Result) bool { return r.Outcome == search.Running },
		begun:    func(r slider.Result) bool { return r.Elapsed > 0 },
		progress: s.sliderProgress,
		json:     func(r slider.Result) string { return plain.SliderJSON(r, line) },
	}
	label := ""
	if line > 0 {
		label = fmt.Sprintf("Line %d: ", line)
	}
	headed := false
	if !setup.Problem.Start.Small() { // on a small board one search may be slow, but not all of them
		how.progress = s.offeringQuickWay()
		how.early = func(r slider.Result, all []slider.Result) string {
			if headed {
				return plain.SliderRow(r, all)
			}
			headed = true
			return label + plain.SliderHeading(all) + plain.SliderRow(r, all)
		}
	}
	results := race(s, setup.Field.Entrants(setup.Problem), how)
	if !s.json && !headed {
		s.print(label + plain.SliderTable(results))
	}
	stopped := func(r slider.Result) bool { return r.Outcome == search.Stopped }
	if s.limit > 0 && slices.ContainsFunc(results, stopped) {
		s.noteLimit(s.limit)
	}
	s.hintAtGoal()
	for _, r := range results {
		if r.Outcome == search.Limit {
			return failure{errors.New(plain.Ending(r))}
		}
	}
	return nil
}

func (s *session) compareQueens() error {
	if s.place.Comparison.Trials > 0 {
		return s.runTrials()
	}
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
		s.noteLimit(cmp.Or(s.limit, queens.RaceSteps))
	}
	return nil
}

func (s *session) noteLimit(steps int64) {
	s.note("A search is stopped after " + text.Count(steps, "step") + "; --limit changes that.")
}
