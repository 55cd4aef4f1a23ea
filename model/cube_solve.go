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

// cubeSolve lists the arrangements.
type cubeSolve struct {
	*player.Player
	input  *cubeInput
	found  cube.Solutions
	job    runner.Job
	pair   int // the faces that are shaded
	replay cubeReplay
}

func newCubeSolve(s scope, input *cubeInput) *cubeSolve {
	c := &cubeSolve{Player: player.New(s.work, "arrangement", 1), input: input}
	c.Listed = true
	c.replay.player = player.New(s.work, "", 0)
	numbers := input.Numbers
	solve := func(ctx context.Context) cube.Solutions { return cube.Solve(ctx, numbers) }
	runner.Compute(s.work, &c.job, solve, func(found cube.Solutions) { c.found = found })
	return c
}

func (c *cubeSolve) list() []cube.Arrangement { return c.found.List(c.input.Unique) }
func (c *cubeSolve) busy() bool               { return c.replay.playing() }
func (c *cubeSolve) stop()                    { c.replay.end() }

func (c *cubeSolve) save(p *place.Place)   { p.Faces = c.pair }
func (c *cubeSolve) restore(p place.Place) { c.pair = p.Faces }

func (c *cubeSolve) sync() {
	c.Bound(int64(len(c.list())), c.job.Running())
	c.Arrive()
	c.replay.sync(listPosition{c.At, c.input.Unique})
}

func (c *cubeSolve) actions() []action.Action {
	nextPair := func() { c.pair = (c.pair + 1) % len(c.input.Numbers.Pairs()) }
	return append(filterKeys("arrangements", c.input.Unique, c.filter),
		action.On("f", "faces", "shade the next pair of faces", nextPair),
		action.On("m", "turn", "mirror and turn it into this one", c.beginReplay).When(len(c.list()) > 0),
	)
}

func (c *cubeSolve) beginReplay() {
	c.Halt()
	now := c.list()[c.Shown-1]
	c.replay.beginTurning(c.found.Unique[now.Class-1].Corners, now.Corners, listPosition{c.At, c.input.Unique})
}

// filter changes the list and stays on the same class.
func (c *cubeSolve) filter(unique bool) {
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

func (c *cubeSolve) scene() views.Scene {
	arrangement := func(n int64) (cube.Arrangement, bool) { return c.list()[n-1], true }
	return views.CubeSolve{
		Numbers: c.input.Numbers, Found: c.found, Searching: c.job.Running(), UniqueOnly: c.input.Unique, At: c.Shown,
		Pair: c.pair, Replay: c.replay.scene(),
		Motion: player.Motion(c.Player, arrangement),
	}
}
