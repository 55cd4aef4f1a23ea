package model

import (
	"strings"

	"boardwalk/model/internal/action"
	"boardwalk/model/internal/dialog"
	"boardwalk/model/internal/place"
	"boardwalk/solver/permute"
	"boardwalk/solver/text"
	"boardwalk/views"
)

// permuteInput is what the Permute screens share.
type permuteInput struct {
	*puzzle
	items permute.Items
}

func newPermute(s scope, items permute.Items) *puzzle {
	in := &permuteInput{newPuzzle(s, "permute"), items}
	in.input = in
	return in.puzzle
}

func (in *permuteInput) open(s scope, mode place.Mode) screen {
	switch mode {
	case place.Trace:
		trace := newTrace(s, permute.Swapping, in.items, views.PermuteTrace)
		trace.tree.build = permuteTree(in.items)
		return trace
	case place.Tree:
		return newTree(s, treeSetup{build: permuteTree(in.items)})
	}
	return newPermuteSolve(s, in.items)
}

func (in *permuteInput) save(p *place.Place) { p.Permute = in.items }

func (in *permuteInput) actions() []action.Action {
	return []action.Action{action.On("i", "input", "type a text", in.askInput)}
}

func (in *permuteInput) prompt() dialog.Prompt {
	return dialog.Prompt{
		Title: "Text",
		Hint:  "Up to 64 characters in any script, such as abbc.",
		Flatten: func(pasted string) (string, error) {
			line := strings.TrimRight(pasted, "\r\n")
			if strings.ContainsFunc(line, text.Unsafe) { // the field would drop it without a word
				_, err := permute.Parse(line)
				return "", err
			}
			return line, nil
		},
		Accept: func(typed string) error {
			items, err := permute.Parse(typed)
			if err != nil {
				return err
			}
			in.items = items
			in.reset()
			return nil
		},
	}
}
