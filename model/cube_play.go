package model

import (
	"context"
	"slices"

	"boardwalk/solver/cube"
	"boardwalk/views"
)

// cubePlay swaps corners by hand.
type cubePlay struct {
	scope
	game[cube.Corners]
	advice advice[cube.Corners, []cube.Corners] // the way to the nearest balanced cube
	cursor int
	held   int // the corner that waits for a partner, or -1
}

func newCubePlay(s scope, numbers cube.Corners) *cubePlay {
	return &cubePlay{scope: s, game: newGame(s, numbers), held: -1}
}

func (c *cubePlay) sync() {
	c.player.arrive()
	now := c.now()
	c.advice.follow(now, func() {
		compute(c.scope, &c.advice.job, func(ctx context.Context) []cube.Corners {
			way, _ := cube.FewestSwaps(ctx, now)
			return way
		}, c.advice.take)
	})
	if c.advice.due() {
		c.held = -1
		c.finish(c.advice.found)
	}
}

// topCorners lists the corners of the top face as they are drawn, from left to right.
var topCorners = []int{0, 4, 1, 5}

const bottomBit = 2

func (c *cubePlay) steer(arrow int) {
	if arrow < 2 {
		c.cursor = c.cursor&^bottomBit | arrow*bottomBit
		return
	}
	at := slices.Index(topCorners, c.cursor&^bottomBit) + 2*(arrow-2) - 1
	c.cursor = c.cursor&bottomBit | topCorners[(at+len(topCorners))%len(topCorners)]
}

func (c *cubePlay) pick() {
	if c.held < 0 {
		c.held = c.cursor
		return
	}
	if c.held != c.cursor {
		c.move(c.now().Swap(c.held, c.cursor))
	}
	c.held = -1
}

func (c *cubePlay) click(spot views.Spot) {
	if spot.Kind == views.SpotCell {
		c.cursor = int(spot.Index)
		c.pick()
	}
}

func (c *cubePlay) actions() []action {
	verb := "pick"
	if c.held >= 0 {
		verb = "swap"
	}
	return append([]action{
		onEach("up down left right", "move", "choose a corner", c.steer),
		on("enter space", verb, "pick it, then swap it", c.pick).labelled("enter"),
	}, c.game.actions(len(c.advice.found) > 0 || !c.advice.ready, c.advice.hint, c.advice.finish)...)
}

func (c *cubePlay) scene() views.Scene {
	return views.CubePlay{
		Corners: c.now(), Cursor: c.cursor, Held: c.held, Swaps: c.moves(),
		Way: c.advice.found, Known: c.advice.ready, Hinting: c.advice.hinting,
	}
}
