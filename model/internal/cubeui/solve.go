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

// solveScreen lists the arrangements.
type solveScreen struct {
	*player.Player
	input  *input
	found  cube.Solutions
	job    runner.Job
	pair   int // the faces that are shaded
	replay turningReplay
}

func newSolve(s screen.Scope, in *input) screen.Screen {
	c := &solveScreen{Player: player.New(s.Work, "arrangement", 1), input: in}
	c.Listed = true
	c.replay.Player = player.New(s.Work, "", 0)
	numbers := in.Numbers
	solve := func(ctx context.Context) cube.Solutions { return cube.Solve(ctx, numbers) }
	runner.Compute(s.Work, &c.job, solve, func(found cube.Solutions) { c.found = found })
	return c
}

func (c *solveScreen) list() []cube.Arrangement { return c.found.List(c.input.Unique) }
func (c *solveScreen) Busy() bool               { return c.replay.Playing() }
func (c *solveScreen) Stop()                    { c.replay.End() }

func (c *solveScreen) Save(p *place.Place) {
	part := place.PartOf[Part](*p)
	part.Faces = c.pair
	p.Part = part
}

func (c *solveScreen) Restore(p place.Place) { c.pair = place.PartOf[Part](p).Faces }

func (c *solveScreen) Sync() {
	c.Bound(int64(len(c.list())), c.job.Running())
	c.Arrive()
	c.replay.Sync(screen.ListPosition{At: c.At, Unique: c.input.Unique})
}

func (c *solveScreen) Actions() []action.Action {
	nextPair := func() { c.pair = (c.pair + 1) % len(c.input.Numbers.Pairs()) }
	return slices.Concat([]action.Action{
		action.On("m", "turn", "mirror and turn it into this one", c.beginReplay).When(len(c.list()) > 0),
		action.On("f", "faces", "shade the next pair of faces", nextPair),
	}, screen.FilterKeys("arrangements", c.input.Unique, c.filter), []action.Action{c.input.inputKey().FootOnly()})
}

func (c *solveScreen) beginReplay() {
	c.Halt()
	now := c.list()[c.Shown-1]
	first := c.found.Unique[now.Class-1].Corners
	c.replay.beginTurning(first, now.Corners, screen.ListPosition{At: c.At, Unique: c.input.Unique})
}

// filter changes the list and stays on the same class.
func (c *solveScreen) filter(unique bool) {
	before := c.list()
	c.input.Unique = unique
	if len(before) == 0 {
		return
	}
	class := before[c.Shown-1].Class
	first := slices.IndexFunc(c.list(), func(a cube.Arrangement) bool { return a.Class == class })
	c.Bound(int64(len(c.list())), false)
	c.Jump(int64(first) + 1)
}

func (c *solveScreen) Scene() views.Scene {
	arrangement := func(n int64) (cube.Arrangement, bool) { return c.list()[n-1], true }
	return views.CubeSolve{
		Numbers: c.input.Numbers, Found: c.found, Searching: c.job.Running(), UniqueOnly: c.input.Unique, At: c.Shown,
		Pair: c.pair, Replay: c.replay.Scene(),
		Motion: player.Motion(c.Player, arrangement),
	}
}
