package canvas

import (
	"io"
	"strconv"
	"strings"

	"github.com/charmbracelet/bubbles/textinput"
	"github.com/charmbracelet/lipgloss"
	"github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/cellbuf"
	"github.com/muesli/termenv"

	"boardwalk/views/internal/role"
)

// A Bubbles component draws itself as a string with escape sequences. It is given styles whose
// colour numbers stand for roles, so that the string can be read back into ordinary cells, which
// the theme then colours like any others.

// firstRoleNumber is past the 16 basic colours, which have sequences of their own.
const firstRoleNumber = 16

// RoleProfile is the colour profile in which a component must write a role's number.
const RoleProfile = termenv.ANSI256

var roleRenderer = func() *lipgloss.Renderer {
	renderer := lipgloss.NewRenderer(io.Discard)
	renderer.SetColorProfile(RoleProfile)
	return renderer
}()

// RoleNumber is the colour to give a component, for a role.
func RoleNumber(role role.Role) string { return strconv.Itoa(firstRoleNumber + int(role)) }

// RoleStyle is the style to give a component, for a role.
func RoleStyle(role role.Role) lipgloss.Style {
	return roleRenderer.NewStyle().Foreground(lipgloss.Color(RoleNumber(role)))
}

// Embed draws one line of a component whose colours come from RoleStyle or RoleNumber.
func (a Area) Embed(x, y int, rendered string) {
	var style cellbuf.Style
	var parser ansi.Parser
	parser.SetParamsSize(32)
	for rendered != "" {
		end := strings.IndexByte(rendered, ansi.ESC)
		if end < 0 {
			end = len(rendered)
		}
		x = a.Write(x, y, Span{rendered[:end], inkOf(style)})
		sequence, _, length, _ := ansi.DecodeSequence(rendered[end:], ansi.NormalState, &parser)
		if ansi.HasCsiPrefix(sequence) && parser.Command() == 'm' {
			cellbuf.ReadStyle(parser.Params(), &style)
		}
		rendered = rendered[end+length:]
	}
}

func inkOf(style cellbuf.Style) Ink {
	i := Ink{Bold: style.Attrs.Contains(cellbuf.BoldAttr), reverse: style.Attrs.Contains(cellbuf.ReverseAttr)}
	number, _ := style.Fg.(ansi.IndexedColor)
	if r := role.Role(number) - firstRoleNumber; r < role.Count {
		i.Fg = r
	}
	return i
}

// DrawInput draws a text field on the area's first row.
func (a Area) DrawInput(input textinput.Model) {
	a.Embed(0, 0, styledInput(input, RoleStyle).View())
}

func styledInput(input textinput.Model, style func(role.Role) lipgloss.Style) textinput.Model {
	input.PromptStyle = style(role.Accent).Bold(true)
	input.TextStyle = style(role.None).Bold(true)
	input.Cursor.Style = style(role.None)
	input.Cursor.TextStyle = style(role.None)
	return input
}
