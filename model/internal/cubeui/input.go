package cubeui

import (
	"boardwalk/model/internal/action"
	"boardwalk/model/internal/dialog"
	"boardwalk/model/internal/place"
	"boardwalk/model/internal/screen"
	"boardwalk/solver/cube"
)

// input is what the Cube screens share.
type input struct {
	*screen.Puzzle
	Setup
}

func newInput(p *screen.Puzzle, at place.Place) *input {
	return &input{Puzzle: p, Setup: place.PartOf[Part](at).Setup}
}

func (in *input) Part(place.Mode) place.Part { return Part{Setup: in.Setup} }

func (in *input) Actions() []action.Action {
	return []action.Action{in.inputKey()}
}

func (in *input) inputKey() action.Action {
	return action.On("i", "input", "type eight numbers", in.AskInput)
}

func (in *input) Prompt() dialog.Prompt {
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
			in.Reset()
			return nil
		},
	}
}
