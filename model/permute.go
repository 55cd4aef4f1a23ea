package model

import (
	"strings"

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
	in.modes = []modeRow{
		{Solve, func(s scope) screen { return newPermuteSolve(s, in.items) }},
		{Trace, func(s scope) screen { return newTrace(s, permute.Swapping, in.items, views.PermuteTrace) }},
	}
	return in.puzzle
}

func (in *permuteInput) actions() []action {
	return []action{on("i", "type", "type a text", func() { in.ask(in.prompt()) })}
}

func (in *permuteInput) prompt() prompt {
	return prompt{
		title: "Text", hint: "Up to 64 characters in any script, such as abbc.",
		flatten: func(pasted string) (string, error) {
			// The field would drop a control character without a word.
			if _, err := permute.Parse(pasted); strings.ContainsFunc(strings.TrimRight(pasted, "\r\n"), text.Unsafe) {
				return "", err
			}
			return strings.TrimRight(pasted, "\r\n"), nil
		},
		accept: func(typed string) error {
			items, err := permute.Parse(typed)
			if err == nil {
				in.items = items
				in.reset()
			}
			return err
		},
	}
}

func (in *permuteInput) arguments(Mode) []string { return []string{in.items.String()} }
