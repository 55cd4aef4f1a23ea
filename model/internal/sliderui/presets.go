package sliderui

import (
	"context"
	"fmt"
	"strings"

	"boardwalk/model/internal/action"
	"boardwalk/model/internal/runner"
	"boardwalk/solver/slider"
	"boardwalk/views/plain"
)

var presets = []string{"easy", "medium", "hard"}

func (in *input) usePreset(which int) {
	board, _ := slider.Preset(presets[which])
	in.use(board)
}

// suitedPresetKeys give boards that are as far from the goal in force as the presets are from the usual one.
func (in *input) suitedPresetKeys() action.Action {
	goal := in.Problem.Goal
	use := func(which int) {
		find := func(ctx context.Context) slider.Board { return slider.PresetFor(ctx, presets[which], goal) }
		in.usePreset(which) // at once, so that it is this key that backspace undoes
		in.Window.Notice = ""
		before := in.Problem
		runner.Compute(in.Work, &in.findingPreset, find, func(board slider.Board) {
			if in.Problem.Start == before.Start && in.Problem.Goal == goal {
				in.use(board)
			}
		})
	}
	return action.OnEach("E M H", "", "easy, medium, hard for this goal", use).When(slider.UpsetsPresets(goal))
}

// presetHint warns of a preset that the goal has made easier or harder than its name.
func (in *input) presetHint() string {
	name, warning := plain.PresetWarning(in.Problem)
	if warning == "" {
		return ""
	}
	return fmt.Sprintf("%s Press %s for a board that is %s for this goal.", warning, strings.ToUpper(name[:1]), name)
}
