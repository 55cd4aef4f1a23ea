package widget

import (
	"github.com/charmbracelet/bubbles/help"
	"github.com/charmbracelet/bubbles/key"

	"boardwalk/views/internal/canvas"
	"boardwalk/views/internal/role"
)

// HelpModel is Bubbles' help, in styles that an area can embed.
func HelpModel() help.Model {
	return help.Model{ShortSeparator: "  ", Styles: help.Styles{
		ShortKey:       canvas.RoleStyle(role.None).Bold(true),
		ShortDesc:      canvas.RoleStyle(role.Muted),
		ShortSeparator: canvas.RoleStyle(role.Muted),
		FullKey:        canvas.RoleStyle(role.Accent).Bold(true),
		FullDesc:       canvas.RoleStyle(role.None),
	}}
}

// DrawKeyLine draws as many of the keys as fit before the last ones.
func DrawKeyLine(a canvas.Area, keys, last []key.Binding) {
	width := func(k key.Binding) int { return canvas.TextWidth(k.Help().Key+" "+k.Help().Desc) + 2 }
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
	a.Embed(0, 0, HelpModel().ShortHelpView(append(shown, last...)))
}
