package sliderui

import (
	"context"
	"slices"

	"boardwalk/model/internal/action"
	"boardwalk/model/internal/place"
	"boardwalk/model/internal/player"
	"boardwalk/model/internal/runner"
	"boardwalk/model/internal/screen"
	"boardwalk/solver/search"
	"boardwalk/solver/slider"
	"boardwalk/views"
)

// solveScreen keeps a row for each search of one puzzle. Searches wait their
// turn, so that each has the memory and its time is its own.
type solveScreen struct {
	screen.Scope
	*player.Player
	input    *input
	results  []slider.Result
	paths    []slider.Path
	selected int
	job      runner.Job
}

type solvedPath struct {
	result slider.Result
	path   slider.Path
}

func newSolve(s screen.Scope, in *input) screen.Screen {
	in.warn(place.Solve)
	return &solveScreen{Scope: s, Player: player.New(s.Work, "move", 0), input: in}
}

func (s *solveScreen) add(algorithm slider.Algorithm) {
	s.addRow(Search{Algorithm: algorithm, Problem: s.input.Problem})
}

func (s *solveScreen) addRow(row Search) {
	s.results = append(s.results, row.Algorithm.Waiting(row.Problem))
	s.paths = append(s.paths, slider.Path{})
	s.pick(len(s.results) - 1)
	s.runNext()
}

// takeQuickWay stops the searches at work, which the new one would otherwise wait for.
func (s *solveScreen) takeQuickWay() {
	s.job.Drop()
	for row := range s.results {
		if s.results[row].Outcome == search.Running {
			s.results[row].Outcome = search.Stopped
		}
	}
	algorithm, problem := slider.QuickWay(s.input.Problem)
	s.addRow(Search{Algorithm: algorithm, Problem: problem})
}

func (s *solveScreen) pick(row int) {
	s.selected = max(0, min(row, len(s.results)-1))
	s.Jump(0)
	s.input.follow(s.results[s.selected].Algorithm)
}

func (s *solveScreen) runNext() {
	row := slices.IndexFunc(s.results, func(r slider.Result) bool { return r.Outcome == search.Running })
	if row < 0 || s.job.Running() {
		return
	}
	waiting := s.results[row]
	solve := func(ctx context.Context, report func(solvedPath)) solvedPath {
		result := waiting.Algorithm.Solve(ctx, waiting.Problem, func(r slider.Result) { report(solvedPath{result: r}) })
		return solvedPath{result, slider.NewPath(waiting.Problem.Start, result.Moves)}
	}
	runner.Start(s.Work, &s.job, solve, func(solved solvedPath) {
		s.results[row] = solved.result
		s.paths[row] = solved.path
		s.runNext()
	})
}

func (s *solveScreen) Sync() {
	if len(s.results) > 0 && s.results[s.selected].Outcome != search.Running {
		s.Bound(int64(len(s.paths[s.selected].Moves)), false)
	} else {
		s.Last = 0 // the position asked for waits for the path
	}
	s.Arrive()
}

func (s *solveScreen) Busy() bool { return s.job.Running() }
func (s *solveScreen) Stop()      { s.job.Stop() }

// Save names a lone row that has the options in force by its algorithm, and any others as a list.
func (s *solveScreen) Save(p *place.Place) {
	part := place.PartOf[Part](*p)
	part.Algorithm = nil
	part.Row = s.selected
	for _, r := range s.results {
		part.Searches = append(part.Searches, Search{Algorithm: r.Algorithm, Problem: r.Problem})
	}
	if rows := part.Searches; len(rows) == 1 && rows[0].Spelling(s.input.Problem) == rows[0].Algorithm.Name {
		part.Algorithm = &rows[0].Algorithm
		part.Searches = nil
	}
	p.Part = part
}

func (s *solveScreen) Restore(p place.Place) {
	part := place.PartOf[Part](p)
	for _, row := range part.Searches {
		s.addRow(row)
	}
	switch {
	case len(part.Searches) > 0:
		s.pick(part.Row)
	case part.Algorithm != nil || p.At > 0:
		s.add(s.input.Traced())
	}
	s.At = p.At // which waits for the path
}

func (s *solveScreen) Actions() []action.Action {
	pickNext := func(direction int) { s.pick(s.selected + direction) }
	informed := len(s.results) > 0 && s.results[s.selected].Algorithm.Informed
	quickWay := action.On("w", "quick way", "the quick way: A* with a weight", s.takeQuickWay)
	return slices.Concat([]action.Action{
		quickWay.HiddenUnless(!s.input.Problem.Start.Small()),
		s.input.explainKey().HiddenUnless(informed || s.input.explainH),
	}, s.input.algorithmKeys("run", s.add), []action.Action{
		action.OnPair("up down", "", "pick a search's row", pickNext).When(len(s.results) > 1),
	})
}

func (s *solveScreen) Click(spot views.Spot) {
	if spot.Kind == views.SpotRow {
		s.pick(int(spot.Index))
	}
}

func (s *solveScreen) Scene() views.Scene {
	scene := views.SliderSolve{
		Problem: s.input.Problem, Hint: s.input.hint(), Results: s.results, Selected: s.selected, At: int(s.Shown),
		ExplainH: s.input.explainH,
	}
	if len(s.results) > 0 {
		scene.Path = s.paths[s.selected]
		boardAt := func(move int64) (slider.Board, bool) { return scene.Path.At(int(move)), true }
		scene.Motion = player.Motion(s.Player, boardAt)
	}
	return scene
}
