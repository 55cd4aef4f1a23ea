package model

import (
	"context"

	"boardwalk/model/internal/action"
	"boardwalk/model/internal/place"
	"boardwalk/model/internal/player"
	"boardwalk/model/internal/runner"
	"boardwalk/solver/search"
	"boardwalk/solver/slider"
	"boardwalk/views"
)

// sliderPlay slides tiles by hand.
type sliderPlay struct {
	scope
	input   *sliderInput
	game    *player.Game[slider.Board, slider.Move]
	problem slider.Problem
	advice  advice[slider.Board, slider.Result]
	best    slider.Result // from the start; it goes on being sought while the player moves
	seeking runner.Job
}

func newSliderPlay(s scope, input *sliderInput) *sliderPlay {
	problem := input.Problem
	problem.Rules = slider.Rules{} // so that a hint does not depend on how nodes are counted
	p := &sliderPlay{scope: s, input: input, game: player.NewGame(s.work, problem.Start, slid), problem: problem}
	p.advise(problem.Start, &p.seeking, func(best slider.Result) { p.best = best })
	return p
}

func slid(board slider.Board, move slider.Move) slider.Board {
	after, _ := board.Slide(move)
	return after
}

func (p *sliderPlay) advise(from slider.Board, job *runner.Job, take func(slider.Result)) {
	problem := p.problem
	problem.Start = from
	runner.Compute(p.work, job, func(ctx context.Context) slider.Result { return slider.Advise(ctx, problem) }, take)
}

func (p *sliderPlay) sync() {
	p.game.Sync()
	now := p.game.Now()
	before := p.advice
	if p.advice.outdated(now) {
		way := before.found
		switch {
		case len(way.Moves) > 0 && slid(*before.about, way.Moves[0]) == now:
			way.Moves = way.Moves[1:] // a move along the advised way leaves the rest of it as good as it was
			way.AtLeast = max(0, way.AtLeast-1)
			p.advice.take(way)
		case now != p.problem.Start:
			p.advise(now, &p.advice.job, p.advice.take)
		}
	}
	if now == p.problem.Start && !p.seeking.Running() {
		p.advice.take(p.best)
	}
	if p.advice.due() {
		p.game.Finish(p.advice.found.Moves)
	}
}

func (p *sliderPlay) busy() bool {
	return p.game.Finishing() || p.seeking.Running() || p.advice.job.Running()
}

func (p *sliderPlay) stop() {
	p.game.Stop()
	p.seeking.Stop()
	p.advice.job.Stop()
}

func (p *sliderPlay) save(to *place.Place) {
	to.Game = place.Game{Slides: p.game.Moves(), Hint: p.advice.hinting, Helped: p.game.Helped}
}

func (p *sliderPlay) restore(from place.Place) {
	p.game.Restore(from.Game.Slides, from.Game.Helped)
	p.sync()
	p.advice.hinting = from.Game.Hint
}

func (p *sliderPlay) moveGap(move slider.Move) {
	if _, legal := p.game.Now().Slide(move); legal {
		p.game.Make(move)
	}
}

// Click slides a tile toward the gap, with any that lie between them.
func (p *sliderPlay) Click(spot views.Spot) {
	if spot.Kind != views.SpotCell {
		return
	}
	width := p.problem.Start.Cols
	cell, gap := int(spot.Index), p.game.Now().Find(slider.Gap)
	rows, cols := cell/width-gap/width, cell%width-gap%width
	var move slider.Move
	switch {
	case rows != 0 && cols != 0:
		return
	case rows < 0:
		move = slider.Up
	case rows > 0:
		move = slider.Down
	case cols < 0:
		move = slider.Left
	default:
		move = slider.Right
	}
	for range max(rows, -rows, cols, -cols) {
		p.moveGap(move)
	}
}

func (p *sliderPlay) actions() []action.Action {
	// A tile slides the way of the arrow, which moves the gap the other way.
	slide := func(arrow int) { p.moveGap(slider.Move(arrow).Opposite()) }
	unsolved := p.game.Now() != p.problem.Goal && p.best.Outcome != search.Exhausted
	keys := []action.Action{
		action.OnEach("up down left right", "slide", "slide a tile that way", slide),
	}
	keys = append(keys, p.game.Keys(unsolved, p.advice.hint, p.advice.finish)...)
	carryOn := action.On("c", "carry on", "search on from this board", p.carryOn)
	return append(keys, carryOn.When(p.game.Now() != p.problem.Start), p.input.explainKey())
}

// carryOn makes the played board the start of every mode, which ends this game.
func (p *sliderPlay) carryOn() {
	p.input.use(p.game.Now())
	p.visit(place.Solve, 0)
	p.window.Notice = "The played board is now the start, here and in the other modes. Pick an algorithm to solve it."
}

func (p *sliderPlay) scene() views.Scene {
	return views.SliderPlay{
		Problem: p.problem, Board: p.game.Now(), Moves: len(p.game.Moves()),
		Helped: p.game.Helped, Finishing: p.game.Finishing(), Motion: p.game.Motion(),
		Best: p.best, Way: p.advice.found, Hinting: p.advice.hinting || p.advice.wanted,
		ExplainH: p.input.explainH, Heuristic: p.input.Problem.Heuristic,
	}
}
