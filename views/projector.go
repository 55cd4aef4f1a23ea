package views

import (
	"boardwalk/views/internal/canvas"
	"boardwalk/views/internal/widget"
)

// factual is a scene with a square picture, in which a few values are what is being taught.
type factual interface{ facts() []widget.Stat }

// question returns the scene's open question, or nil.
func (p Page) question() *Quiz {
	if asking, ok := p.Scene.(interface{ question() *Quiz }); ok {
		return asking.question()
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
	switch scene, hasFacts := p.Scene.(factual); {
	case hasFacts:
		body = besideFacts(body, scene.facts())
	case len(p.Scene.headline()) > 0:
		var top canvas.Area
		top, body = body.SplitTop(1)
		drawStatsLine(top, p.Scene.headline())
	}
	if quiz := p.question(); quiz != nil {
		var side canvas.Area
		body, side = body.SplitLeft(max(0, body.W-sideWidth-1), 1)
		quiz.draw(side.Centered(canvas.Size{W: side.W, H: quizRows}))
	}
	p.Scene.drawProjected(body)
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
	spans := p.sentence().spans(canvas.Ink{Bold: true})
	if _, below := a.SplitTop(1); below.LargeParagraph(spans...) {
		return
	}
	lines := canvas.WrapSpans(spans, a.W)
	lines = lines[:min(a.H, len(lines))]
	for y, line := range lines {
		a.Center((a.H-len(lines)+1)/2+y, line...)
	}
}

// besideFacts draws a few values large, each under its label, and returns the room for a square picture beside them.
func besideFacts(a canvas.Area, facts []widget.Stat) canvas.Area {
	const leastWidth = 24
	picture, side := a.SplitLeft(min(2*a.H+4, a.W-leastWidth), 2)
	if len(facts) == 0 || picture.W < a.H {
		return a
	}
	rows := min(side.H/len(facts), 3*canvas.LargeRows+2)
	side = side.Centered(canvas.Size{W: side.W, H: rows * len(facts)})
	for i, fact := range facts {
		label, value := side.Part(0, i*rows, side.W, rows-1).SplitTop(1)
		label.Center(0, canvas.Bold(fact.Label))
		if value.H < canvas.LargeRows {
			value, _ = value.SplitTop(1)
		}
		value.CenterLarge(canvas.NoColor, canvas.Tinted(fact.Color, fact.Value))
	}
	return picture
}
