package views

import (
	"io"
	"strconv"
	"strings"

	"github.com/charmbracelet/bubbles/textinput"
	"github.com/charmbracelet/lipgloss"
	"github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/cellbuf"
	"github.com/muesli/termenv"
)

// A Bubbles component draws itself as a string with escape sequences. It is given
// styles whose colour numbers stand for roles, so that the string can be read back
// into ordinary cells, which the theme then colours like any others.

// firstRoleNumber is past the 16 basic colours, which have sequences of their own.
const firstRoleNumber = 16

// roleProfile is the colour profile in which a component must write a role's number.
const roleProfile = termenv.ANSI256

var roleRenderer = func() *lipgloss.Renderer {
	renderer := lipgloss.NewRenderer(io.Discard)
	renderer.SetColorProfile(roleProfile)
	return renderer
}()

// roleNumber is the colour to give a component, for a role.
func roleNumber(role color) string { return strconv.Itoa(firstRoleNumber + int(role)) }

// roleStyle is the style to give a component, for a role.
func roleStyle(role color) lipgloss.Style {
	return roleRenderer.NewStyle().Foreground(lipgloss.Color(roleNumber(role)))
}

// embed draws one line of a component whose colours come from RoleStyle or RoleNumber.
func (a area) embed(x, y int, rendered string) {
	var style cellbuf.Style
	var parser ansi.Parser
	parser.SetParamsSize(32)
	for rendered != "" {
		end := strings.IndexByte(rendered, ansi.ESC)
		if end < 0 {
			end = len(rendered)
		}
		x = a.write(x, y, span{rendered[:end], inkOf(style)})
		sequence, _, length, _ := ansi.DecodeSequence(rendered[end:], ansi.NormalState, &parser)
		if ansi.HasCsiPrefix(sequence) && parser.Command() == 'm' {
			cellbuf.ReadStyle(parser.Params(), &style)
		}
		rendered = rendered[end+length:]
	}
}

func inkOf(style cellbuf.Style) ink {
	i := ink{bold: style.Attrs.Contains(cellbuf.BoldAttr), reverse: style.Attrs.Contains(cellbuf.ReverseAttr)}
	number, _ := style.Fg.(ansi.IndexedColor)
	if role := color(number) - firstRoleNumber; role < colorCount {
		i.fg = role
	}
	return i
}

// drawInput draws a text field on the area's first row.
func (a area) drawInput(input textinput.Model) {
	a.embed(0, 0, styledInput(input, roleStyle).View())
}

func styledInput(input textinput.Model, style func(color) lipgloss.Style) textinput.Model {
	input.PromptStyle = style(accent).Bold(true)
	input.TextStyle = style(bare).Bold(true)
	input.Cursor.Style = style(bare)
	input.Cursor.TextStyle = style(bare)
	return input
}
