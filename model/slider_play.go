package model

import (
	"context"

	"boardwalk/solver/search"
	"boardwalk/solver/slider"
	"boardwalk/views"
)

// sliderPlay slides tiles by hand.
type sliderPlay struct {
	scope
	game[slider.Board]
	problem slider.Problem
	advice  advice[slider.Board, slider.Result]
	best    slider.Result // from the start; it goes on being sought while the player moves
	seeking job
}

func newSliderPlay(s scope, problem slider.Problem) *sliderPlay {
	p := &sliderPlay{scope: s, game: newGame(s, problem.Start), problem: problem}
	compute(s, &p.seeking, func(ctx context.Context) slider.Result { return slider.Advise(ctx, problem) }, func(best slider.Result) { p.best = best })
	return p
}

func (p *sliderPlay) sync() {
	p.player.arrive()
	before, problem := p.advice, p.problem
	problem.Start = p.now()
	p.advice.follow(problem.Start, func() {
		// A move along the advised way leaves the rest of it as good as it was.
		if way := before.found; len(way.Moves) > 0 {
			if next, _ := before.about.Slide(way.Moves[0]); next == problem.Start {
				way.Moves = way.Moves[1:]
				p.advice.take(way)
				return
			}
		}
		if problem.Start != p.problem.Start {
			compute(p.scope, &p.advice.job, func(ctx context.Context) slider.Result { return slider.Advise(ctx, problem) }, p.advice.take)
		}
	})
	if problem.Start == p.problem.Start && !p.seeking.running {
		p.advice.take(p.best)
	}
	if p.advice.due() {
		var boards []slider.Board
		for _, move := range p.advice.found.Moves {
			problem.Start, _ = problem.Start.Slide(move)
			boards = append(boards, problem.Start)
		}
		p.finish(boards)
	}
}

func (p *sliderPlay) busy() bool { return p.game.busy() || p.seeking.running || p.advice.job.running }

func (p *sliderPlay) stop() {
	p.game.stop()
	p.seeking.stop()
	p.advice.job.stop()
}

// slide moves a tile the way of an arrow, which moves the gap the other way.
func (p *sliderPlay) slide(arrow int) {
	if board, ok := p.now().Slide(slider.Move(arrow).Opposite()); ok {
		p.move(board)
	}
}

// click slides a tile toward the gap, with any that lie between them.
func (p *sliderPlay) click(spot views.Spot) {
	cell, cols := int(spot.Index), p.problem.Start.Cols
	for gap := p.now().Find(slider.Gap); spot.Kind == views.SpotCell && gap != cell; gap = p.now().Find(slider.Gap) {
		arrow := slider.Up
		if gap/cols == cell/cols {
			arrow = slider.Left
		} else if gap%cols != cell%cols {
			return
		}
		if cell < gap {
			arrow = arrow.Opposite()
		}
		p.slide(int(arrow))
	}
}

func (p *sliderPlay) actions() []action {
	return append([]action{onEach("up down left right", "slide", "slide a tile that way", p.slide)},
		p.game.actions(p.now() != p.problem.Goal && p.best.Outcome != search.Exhausted, p.advice.hint, p.advice.finish)...)
}

func (p *sliderPlay) scene() views.Scene {
	return views.SliderPlay{
		Problem: p.problem, Board: p.now(), Moves: p.moves(), Helped: p.helped, Finishing: p.player.playing,
		Best: p.best, Way: p.advice.found, Hinting: p.advice.hinting || p.advice.wanted,
	}
}
