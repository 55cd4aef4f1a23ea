package views

import (
	"fmt"

	"boardwalk/views/internal/canvas"
	"boardwalk/views/internal/role"
	"boardwalk/views/internal/widget"
)

// Run is some words of a caption.
type Run struct {
	Text   string
	Strong bool
}

// Block is a paragraph, an item of a list, a line of code or a table.
type Block struct {
	Runs     []Run
	Marker   string // of a list; the later lines hang under the first
	Tight    bool   // no blank line comes before it
	Verbatim bool   // it keeps its spaces
	Table    *Table // in place of Runs; may be nil
}

// Slide is what a deck adds to the page. On a page with no Scene it is a page of text.
type Slide struct {
	Deck, Title   string
	Number, Count int // from 1
	Caption       []Block
	Fault         string // of a bad scene
	Part          int    // of a text that is too long to show at once, from 0
	Coming        string // what the next click brings, unless that is the next scene
	Away          bool   // the user has left the scene
}

// drawBar draws a title on a bar, with the place in the deck at its end.
func (s *Slide) drawBar(a canvas.Area, title string, parts int) {
	position := widget.Position(int64(s.Number), int64(s.Count))
	switch {
	case s.Part < parts-1:
		position = fmt.Sprintf("more text ▸   %s", position)
	case s.Coming != "" && !s.Away:
		position = fmt.Sprintf("%s ▸   %s", s.Coming, position)
	}
	drawBar(a, title, position)
}

// drawBar draws the one row at the top of the class view.
func drawBar(a canvas.Area, title, end string) {
	ink := canvas.Ink{Fg: role.OnSelection, Bg: role.Selection, Bold: true}
	a.Fill(" ", ink)
	a = a.Inset(1, 0)
	a.Right(0, canvas.Span{Text: end, Ink: ink})
	a.Part(0, 0, a.W-canvas.TextWidth(end)-2, 1).Write(0, 0, canvas.Span{Text: title, Ink: ink})
}

// enlargedTitle sets a title in the large font, and reports whether it can be drawn in a width.
func enlargedTitle(a canvas.Area, title canvas.Span, width int) (canvas.LargeText, bool) {
	large, ok := canvas.Enlarge(title)
	return large, ok && !a.ASCII() && !a.Mono() && large.Width() <= 2*width
}

// drawSlideHead draws the title and the caption of a live scene, and returns the area that is left.
func (p Page) drawSlideHead(a canvas.Area) canvas.Area {
	s := p.Slide
	if s.Away {
		head, rest := a.SplitTop(1)
		s.drawBar(head, "Press 0 to go back to: "+s.Title, 0)
		return rest
	}
	parts := p.slideParts()
	bar, rest := a.SplitTop(1)
	s.drawBar(bar, s.Title, len(parts))
	rows := 0
	if len(parts) > 0 {
		rows = len(parts[0])
		p.typeface().draw(rest.Inset(1, 0), parts[min(s.Part, len(parts)-1)])
	}
	const roomy = 36 // a lower window cannot spare a blank row
	if a.H >= roomy || rows == 0 && !p.Projector {
		rows++
	}
	_, rest = rest.SplitTop(rows)
	return rest
}

// drawHead draws what stands above the scene in the full view, and returns the area that is left.
func (p Page) drawHead(a canvas.Area) canvas.Area {
	if p.Slide != nil && !p.Slide.Away {
		return p.drawSlideHead(a)
	}
	head, rest := a.SplitTop(headRows)
	if p.Slide != nil {
		head = p.drawSlideHead(head)
	}
	p.drawTabs(head.Row(0))
	p.drawWelcome(head.Row(1))
	return rest
}

func (p Page) drawTextPage(a canvas.Area) {
	a.Canvas.HighContrast = p.Projector
	s := p.Slide
	parts := p.slideParts()
	s.drawBar(a.Row(0), s.Title, len(parts))
	lines := parts[min(s.Part, len(parts)-1)]
	face := p.typeface()
	width := canvas.TextWidth(s.Title)
	rows := 0
	for _, part := range parts {
		rows = max(rows, face.rows(len(part)))
		for _, line := range part {
			width = max(width, face.width(line))
		}
	}
	room := a.Part(0, 2, a.W, a.H-5)
	title := canvas.BoldTinted(role.Accent, s.Title)
	large, isLarge := enlargedTitle(a, title, room.W)
	isLarge = isLarge && room.H >= canvas.LargeRows+2+rows
	titleRows := 3
	if isLarge {
		titleRows = canvas.LargeRows + 2
	}
	head, body := room.Centered(canvas.Size{W: room.W, H: titleRows + rows}).SplitTop(titleRows)
	body = body.Centered(canvas.Size{W: width, H: rows})
	if isLarge {
		head.DrawLarge(large, 0, 1, role.None)
	} else {
		head.Centered(canvas.Size{W: width, H: titleRows}).Write(0, 0, title)
	}
	head.Row(titleRows-2).Centered(canvas.Size{W: width, H: 1}).Fill("─", canvas.Ink{Fg: role.Border})
	face.draw(body, lines)
	if p.Notice == "" {
		a.Inset(1, 0).Write(0, a.H-2, canvas.Dim(s.Deck))
	}
	a.Part(1, a.H-3, a.W-2, 2).Paragraph(canvas.Normal(p.Notice))
	widget.DrawKeyLine(a.Row(a.H-1).Inset(1, 0), p.Keys, p.LastKeys)
}
