package views

import (
	"boardwalk/views/internal/canvas"
	"boardwalk/views/internal/widget"
)

// drawGameStats draws a pane of stats at the top of an area, and returns the rest.
func drawGameStats(a canvas.Area, stats []widget.Stat) canvas.Area {
	top, rest := a.SplitTop(len(stats) + widget.PaneMargin.H)
	widget.DrawStats(widget.Pane(top, "This game", ""), stats)
	return rest
}

// gameHeight is the rows that drawGame needs in a width.
func gameHeight(stats []widget.Stat, rules sentence, width int) int {
	return len(stats) + widget.PaneMargin.H + rulesHeight(rules, width)
}

func rulesHeight(rules sentence, width int) int {
	return len(canvas.Wrap(rules.text, width-widget.PaneMargin.W)) + widget.PaneMargin.H
}

// drawGame draws the stats of a game over its rules, and returns the room for one more pane.
func drawGame(a canvas.Area, stats []widget.Stat, rules sentence, more int) canvas.Area {
	rest := drawGameStats(a, stats)
	height := rulesHeight(rules, a.W)
	if rest.H < height+more+widget.PaneMargin.H {
		height = rest.H
	}
	top, rest := rest.SplitTop(height)
	widget.Pane(top, "How to play", "").Paragraph(rules.spans(canvas.Ink{Fg: canvas.Muted})...)
	return rest
}
