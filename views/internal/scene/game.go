package scene

import (
	"boardwalk/views/internal/canvas"
	"boardwalk/views/internal/role"
	"boardwalk/views/internal/widget"
)

// DrawGameStats draws a pane of stats at the top of an area, and returns the rest.
func DrawGameStats(a canvas.Area, stats []widget.Stat) canvas.Area {
	top, rest := a.SplitTop(len(stats) + widget.PaneMargin.H)
	widget.DrawStats(widget.Pane(top, "This game", ""), stats)
	return rest
}

// GameHeight is the rows that drawGame needs in a width.
func GameHeight(stats []widget.Stat, rules Sentence, width int) int {
	return len(stats) + widget.PaneMargin.H + rulesHeight(rules, width)
}

func rulesHeight(rules Sentence, width int) int {
	return len(canvas.Wrap(rules.Text, width-widget.PaneMargin.W)) + widget.PaneMargin.H
}

// DrawGame draws the stats of a game over its rules, and returns the room for one more pane.
func DrawGame(a canvas.Area, stats []widget.Stat, rules Sentence, more int) canvas.Area {
	rest := DrawGameStats(a, stats)
	height := rulesHeight(rules, a.W)
	if rest.H < height+more+widget.PaneMargin.H {
		height = rest.H
	}
	top, rest := rest.SplitTop(height)
	widget.Pane(top, "How to play", "").Paragraph(rules.Spans(canvas.Ink{Fg: role.Muted})...)
	return rest
}
