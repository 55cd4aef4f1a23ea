package permuteui

import (
	"strings"

	"boardwalk/model/internal/action"
	"boardwalk/model/internal/dialog"
	"boardwalk/model/internal/place"
	"boardwalk/model/internal/screen"
	"boardwalk/solver/permute"
	"boardwalk/solver/text"
)

// input is what the Permute screens share.
type input struct {
	*screen.Puzzle
	items permute.Items
}

func newInput(p *screen.Puzzle, at place.Place) *input {
	return &input{Puzzle: p, items: place.PartOf[Part](at).Items}
}

func (in *input) Part(place.Mode) place.Part { return Part{Items: in.items} }

func (in *input) Actions() []action.Action {
	return []action.Action{action.On("i", "input", "type a text", in.AskInput)}
}

func (in *input) Prompt() dialog.Prompt {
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
			in.Reset()
			return nil
		},
	}
}
