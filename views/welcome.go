package views

import (
	"boardwalk/views/internal/canvas"
	"boardwalk/views/internal/role"
)

// drawWelcome draws the statement, and as much of the invitation as fits beside it.
func (p Page) drawWelcome(a canvas.Area) {
	if p.Overlay != nil {
		return
	}
	const gap = 2
	a = a.Inset(1, 0)
	end := a.Write(0, 0, canvas.Bold(canvas.Shorten(p.Statement, a.W)))
	line := []canvas.Span{canvas.Dim("New here?")}
	for _, k := range p.Invitation {
		item := []canvas.Span{canvas.BoldTinted(role.Accent, "  "+k.Help().Key), canvas.Normal(" " + k.Help().Desc)}
		if end+gap+canvas.SpansWidth(line)+canvas.SpansWidth(item) > a.W {
			break
		}
		line = append(line, item...)
	}
	if len(line) > 1 {
		a.Right(0, line...)
	}
}
