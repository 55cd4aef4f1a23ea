package views

import (
	"slices"

	"github.com/charmbracelet/bubbles/help"
	"github.com/charmbracelet/bubbles/key"
)

func (t *Theme) help() help.Model {
	keys, words := t.style(bare).Bold(true), t.style(muted)
	return help.Model{ShortSeparator: "  ", Styles: help.Styles{
		ShortKey: keys, ShortDesc: words, ShortSeparator: words, FullKey: t.style(accent).Bold(true), FullDesc: t.style(bare),
	}}
}

// keyLine draws as many of the keys as fit before the last ones.
func (a area) keyLine(keys, last []key.Binding) {
	width := func(k key.Binding) int { return textWidth(k.Help().Key+" "+k.Help().Desc) + 2 }
	room := a.W + 2
	for _, k := range last {
		room -= width(k)
	}
	keys = slices.DeleteFunc(slices.Clone(keys), func(k key.Binding) bool {
		if width(k) > room {
			return true
		}
		room -= width(k)
		return false
	})
	theme := a.canvas.theme
	a.embed(0, 0, theme.spelled(theme.help().ShortHelpView(append(keys, last...))))
}
