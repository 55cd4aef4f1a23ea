package views

import (
	"fmt"
	"slices"
	"strings"

	"boardwalk/views/internal/canvas"
	"boardwalk/views/internal/role"
	"boardwalk/views/internal/widget"
)

// Lesson is one page of a lesson. Its text may have lists, **figures** and `code`.
type Lesson struct {
	Title, Text, Link string
	Page              int
}

// lessonRoom is the room for text in a window, above the line that names the link.
func lessonRoom(window canvas.Size) canvas.Size {
	return canvas.Size{W: canvas.Clamp(window.W-6, 1, 84), H: max(1, window.H-6)}
}

// emphasis stands in for the marks round a figure. It has no width, so lines wrap as they will be seen.
const emphasis = "\u200b"

// pages breaks the text between paragraphs where it can.
func (l Lesson) pages(room canvas.Size) [][]string {
	pages := [][]string{nil}
	marked := strings.NewReplacer("**", emphasis, "`", "").Replace(l.Text)
	for paragraph := range strings.SplitSeq(marked, "\n\n") {
		var lines []string
		for line := range strings.SplitSeq(paragraph, "\n") {
			item, listed := strings.CutPrefix(line, "- ")
			if !listed {
				lines = append(lines, canvas.Wrap(line, room.W)...)
				continue
			}
			bullet := "  - "
			for _, part := range canvas.Wrap(item, room.W-len(bullet)) {
				lines = append(lines, bullet+part)
				bullet = "    "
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
func (l Lesson) Pages(window Size) int { return len(l.pages(lessonRoom(canvas.Size(window)))) }

func (l Lesson) drawOver(a canvas.Area) {
	room := lessonRoom(a.Canvas.Size)
	pages := l.pages(room)
	page := min(l.Page, len(pages)-1)
	note := ""
	if len(pages) > 1 {
		note = fmt.Sprintf("page %d of %d", page+1, len(pages))
	} else {
		room.H = len(pages[0])
	}
	a.Fill(" ", canvas.Ink{})
	inside := widget.Dialog(a, l.Title, note, canvas.Size{W: room.W, H: room.H + 2})
	emphasised := false
	for y, line := range pages[page] {
		x := 0
		for i, part := range strings.Split(line, emphasis) {
			if i > 0 {
				emphasised = !emphasised
			}
			if emphasised {
				x = inside.Write(x, y, canvas.BoldTinted(role.Accent, part))
			} else {
				x = inside.Write(x, y, canvas.Normal(part))
			}
		}
	}
	inside.Write(0, inside.H-1, canvas.Bold("enter "), canvas.Tinted(role.Link, "opens "+l.Link))
}
