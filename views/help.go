package views

import (
	"slices"
	"strings"

	"github.com/charmbracelet/bubbles/key"
)

// KeyGroup is a titled part of the help.
type KeyGroup struct {
	Title string
	Keys  []key.Binding
}

// Help lists every key that works now.
type Help []KeyGroup

func (h Help) drawOver(a area) {
	const gutter = 3
	// The first group, the screen's own, has a column to itself.
	left, leftWidth := helpColumn(h[:1])
	right, rightWidth := helpColumn(h[1:])
	inside := a.dialog("Keys", "", Size{leftWidth + gutter + rightWidth, max(len(left), len(right))})
	for c, lines := range [][]string{left, right} {
		for y, line := range lines {
			inside.embed(c*(leftWidth+gutter), y, line)
		}
	}
}

// helpColumn renders groups one above the other, with their descriptions in line.
func helpColumn(groups []KeyGroup) (lines []string, width int) {
	keyWidth := 0
	for _, group := range groups {
		for _, k := range group.Keys {
			keyWidth = max(keyWidth, textWidth(k.Help().Key)+1)
		}
	}
	for _, group := range groups {
		keys := slices.Clone(group.Keys)
		for i, k := range keys {
			keys[i].SetHelp(padRight(k.Help().Key, keyWidth), k.Help().Desc)
		}
		lines = append(lines, "", roleStyle(link).Bold(true).Render(group.Title))
		lines = append(lines, strings.Split(helpModel().FullHelpView([][]key.Binding{keys}), "\n")...)
	}
	for _, line := range lines {
		width = max(width, textWidth(line))
	}
	return lines[1:], width
}
