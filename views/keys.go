package views

import (
	"github.com/charmbracelet/bubbles/help"
	"github.com/charmbracelet/bubbles/key"
)

// helpModel is Bubbles' help, in styles that an area can embed.
func helpModel() help.Model {
	return help.Model{ShortSeparator: "  ", Styles: help.Styles{
		ShortKey:       roleStyle(bare).Bold(true),
		ShortDesc:      roleStyle(muted),
		ShortSeparator: roleStyle(muted),
		FullKey:        roleStyle(accent).Bold(true),
		FullDesc:       roleStyle(bare),
	}}
}

// keyLine draws as many of the keys as fit before the last ones.
func (a area) keyLine(keys, last []key.Binding) {
	width := func(k key.Binding) int { return textWidth(k.Help().Key+" "+k.Help().Desc) + 2 }
	room := a.W + 2
	for _, k := range last {
		room -= width(k)
	}
	var shown []key.Binding
	for _, k := range keys {
		if width(k) <= room {
			shown = append(shown, k)
			room -= width(k)
		}
	}
	a.embed(0, 0, helpModel().ShortHelpView(append(shown, last...)))
}
