package views

import (
	"strings"

	"boardwalk/views/internal/canvas"
	"boardwalk/views/internal/role"
	"boardwalk/views/internal/scene"
	"boardwalk/views/internal/widget"
)

// drawTitle names the screen on a bar, where no lecture gives it a title, and returns the area that is left.
func (p Page) drawTitle(a canvas.Area) canvas.Area {
	bar, rest := a.SplitTop(1)
	title := ""
	if len(p.Puzzles.Names) > 0 && len(p.Modes.Names) > 0 {
		title = p.Puzzles.Names[p.Puzzles.Current] + ": " + p.Modes.Names[p.Modes.Current]
	}
	drawBar(bar, title, "")
	return rest
}

// drawProjector draws what is being taught as large as it goes, over the sentence and one line of keys.
func (p Page) drawProjector(a canvas.Area) {
	a.Canvas.HighContrast = true
	if above, foot := a.SplitTop(a.H - 1); p.drawVote(above) {
		p.drawKeys(foot.Inset(1, 0))
		return
	}
	body, foot := a.SplitTop(a.H - sentenceRows - 1)
	p.drawBody(body)
	words, last := foot.SplitTop(sentenceRows)
	p.drawProjectedSentence(words)
	last = last.Inset(1, 0)
	if p.Overlay == nil && p.Scrubber != nil {
		label := widget.Scrubber(*p.Scrubber).Label()
		last.Right(0, canvas.Bold(label))
		last, _ = last.SplitLeft(last.W-canvas.TextWidth(label)-2, 0)
	}
	if traced, ok := p.Scene.body().(scene.Traced); ok && p.Overlay == nil {
		const keyRoom = 32
		name := firstClauses(traced.Search(), last.W-keyRoom)
		last.Right(0, canvas.BoldTinted(role.Link, name))
		last, _ = last.SplitLeft(last.W-canvas.TextWidth(name)-2, 0)
	}
	p.drawKeys(last)
}

func (p Page) drawProjectedSentence(a canvas.Area) {
	lines := canvas.WrapSpans(p.sentence().Spans(canvas.Ink{Bold: true}), a.W)
	lines = lines[:min(a.H, len(lines))]
	for y, line := range lines {
		a.Center((a.H-len(lines)+1)/2+y, line...)
	}
}

// firstClauses drops the last parts of a list until it fits a width.
func firstClauses(list string, width int) string {
	for canvas.TextWidth(list) > max(0, width) {
		list = list[:max(0, strings.LastIndex(list, ", "))]
	}
	return list
}
