package canvas

import (
	"strings"

	"github.com/charmbracelet/x/ansi"
)

// pen is an ink as the escape sequences that turn it on. Each is empty for the terminal's default.
type pen struct{ fg, bg, bold, reverse string }

func (t *Theme) pen(i Ink) pen {
	p := pen{fg: t.fg[i.Fg], bg: t.bg[i.Bg]}
	if i.Bold {
		p.bold = t.bold
	}
	if i.reverse || i.Marked && t.mono {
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
