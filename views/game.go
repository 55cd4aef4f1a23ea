package views

import (
	"boardwalk/views/internal/canvas"
	"boardwalk/views/internal/widget"
)

// drawGame draws the stats of a game over its rules, and returns the room for one more pane.
func drawGame(a canvas.Area, stats []widget.Stat, rules sentence, more int) canvas.Area {
	top, rest := a.SplitTop(len(stats) + widget.PaneMargin.H)
	widget.DrawStats(widget.Pane(top, "This game", ""), stats)
	height := len(canvas.Wrap(rules.text, a.W-widget.PaneMargin.W)) + widget.PaneMargin.H
	if rest.H < height+more+widget.PaneMargin.H {
		height = rest.H
	}
	top, rest = rest.SplitTop(height)
	widget.Pane(top, "How to play", "").Paragraph(rules.spans(canvas.Ink{Fg: canvas.Muted})...)
	return rest
}
