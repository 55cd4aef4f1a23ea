package views

import "cmp"

// wideScene is a scene whose spotlight needs the window's whole width.
type wideScene interface{ wide() }

// question returns the scene's open question, or nil.
func (p Page) question() *Quiz {
	if asking, ok := p.Scene.(interface{ question() *Quiz }); ok {
		return asking.question()
	}
	return nil
}

// drawProjector draws only the board, the main figures and the sentence.
func (p Page) drawProjector(a area) {
	a.canvas.stark = true
	body, foot := a.splitTop(a.H - sentenceRows - 1)
	figures, scale := p.Scene.headline(), max(1, body.H/20)
	_, wide := p.Scene.(wideScene)
	var side area
	switch quiz := p.question(); {
	case quiz != nil:
		body, side = body.splitLeft(max(0, body.W-sideWidth-1), 1)
		quiz.draw(side.centered(Size{side.W, quizRows}))
	case len(figures) == 0:
	case !wide && body.W-2*body.H >= 30*scale && body.H >= 5*len(figures) && !a.ascii():
		body, side = body.splitLeft(body.W-30*scale, 2)
		drawLargeFigures(side, figures, scale)
	default:
		side, body = body.splitTop(1)
		var line []span
		for _, f := range figures {
			line = append(line, normal("  "+f.label+" "), loud(f.color, f.value))
		}
		side.center(0, line...)
	}
	p.Scene.spotlight(body)
	lines := wrap(cmp.Or(p.Notice, p.Scene.sentence()), foot.W)
	lines = lines[:min(sentenceRows, len(lines))]
	for y, line := range lines {
		foot.center(sentenceRows-len(lines)+y, emphasised(line, ink{bold: true})...)
	}
	last := foot.row(sentenceRows)
	if p.Overlay == nil && p.Scrubber != nil {
		last.right(0, strong(p.Scrubber.label()))
		last, _ = last.splitLeft(last.W-textWidth(p.Scrubber.label())-2, 0)
	}
	last.keyLine(p.Keys, p.LastKeys)
}

func drawLargeFigures(a area, figures []figure, scale int) {
	rows := 3*scale + 2
	a = a.centered(Size{a.W, rows*len(figures) - 1})
	for i, f := range figures {
		a.write(0, i*rows, strong(f.label))
		dot, digits := Size{2 * scale, scale}, a.part(0, i*rows+1, a.W, rows-2)
		for dot.W > 1 && (4*len(f.value)-1)*dot.W > 2*a.W {
			dot.W--
		}
		box := Size{(4*len(f.value) - 1) * dot.W, 2 * digits.H}
		if box.W > 2*a.W || !isNumber(f.value) {
			digits.write(0, 0, loud(f.color, f.value))
			continue
		}
		digits.paint(func(x, y int) color {
			if digitsAt(f.value, dot, box, x, y) {
				return cmp.Or(f.color, link)
			}
			return bare
		})
	}
}
