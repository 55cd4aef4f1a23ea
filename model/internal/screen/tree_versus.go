package screen

import (
	"cmp"
	"slices"

	"boardwalk/model/internal/action"
	"boardwalk/model/internal/dialog"
	"boardwalk/model/internal/place"
)

// Rival is a search that Tree mode can set beside the first. Its name is as after --versus.
type Rival struct{ Name, Title, About string }

// VersusKey offers a second search, and starts on the usual one if none is chosen.
func (p *Puzzle) VersusKey(searches func() []Rival, usual string) action.Action {
	offer := func() {
		options := searches()
		if p.Versus != "" {
			options = append(options, Rival{Title: "None", About: "back to one tree"})
		}
		choices := make([]dialog.Choice, len(options))
		for i, option := range options {
			choices[i] = dialog.Choose(option.Title, option.About, func() {
				p.Versus = option.Name
				p.Reset(place.Tree)
			})
		}
		current := slices.IndexFunc(options, func(option Rival) bool { return option.Name == cmp.Or(p.Versus, usual) })
		p.Window.Offer("Versus", current, func() []dialog.Choice { return choices })
	}
	return action.On("v", "versus", "set a second search beside it", offer)
}
