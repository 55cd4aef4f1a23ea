package views

import (
	"slices"
	"strings"

	"github.com/charmbracelet/bubbles/key"

	"boardwalk/views/internal/canvas"
	"boardwalk/views/internal/role"
	"boardwalk/views/internal/widget"
)

// KeyGroup is a titled part of the help.
type KeyGroup struct {
	Title string
	Keys  []key.Binding
}

// Help lists every key that works now.
type Help []KeyGroup

func (h Help) drawOver(a canvas.Area) {
	const gutter = 3
	// The first group, the screen's own, has a column to itself.
	left, leftWidth := helpColumn(h[:1])
	right, rightWidth := helpColumn(h[1:])
	size := canvas.Size{W: leftWidth + gutter + rightWidth, H: max(len(left), len(right))}
	const title, mouseHint = "Keys", "to select text: shift+drag, or run with --no-mouse"
	const padding = 6 // the spaces and the line between the two, in the dialog's top edge
	size.W = max(size.W, len(title)+padding+len(mouseHint))
	inside := widget.Dialog(a, title, mouseHint, size)
	widget.DialogFoot(a, size, "press / for the glossary: what the words on this screen mean")
	for c, lines := range [][]string{left, right} {
		for y, line := range lines {
			inside.Embed(c*(leftWidth+gutter), y, line)
		}
	}
}

// helpColumn renders groups one above the other, with their descriptions in line.
func helpColumn(groups []KeyGroup) (lines []string, width int) {
	keyWidth := 0
	for _, group := range groups {
		for _, k := range group.Keys {
			keyWidth = max(keyWidth, canvas.TextWidth(k.Help().Key)+1)
		}
	}
	for _, group := range groups {
		keys := slices.Clone(group.Keys)
		for i, k := range keys {
			keys[i].SetHelp(canvas.PadRight(k.Help().Key, keyWidth), k.Help().Desc)
		}
		lines = append(lines, "", canvas.RoleStyle(role.Link).Bold(true).Render(group.Title))
		lines = append(lines, strings.Split(widget.HelpModel().FullHelpView([][]key.Binding{keys}), "\n")...)
	}
	for _, line := range lines {
		width = max(width, canvas.TextWidth(line))
	}
	return lines[1:], width
}
