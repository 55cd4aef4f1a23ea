package views

import (
	"fmt"
	"slices"
	"strings"
)

// Lesson is one page of a lesson. Its text may have lists, **figures** and `code`.
type Lesson struct {
	Title, Text, Link string
	Page              int
}

// lessonRoom is the room for text in a window, above the line that names the link.
func lessonRoom(window Size) Size { return Size{clamp(window.W-6, 1, 84), max(1, window.H-6)} }

// emphasis stands in for the marks round a figure. It has no width, so lines wrap as they will be seen.
const emphasis = "\u200b"

// pages breaks the text between paragraphs where it can.
func (l Lesson) pages(room Size) [][]string {
	pages := [][]string{nil}
	for paragraph := range strings.SplitSeq(strings.NewReplacer("**", emphasis, "`", "").Replace(l.Text), "\n\n") {
		var lines []string
		for line := range strings.SplitSeq(paragraph, "\n") {
			item, listed := strings.CutPrefix(line, "- ")
			if !listed {
				lines = append(lines, wrap(line, room.W)...)
				continue
			}
			bullet := "  - "
			for _, part := range wrap(item, room.W-len(bullet)) {
				lines, bullet = append(lines, bullet+part), "    "
			}
		}
		switch last := &pages[len(pages)-1]; {
		case len(*last) == 0 && len(lines) <= room.H:
			*last = lines
		case len(*last)+1+len(lines) <= room.H:
			*last = slices.Concat(*last, []string{""}, lines)
		default:
			pages = slices.AppendSeq(pages, slices.Chunk(lines, room.H))
		}
	}
	return slices.DeleteFunc(pages, func(page []string) bool { return page == nil })
}

// Pages is how many pages the lesson has in a window.
func (l Lesson) Pages(window Size) int { return len(l.pages(lessonRoom(window))) }

func (l Lesson) drawOver(a area) {
	room := lessonRoom(a.canvas.Size)
	pages, note := l.pages(room), ""
	page := min(l.Page, len(pages)-1)
	if len(pages) > 1 {
		note = fmt.Sprintf("page %d of %d", page+1, len(pages))
	} else {
		room.H = len(pages[0])
	}
	a.fill(" ", ink{})
	inside, figure := a.dialog(l.Title, note, Size{room.W, room.H + 2}), false
	for y, line := range pages[page] {
		x := 0
		for i, part := range strings.Split(line, emphasis) {
			if figure = figure != (i > 0); figure {
				x = inside.write(x, y, loud(accent, part))
			} else {
				x = inside.write(x, y, normal(part))
			}
		}
	}
	inside.write(0, inside.H-1, strong("enter "), tinted(link, "opens "+l.Link))
}
