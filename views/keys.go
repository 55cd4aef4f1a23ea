package views

import (
	"slices"
	"strings"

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

// KeyGroup is a titled part of the help.
type KeyGroup struct {
	Title string
	Keys  []key.Binding
}

// Help lists every key that works now.
type Help []KeyGroup

func (h Help) drawOver(a area) {
	theme := a.canvas.theme
	// The first group, the screen's own, has a column to itself.
	columns, size := [2][]string{}, Size{}
	var widths [2]int
	for g, group := range h {
		c := min(g, 1)
		if len(columns[c]) > 0 {
			columns[c] = append(columns[c], "")
		}
		columns[c] = append(columns[c], theme.style(link).Bold(true).Render(group.Title))
		columns[c] = append(columns[c], strings.Split(theme.help().FullHelpView([][]key.Binding{group.Keys}), "\n")...)
		for _, line := range columns[c] {
			widths[c] = max(widths[c], textWidth(line))
		}
		size.H = max(size.H, len(columns[c]))
	}
	size.W = widths[0] + 3 + widths[1]
	inside := a.dialog("Keys", "", size)
	for c, lines := range columns {
		for y, line := range lines {
			inside.embed(c*(widths[0]+3), y, theme.spelled(line))
		}
	}
}
