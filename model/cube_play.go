package model

import (
	"context"
	"slices"

	"boardwalk/model/internal/action"
	"boardwalk/model/internal/place"
	"boardwalk/model/internal/player"
	"boardwalk/model/internal/runner"
	"boardwalk/solver/cube"
	"boardwalk/views"
)

// cubePlay swaps corners by hand.
type cubePlay struct {
	scope
	game   *player.Game[cube.Corners, place.Swap]
	advice advice[cube.Corners, []cube.Corners] // the way to the nearest balanced cube
	cursor int
	held   int // the corner that waits for a partner
}

const noCorner = -1

func newCubePlay(s scope, numbers cube.Corners) *cubePlay {
	swap := func(c cube.Corners, corners place.Swap) cube.Corners { return c.Swap(corners[0], corners[1]) }
	return &cubePlay{scope: s, game: player.NewGame(s.work, numbers, swap), held: noCorner}
}

func (c *cubePlay) sync() {
	c.game.Sync()
	now := c.game.Now()
	if c.advice.outdated(now) {
		findWay := func(ctx context.Context) []cube.Corners {
			way, _ := cube.FewestSwaps(ctx, now)
			return way
		}
		runner.Compute(c.work, &c.advice.job, findWay, c.advice.take)
	}
	if c.advice.due() {
		c.held = noCorner
		c.game.Finish(swapsAlong(now, c.advice.found))
	}
}

// swapsAlong names the two corners that change from each cube to the next.
func swapsAlong(from cube.Corners, way []cube.Corners) (swaps []place.Swap) {
	for _, to := range way {
		var changed []int
		for corner := range to {
			if from[corner] != to[corner] {
				changed = append(changed, corner)
			}
		}
		swaps = append(swaps, place.Swap(changed))
		from = to
	}
	return swaps
}

func (c *cubePlay) busy() bool { return c.game.Finishing() }
func (c *cubePlay) stop()      { c.game.Stop() }

func (c *cubePlay) save(p *place.Place) {
	p.Game = place.Game{Swaps: c.game.Moves(), Cursor: c.cursor, Hint: c.advice.hinting}
	if c.held != noCorner {
		p.Game.Held = new(c.held)
	}
}

func (c *cubePlay) restore(p place.Place) {
	c.game.Restore(p.Game.Swaps, p.Game.Helped)
	c.sync()
	c.cursor = p.Game.Cursor
	c.advice.hinting = p.Game.Hint
	if p.Game.Held != nil {
		c.held = *p.Game.Held
	}
}

// topCorners lists the corners of the top face as they are drawn, from left to right.
var topCorners = []int{0, 4, 1, 5}

const bottomBit = 2

func (c *cubePlay) steer(rows, cols int) {
	switch {
	case rows < 0:
		c.cursor &^= bottomBit
	case rows > 0:
		c.cursor |= bottomBit
	default:
		at := slices.Index(topCorners, c.cursor&^bottomBit) + cols
		c.cursor = c.cursor&bottomBit | topCorners[(at+len(topCorners))%len(topCorners)]
	}
}

func (c *cubePlay) pick() {
	if c.held == noCorner {
		c.held = c.cursor
		return
	}
	if c.held != c.cursor {
		c.game.Make(place.Swap{c.held, c.cursor})
	}
	c.held = noCorner
}

func (c *cubePlay) Click(spot views.Spot) {
	if spot.Kind == views.SpotCell {
		c.cursor = int(spot.Index)
		c.pick()
	}
}

func (c *cubePlay) actions() []action.Action {
	verb := "pick"
	if c.held != noCorner {
		verb = "swap"
	}
	unsolved := len(c.advice.found) > 0 || !c.advice.ready
	return append([]action.Action{
		action.OnArrows("move", "choose a corner", c.steer),
		action.On("enter space", verb, "pick it, then swap it", c.pick).Labelled("enter"),
	}, c.game.Keys(unsolved, c.advice.hint, c.advice.finish)...)
}

func (c *cubePlay) scene() views.Scene {
	return views.CubePlay{
		Corners: c.game.Now(), Cursor: c.cursor, Held: c.held, Swaps: len(c.game.Moves()),
		Way: c.advice.found, Known: c.advice.ready, Hinting: c.advice.hinting, Motion: c.game.Motion(),
	}
}
