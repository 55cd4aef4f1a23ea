package model

import (
	"context"
	"slices"
	"strings"

	"boardwalk/solver/cube"
	"boardwalk/views"
)

// cubeInput is what the Cube screens share.
type cubeInput struct {
	*puzzle
	CubeSetup
}

func newCube(s scope, setup CubeSetup) *puzzle {
	in := &cubeInput{newPuzzle(s, "cube"), setup}
	in.input = in
	in.modes = []modeRow{
		{Solve, func(s scope) screen { return newCubeSolve(s, in) }},
		{Trace, func(s scope) screen { return newTrace(s, cube.Swapping, in.Numbers, views.CubeTrace) }},
		{Play, func(s scope) screen { return newCubePlay(s, in.Numbers) }},
	}
	return in.puzzle
}

func (in *cubeInput) actions() []action {
	return []action{on("i", "type", "type eight numbers", func() { in.ask(in.prompt()) })}
}

func (in *cubeInput) prompt() prompt {
	return prompt{
		title: "Numbers", hint: "Eight whole numbers, such as 1 2 3 4 5 6 7 8.",
		flatten: func(pasted string) (string, error) {
			if numbers, err := cube.Parse(pasted); err == nil {
				return numbers.String(), nil
			}
			return joinLines(pasted), nil
		},
		accept: func(typed string) error {
			numbers, err := cube.Parse(typed)
			if err == nil {
				in.Numbers = numbers
				in.reset()
			}
			return err
		},
	}
}

func (in *cubeInput) arguments(Mode) []string {
	return append([]string{strings.ReplaceAll(in.Numbers.String(), " ", ",")}, switchFlag("unique", in.Unique)...)
}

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
