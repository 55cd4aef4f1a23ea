package cubeui

import (
	"context"
	"slices"

	"boardwalk/model/internal/action"
	"boardwalk/model/internal/place"
	"boardwalk/model/internal/player"
	"boardwalk/model/internal/runner"
	"boardwalk/model/internal/screen"
	"boardwalk/solver/cube"
	"boardwalk/views"
)

// playScreen swaps corners by hand.
type playScreen struct {
	screen.Scope
	game   *player.Game[cube.Corners, Swap]
	advice screen.Advice[cube.Corners, []cube.Corners] // the way to the nearest balanced cube
	cursor int
	held   int // the corner that waits for a partner
}

const noCorner = -1

func newPlay(s screen.Scope, in *input) screen.Screen {
	swap := func(c cube.Corners, corners Swap) cube.Corners { return c.Swap(corners[0], corners[1]) }
	return &playScreen{Scope: s, game: player.NewGame(s.Work, in.Numbers, swap), held: noCorner}
}

func (c *playScreen) Sync() {
	c.game.Sync()
	now := c.game.Now()
	if c.advice.Outdated(now) {
		findWay := func(ctx context.Context) []cube.Corners {
			way, _ := cube.FewestSwaps(ctx, now)
			return way
		}
		runner.Compute(c.Work, &c.advice.Job, findWay, c.advice.Take)
	}
	if c.advice.Due() {
		c.held = noCorner
		c.game.Finish(swapsAlong(now, c.advice.Found))
	}
}

// swapsAlong names the two corners that change from each cube to the next.
func swapsAlong(from cube.Corners, way []cube.Corners) (swaps []Swap) {
	for _, to := range way {
		var changed []int
		for corner := range to {
			if from[corner] != to[corner] {
				changed = append(changed, corner)
			}
		}
		swaps = append(swaps, Swap(changed))
		from = to
	}
	return swaps
}

func (c *playScreen) Busy() bool { return c.game.Finishing() }
func (c *playScreen) Stop()      { c.game.Stop() }

func (c *playScreen) Save(p *place.Place) {
	part := place.PartOf[Part](*p)
	part.Swaps = c.game.Moves()
	part.Cursor = c.cursor
	if c.held != noCorner {
		part.Held = new(c.held)
	}
	p.Part = part
	p.Game.Hint = c.advice.Hinting
}

func (c *playScreen) Restore(p place.Place) {
	part := place.PartOf[Part](p)
	c.game.Restore(part.Swaps, p.Game.Helped)
	c.Sync()
	c.cursor = part.Cursor
	c.advice.Hinting = p.Game.Hint
	if part.Held != nil {
		c.held = *part.Held
	}
}

// topCorners lists the corners of the top face as they are drawn, from left to right.
var topCorners = []int{0, 4, 1, 5}

const bottomBit = 2

func (c *playScreen) steer(rows, cols int) {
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

func (c *playScreen) pick() {
	if c.held == noCorner {
		c.held = c.cursor
		return
	}
	if c.held != c.cursor {
		c.game.Make(Swap{c.held, c.cursor})
	}
	c.held = noCorner
}

func (c *playScreen) Click(spot views.Spot) {
	if spot.Kind == views.SpotCell {
		c.cursor = int(spot.Index)
		c.pick()
	}
}

func (c *playScreen) Actions() []action.Action {
	verb := "pick"
	if c.held != noCorner {
		verb = "swap"
	}
	unsolved := len(c.advice.Found) > 0 || !c.advice.Ready
	return append([]action.Action{
		action.OnArrows("move", "choose a corner", c.steer),
		action.On("enter space", verb, "pick it, then swap it", c.pick).Labelled("enter"),
	}, c.game.Keys(unsolved, c.advice.Hint, c.advice.Finish)...)
}

func (c *playScreen) Scene() views.Scene {
	return views.CubePlay{
		Corners: c.game.Now(), Cursor: c.cursor, Held: c.held, Swaps: len(c.game.Moves()),
		Way: c.advice.Found, Known: c.advice.Ready, Hinting: c.advice.Hinting, Motion: c.game.Motion(),
	}
}
