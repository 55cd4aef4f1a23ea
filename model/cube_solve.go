package model

import (
	"context"
	"slices"

	"boardwalk/solver/cube"
	"boardwalk/views"
)

// cubeSolve lists the arrangements.
type cubeSolve struct {
	*player
	input *cubeInput
	found cube.Solutions
	job   job
}

func newCubeSolve(s scope, input *cubeInput) *cubeSolve {
	c, numbers := &cubeSolve{player: newPlayer(s, "arrangement", 1), input: input}, input.Numbers
	c.listed = true
	compute(s, &c.job, func(ctx context.Context) cube.Solutions { return cube.Solve(ctx, numbers) }, func(found cube.Solutions) { c.found = found })
	return c
}

func (c *cubeSolve) list() []cube.Arrangement { return c.found.List(c.input.Unique) }
func (c *cubeSolve) busy() bool               { return false }
func (c *cubeSolve) stop()                    {}

func (c *cubeSolve) sync() {
	c.bound(int64(len(c.list())), c.job.running)
	c.arrive()
}

func (c *cubeSolve) actions() []action { return filterKeys("arrangements", c.input.Unique, c.filter) }

// filter changes the list and stays on the same class.
func (c *cubeSolve) filter(unique bool) {
	before := c.list()
	if c.input.Unique = unique; len(before) > 0 {
		class := before[c.shown-1].Class
		c.bound(int64(len(c.list())), false)
		c.jump(1 + int64(slices.IndexFunc(c.list(), func(a cube.Arrangement) bool { return a.Class == class })))
	}
}

func (c *cubeSolve) scene() views.Scene {
	return views.CubeSolve{Numbers: c.input.Numbers, Found: c.found, Searching: c.job.running, UniqueOnly: c.input.Unique, At: c.shown}
}
