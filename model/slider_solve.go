package model

import (
	"context"
	"slices"

	"boardwalk/solver/search"
	"boardwalk/solver/slider"
	"boardwalk/views"
)

// sliderSolve keeps a row for each search of one puzzle. Searches wait their
// turn, so that each has the memory and its time is its own.
type sliderSolve struct {
	*player
	input    *sliderInput
	results  []slider.Result
	paths    []slider.Path
	selected int
	job      job
}

type solvedPath struct {
	result slider.Result
	path   slider.Path
}

func newSliderSolve(s scope, input *sliderInput) *sliderSolve {
	return &sliderSolve{player: newPlayer(s, "move", 0), input: input}
}

func (s *sliderSolve) add(algorithm slider.Algorithm) {
	s.results = append(s.results, slider.Result{Algorithm: algorithm, Problem: s.input.Problem})
	s.paths = append(s.paths, slider.Path{})
	s.pick(len(s.results) - 1)
	s.runNext()
}

func (s *sliderSolve) pick(row int) {
	s.selected = max(0, min(row, len(s.results)-1))
	s.jump(0)
	s.input.follow(s.results[s.selected].Algorithm)
}

func (s *sliderSolve) runNext() {
	row := slices.IndexFunc(s.results, func(r slider.Result) bool { return r.Outcome == search.Running })
	if row < 0 || s.job.running {
		return
	}
	waiting := s.results[row]
	start(s.scope, &s.job, func(ctx context.Context, report func(solvedPath)) solvedPath {
		result := waiting.Algorithm.Solve(ctx, waiting.Problem, func(r slider.Result) { report(solvedPath{result: r}) })
		return solvedPath{result, slider.NewPath(waiting.Problem.Start, result.Moves)}
	}, func(solved solvedPath) {
		s.results[row], s.paths[row] = solved.result, solved.path
		s.runNext()
	})
}

func (s *sliderSolve) sync() {
	if len(s.results) > 0 && s.results[s.selected].Outcome != search.Running {
		s.bound(int64(len(s.paths[s.selected].Moves)), false)
	} else {
		s.last = 0 // the position asked for waits for the path
	}
	s.arrive()
}

func (s *sliderSolve) busy() bool { return s.job.running }
func (s *sliderSolve) stop()      { s.job.stop() }

func (s *sliderSolve) actions() []action {
	return append(s.input.algorithmKeys("run", s.add),
		onPair("up down", "", "pick a search's row", func(direction int) { s.pick(s.selected + direction) }).when(len(s.results) > 1))
}

func (s *sliderSolve) click(spot views.Spot) {
	if spot.Kind == views.SpotRow {
		s.pick(int(spot.Index))
	}
}

func (s *sliderSolve) scene() views.Scene {
	scene := views.SliderSolve{Problem: s.input.Problem, Hint: s.input.hint(), Results: s.results, Selected: s.selected, At: int(s.shown)}
	if len(s.results) > 0 {
		scene.Path = s.paths[s.selected]
	}
	return scene
}
