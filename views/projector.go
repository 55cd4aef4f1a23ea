package views

import (
	"boardwalk/views/internal/canvas"
	"boardwalk/views/internal/scene"
	"boardwalk/views/internal/widget"
)

// question returns the scene's open question, or nil.
func (p Page) question() *scene.Quiz {
	if asking, ok := p.Scene.body().(scene.Asker); ok {
		return asking.Question()
	}
	return nil
}

// largeSentenceWindow is the least window whose picture can spare the rows for a large sentence.
var largeSentenceWindow = canvas.Size{W: 130, H: 40}

// drawProjector draws what is being taught as large as it goes, between a line of counters and the sentence.
func (p Page) drawProjector(a canvas.Area) {
	a.Canvas.HighContrast = true
	rows := sentenceRows
	if a.W >= largeSentenceWindow.W && a.H >= largeSentenceWindow.H && !a.ASCII() {
		rows = canvas.LargeParagraphRows + 1
	}
	body, foot := a.SplitTop(a.H - rows - 1)
	switch factual, hasFacts := p.Scene.body().(scene.Factual); {
	case hasFacts:
		body = scene.BesideFacts(body, factual.Facts())
	case len(p.Scene.body().Headline()) > 0:
		var top canvas.Area
		top, body = body.SplitTop(1)
		drawStatsLine(top, p.Scene.body().Headline())
	}
	if quiz := p.question(); quiz != nil {
		var side canvas.Area
		body, side = body.SplitLeft(max(0, body.W-scene.SideWidth-1), 1)
		scene.DrawQuiz(side.Centered(canvas.Size{W: side.W, H: scene.QuizRows}), *quiz)
	}
	p.Scene.body().DrawProjected(body)
	words, last := foot.SplitTop(rows)
	p.drawProjectedSentence(words)
	if p.Overlay == nil && p.Scrubber != nil {
		label := widget.Scrubber(*p.Scrubber).Label()
		last.Right(0, canvas.Bold(label))
		last, _ = last.SplitLeft(last.W-canvas.TextWidth(label)-2, 0)
	}
	p.drawKeys(last)
}

// drawStatsLine leaves out the last stats if there is no room for all.
func drawStatsLine(a canvas.Area, stats []widget.Stat) {
	var line []canvas.Span
	width := 0
	for _, stat := range stats {
		width += canvas.TextWidth(stat.Label+stat.Value) + 4
		if width > a.W && line != nil {
			break
		}
		line = append(line, canvas.Normal(" "+stat.Label+" "), canvas.BoldTinted(stat.Color, stat.Value+"  "))
	}
	a.Center(0, line...)
}

func (p Page) drawProjectedSentence(a canvas.Area) {
	spans := p.sentence().Spans(canvas.Ink{Bold: true})
	if _, below := a.SplitTop(1); below.LargeParagraph(spans...) {
		return
	}
	lines := canvas.WrapSpans(spans, a.W)
	lines = lines[:min(a.H, len(lines))]
	for y, line := range lines {
		a.Center((a.H-len(lines)+1)/2+y, line...)
	}
}
