package sliderui

import (
	"context"

	"boardwalk/model/internal/action"
	"boardwalk/model/internal/place"
	"boardwalk/model/internal/player"
	"boardwalk/model/internal/runner"
	"boardwalk/model/internal/screen"
	"boardwalk/solver/search"
	"boardwalk/solver/slider"
	"boardwalk/views"
)

// playScreen slides tiles by hand.
type playScreen struct {
	screen.Scope
	input   *input
	game    *player.Game[slider.Board, slider.Move]
	problem slider.Problem
	advice  screen.Advice[slider.Board, slider.Result]
	best    slider.Result // from the start; it goes on being sought while the player moves
	seeking runner.Job
}

func newPlay(s screen.Scope, in *input) screen.Screen {
	in.warn(place.Play)
	problem := in.Problem
	problem.Rules = slider.Rules{} // so that a hint does not depend on how nodes are counted
	p := &playScreen{Scope: s, input: in, game: player.NewGame(s.Work, problem.Start, slid), problem: problem}
	p.advise(problem.Start, &p.seeking, func(best slider.Result) { p.best = best })
	return p
}

func slid(board slider.Board, move slider.Move) slider.Board {
	after, _ := board.Slide(move)
	return after
}

func (p *playScreen) advise(from slider.Board, job *runner.Job, take func(slider.Result)) {
	problem := p.problem
	problem.Start = from
	runner.Compute(p.Work, job, func(ctx context.Context) slider.Result { return slider.Advise(ctx, problem) }, take)
}

func (p *playScreen) Sync() {
	p.game.Sync()
	now := p.game.Now()
	before := p.advice
	if p.advice.Outdated(now) {
		way := before.Found
		switch {
		case len(way.Moves) > 0 && slid(*before.About, way.Moves[0]) == now:
			way.Moves = way.Moves[1:] // a move along the advised way leaves the rest of it as good as it was
			way.AtLeast = max(0, way.AtLeast-1)
			p.advice.Take(way)
		case now != p.problem.Start:
			p.advise(now, &p.advice.Job, p.advice.Take)
		}
	}
	if now == p.problem.Start && !p.seeking.Running() {
		p.advice.Take(p.best)
	}
	if p.advice.Due() {
		p.game.Finish(p.advice.Found.Moves)
	}
}

func (p *playScreen) Busy() bool {
	return p.game.Finishing() || p.seeking.Running() || p.advice.Job.Running()
}

func (p *playScreen) Stop() {
	p.game.Stop()
	p.seeking.Stop()
	p.advice.Job.Stop()
}

func (p *playScreen) Save(to *place.Place) {
	part := place.PartOf[Part](*to)
	part.Slides = p.game.Moves()
	to.Part = part
	to.Game = place.Game{Hint: p.advice.Hinting, Helped: p.game.Helped}
}

func (p *playScreen) Restore(from place.Place) {
	p.game.Restore(place.PartOf[Part](from).Slides, from.Game.Helped)
	p.Sync()
	p.advice.Hinting = from.Game.Hint
}

func (p *playScreen) moveGap(move slider.Move) {
	if _, legal := p.game.Now().Slide(move); legal {
		p.game.Make(move)
	}
}

// Click slides a tile toward the gap, with any that lie between them.
func (p *playScreen) Click(spot views.Spot) {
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

func (p *playScreen) Actions() []action.Action {
	// A tile slides the way of the arrow, which moves the gap the other way.
	slide := func(arrow int) { p.moveGap(slider.Move(arrow).Opposite()) }
	unsolved := p.game.Now() != p.problem.Goal && p.best.Outcome != search.Exhausted
	keys := []action.Action{
		action.OnEach("up down left right", "slide", "slide a tile that way", slide),
	}
	keys = append(keys, p.game.Keys(unsolved, p.advice.Hint, p.advice.Finish)...)
	carryOn := action.On("c", "carry on", "search on from this board", p.carryOn)
	return append(keys, carryOn.When(p.game.Now() != p.problem.Start), p.input.explainKey())
}

// carryOn makes the played board the start of every mode, which ends this game.
func (p *playScreen) carryOn() {
	p.input.use(p.game.Now())
	p.Visit(place.Solve, 0)
	p.Window.Notice = "The played board is now the start, here and in the other modes. Pick an algorithm to solve it."
}

func (p *playScreen) Scene() views.Scene {
	return views.SliderPlay{
		Problem: p.problem, Board: p.game.Now(), Moves: len(p.game.Moves()),
		Helped: p.game.Helped, Finishing: p.game.Finishing(), Motion: p.game.Motion(),
		Best: p.best, Way: p.advice.Found, Hinting: p.advice.Hinting || p.advice.Wanted,
		ExplainH: p.input.explainH, Heuristic: p.input.Problem.Heuristic,
	}
}

func (p *playScreen) FigureIsFinal() bool { return !p.advice.Hinting || p.advice.Ready }
