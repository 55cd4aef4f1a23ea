package model

import (
	"boardwalk/model/internal/action"
	"boardwalk/model/internal/dialog"
	"boardwalk/model/internal/place"
	"boardwalk/solver/cube"
	"boardwalk/views"
)

// cubeInput is what the Cube screens share.
type cubeInput struct {
	*puzzle
	place.Cube
}

func newCube(s scope, setup place.Cube) *puzzle {
	in := &cubeInput{newPuzzle(s, "cube"), setup}
	in.input = in
	return in.puzzle
}

func (in *cubeInput) open(s scope, mode place.Mode) screen {
	switch mode {
	case place.Trace:
		trace := newTrace(s, cube.Swapping, in.Numbers, views.CubeTrace)
		trace.tree.build = cubeTree(in.Numbers)
		return trace
	case place.Tree:
		return newTree(s, treeSetup{build: cubeTree(in.Numbers)})
	case place.Play:
		return newCubePlay(s, in.Numbers)
	}
	return newCubeSolve(s, in)
}

func (in *cubeInput) save(p *place.Place) { p.Cube = in.Cube }

func (in *cubeInput) actions() []action.Action {
	return []action.Action{action.On("i", "input", "type eight numbers", in.askInput)}
}

func (in *cubeInput) prompt() dialog.Prompt {
	return dialog.Prompt{
		Title: "Numbers",
		Hint:  "Eight whole numbers, such as 1 2 3 4 5 6 7 8.",
		Flatten: func(pasted string) (string, error) {
			if numbers, err := cube.Parse(pasted); err == nil {
				return numbers.String(), nil
			}
			return dialog.JoinLines(pasted), nil
		},
		Accept: func(typed string) error {
			numbers, err := cube.Parse(typed)
			if err != nil {
				return err
			}
			in.Numbers = numbers
			in.reset()
			return nil
		},
	}
}
