package views

import (
	"slices"
	"strings"

	"boardwalk/views/internal/canvas"
	"boardwalk/views/internal/role"
)

type textLine = []canvas.Span

func spansOf(runs []Run, ink canvas.Ink) (spans textLine) {
	for _, run := range runs {
		span := canvas.Span{Text: run.Text, Ink: ink}
		if run.Strong {
			span = canvas.BoldTinted(role.Accent, run.Text)
		}
		spans = append(spans, span)
	}
	return spans
}

func (b Block) lines(width int, ink canvas.Ink) []textLine {
	spans := spansOf(b.Runs, ink)
	hang := canvas.TextWidth(b.Marker)
	room := max(width/2, width-hang)
	lines := []textLine{spans}
	switch {
	case b.Table != nil:
		lines = b.Table.lines(room, ink)
	case !b.Verbatim || canvas.SpansWidth(spans) > room:
		lines = canvas.WrapSpans(spans, room)
	}
	marker := b.Marker
	for i, line := range lines {
		lines[i] = slices.Insert(line, 0, canvas.BoldTinted(role.Link, marker))
		marker = strings.Repeat(" ", hang)
	}
	return lines
}

// typeface is how a slide's text is set.
type typeface struct {
	ink     canvas.Ink
	large   bool // for a window whose own letters are too small for the back row
	letters int  // on a large line
}

const largeLinePitch = 2*canvas.LargeRows + 1 // in half rows

// largeLetterWidths are in half cells. The first suits ordinary text, and the last the widest letters.
var largeLetterWidths = []int{5, 6, 8}

// largeTextWindow is the least window in which a page of text has large letters. A picture's caption never has them.
var largeTextWindow = canvas.Size{W: 130, H: 40}

func (p Page) typeface() typeface {
	small := typeface{ink: canvas.Ink{Bold: p.Projector}}
	roomy := p.Size.W >= largeTextWindow.W && p.Size.H >= largeTextWindow.H
	wanted := roomy && !p.Theme.theme.ASCII() && p.Scene == nil && p.Slide.Fault == ""
	if !wanted || slices.ContainsFunc(p.Slide.Caption, Block.inColumns) {
		return small
	}
	halfCells := 2 * (p.Size.W - 4)
	for _, letterWidth := range largeLetterWidths {
		large := typeface{ink: small.ink, large: true, letters: halfCells / letterWidth}
		if large.sets(p.Slide.Caption, halfCells) {
			return large
		}
	}
	return small
}

// inColumns reports whether the block needs letters that are all as wide, which the large ones are not.
func (b Block) inColumns() bool { return b.Verbatim || b.Table != nil }

// sets reports whether a large typeface has every letter of a caption, and fits its lines into a width.
func (f typeface) sets(caption []Block, halfCells int) bool {
	for _, block := range caption {
		for _, line := range block.lines(f.letters, f.ink) {
			if text, hasLetters := canvas.Enlarge(line...); !hasLetters || text.Width() > halfCells {
				return false
			}
		}
	}
	return true
}

// HasLargeLetter reports whether a character can be drawn large. A page of text that has any other is set small.
func HasLargeLetter(r rune) bool { return canvas.HasLarge(r) }

// rows is the height of some lines.
func (f typeface) rows(lines int) int {
	if f.large {
		return (lines*largeLinePitch + 1) / 2
	}
	return lines
}

func (f typeface) width(line textLine) int {
	if f.large {
		text, _ := canvas.Enlarge(line...)
		return (text.Width() + 1) / 2
	}
	return canvas.SpansWidth(line)
}

func (f typeface) draw(a canvas.Area, lines []textLine) {
	for y, line := range lines {
		if !f.large {
			a.Write(0, y, line...)
			continue
		}
		text, _ := canvas.Enlarge(line...)
		a.Part(0, 0, f.width(line), a.H).DrawLarge(text, y*largeLinePitch, 1, role.None)
	}
}

// captionParts sets the caption of a live scene. It has few rows, since the picture comes first.
func (s *Slide) captionParts(window canvas.Size, face typeface) [][]textLine {
	room := canvas.Size{W: window.W - 4, H: max(1, window.H/8)}
	var lines []textLine
	for _, block := range s.Caption {
		lines = append(lines, block.lines(room.W, face.ink)...)
	}
	return slices.Collect(slices.Chunk(lines, room.H))
}

// pageRoom is the letters and lines of a page of text, whose lines are kept short enough to read.
func pageRoom(window canvas.Size, face typeface) canvas.Size {
	const aroundText = 8 // the head, the title with its rule, the notice and the keys
	if face.large {
		rows := window.H - aroundText - canvas.LargeRows
		return canvas.Size{W: face.letters, H: 2 * rows / largeLinePitch}
	}
	return canvas.Size{W: canvas.Clamp(window.W-12, 1, 76), H: max(1, window.H-aroundText)}
}

// pageParts sets a page of text, and breaks it between blocks where it can.
func (s *Slide) pageParts(window canvas.Size, face typeface) (parts [][]textLine) {
	room := pageRoom(window, face)
	var part []textLine
	add := func(lines []textLine, tight bool) {
		if len(part) > 0 && !tight {
			part = append(part, nil)
		}
		if len(part) > 0 && len(part)+len(lines) > room.H {
			parts = append(parts, part[:min(len(part), room.H)])
			part = nil
		}
		for len(lines) > room.H {
			parts = append(parts, lines[:room.H])
			lines = lines[room.H:]
		}
		part = append(part, lines...)
	}
	if s.Fault != "" {
		add(canvas.WrapSpans(textLine{canvas.BoldTinted(role.Bad, s.Fault)}, room.W), false)
	}
	for _, block := range s.Caption {
		add(block.lines(room.W, face.ink), block.Tight || face.large)
	}
	return append(parts, part)
}

func (p Page) slideParts() [][]textLine {
	if p.Scene == nil {
		return p.Slide.pageParts(canvas.Size(p.Size), p.typeface())
	}
	return p.Slide.captionParts(canvas.Size(p.Size), p.typeface())
}

// SlideParts is how many clicks it takes to show all of the slide's text.
func (p Page) SlideParts() int { return max(1, len(p.slideParts())) }
