package canvas

import (
	"strings"

	"github.com/charmbracelet/x/ansi"
)

// pen is an ink as the escape sequences that turn it on. Each is empty for the terminal's default.
type pen struct{ fg, bg, bold, reverse string }

// paint is an ink with its roles turned into colours.
type paint struct {
	fg, bg                color
	bold, marked, reverse bool
}

func (c *Canvas) paint(i Ink) paint {
	p := paint{fg: c.theme.colors[i.Fg], bg: c.theme.colors[i.Bg], bold: i.Bold, marked: i.Marked, reverse: i.reverse}
	if c.HighContrast {
		p.fg, p.bg = p.fg.highContrast(), p.bg.highContrast()
	}
	return p
}

func (t *Theme) pen(i paint) pen {
	p := pen{fg: t.fg[i.fg], bg: t.bg[i.bg]}
	if i.bold {
		p.bold = t.bold
	}
	if i.reverse || i.marked && t.mono {
		p.reverse = t.reverse
	}
	return p
}

// change writes only what differs in the next pen, since a motion sends its lines again in every frame.
func (p *pen) change(out *strings.Builder, next pen) {
	drops := func(now, then string) bool { return now != "" && then == "" }
	if drops(p.fg, next.fg) || drops(p.bg, next.bg) || drops(p.bold, next.bold) || drops(p.reverse, next.reverse) {
		out.WriteString(ansi.ResetStyle)
		*p = pen{}
	}
	write := func(now, then string) {
		if then != now {
			out.WriteString(then)
		}
	}
	write(p.fg, next.fg)
	write(p.bg, next.bg)
	write(p.bold, next.bold)
	write(p.reverse, next.reverse)
	*p = next
}
