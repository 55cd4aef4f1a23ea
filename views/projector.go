package views

import (
	"cmp"

	"boardwalk/views/internal/canvas"
	"boardwalk/views/internal/widget"
)

// wideScene is a scene whose projected picture needs the window's whole width.
type wideScene interface{ wide() }

// question returns the scene's open question, or nil.
func (p Page) question() *Quiz {
	if asking, ok := p.Scene.(interface{ question() *Quiz }); ok {
		return asking.question()
	}
	return nil
}

// drawProjector draws only the board, the main stats and the sentence.
func (p Page) drawProjector(a canvas.Area) {
	a.Canvas.HighContrast = true
	body, foot := a.SplitTop(a.H - sentenceRows - 1)
	stats := p.Scene.headline()
	scale := max(1, body.H/20)
	_, wide := p.Scene.(wideScene)
	var side canvas.Area
	switch quiz := p.question(); {
	case quiz != nil:
		body, side = body.SplitLeft(max(0, body.W-sideWidth-1), 1)
		quiz.draw(side.Centered(canvas.Size{W: side.W, H: quizRows}))
	case len(stats) == 0:
	case !wide && body.W-2*body.H >= 30*scale && body.H >= 5*len(stats) && !a.ASCII():
		body, side = body.SplitLeft(body.W-30*scale, 2)
		drawLargeStats(side, stats, scale)
	default:
		side, body = body.SplitTop(1)
		var line []canvas.Span
		for _, stat := range stats {
			line = append(line, canvas.Normal("  "+stat.Label+" "), canvas.BoldTinted(stat.Color, stat.Value))
		}
		side.Center(0, line...)
	}
	p.Scene.drawProjected(body)
	lines := canvas.WrapSpans(p.sentence().spans(canvas.Ink{Bold: true}), foot.W)
	lines = lines[:min(sentenceRows, len(lines))]
	for y, line := range lines {
		foot.Center(sentenceRows-len(lines)+y, line...)
	}
	last := foot.Row(sentenceRows)
	if p.Overlay == nil && p.Scrubber != nil {
		label := widget.Scrubber(*p.Scrubber).Label()
		last.Right(0, canvas.Bold(label))
		last, _ = last.SplitLeft(last.W-canvas.TextWidth(label)-2, 0)
	}
	widget.DrawKeyLine(last, p.Keys, p.LastKeys)
}

func drawLargeStats(a canvas.Area, stats []widget.Stat, scale int) {
	rows := 3*scale + 2
	a = a.Centered(canvas.Size{W: a.W, H: rows*len(stats) - 1})
	for i, stat := range stats {
		a.Write(0, i*rows, canvas.Bold(stat.Label))
		dot := canvas.Size{W: 2 * scale, H: scale}
		digits := a.Part(0, i*rows+1, a.W, rows-2)
		for dot.W > 1 && (4*len(stat.Value)-1)*dot.W > 2*a.W {
			dot.W--
		}
		box := canvas.Size{W: (4*len(stat.Value) - 1) * dot.W, H: 2 * digits.H}
		if box.W > 2*a.W || !canvas.IsNumber(stat.Value) {
			digits.Write(0, 0, canvas.BoldTinted(stat.Color, stat.Value))
			continue
		}
		digits.Paint(func(x, y int) canvas.Color {
			if canvas.DigitsAt(stat.Value, dot, box, x, y) {
				return cmp.Or(stat.Color, canvas.Link)
			}
			return canvas.NoColor
		})
	}
}
