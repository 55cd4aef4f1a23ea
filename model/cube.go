package model

import (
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
