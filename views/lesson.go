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
	OtherLink         string // a second screen that it opens, or ""
	Next              string // the title of what follows it, or ""
}

// links are the lines under the text that name what a key opens.
func (l Lesson) links() [][]canvas.Span {
	line := func(key, link string) []canvas.Span {
		return []canvas.Span{canvas.Bold(key), canvas.Tinted(role.Link, " opens "+link)}
	}
	if l.OtherLink == "" {
		return [][]canvas.Span{line("enter", l.Link)}
	}
	return [][]canvas.Span{line("enter", l.Link), line("o    ", l.OtherLink)}
}

// room is the room for text in a window, above the links.
func (l Lesson) room(window canvas.Size) canvas.Size {
	return canvas.Size{W: canvas.Clamp(window.W-6, 1, 84), H: max(1, window.H-5-len(l.links()))}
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
func (l Lesson) Pages(window Size) int { return len(l.pages(l.room(canvas.Size(window)))) }

func (l Lesson) drawOver(a canvas.Area) {
	room := l.room(a.Canvas.Size)
	pages := l.pages(room)
	page := min(l.Page, len(pages)-1)
	note := ""
	if len(pages) > 1 {
		note = fmt.Sprintf("page %d of %d", page+1, len(pages))
	} else {
		room.H = len(pages[0])
	}
	a.Fill(" ", canvas.Ink{})
	links := l.links()
	size := canvas.Size{W: room.W, H: room.H + 1 + len(links)}
	inside := widget.Dialog(a, l.Title, note, size)
	switch {
	case page < len(pages)-1:
		widget.DialogFoot(a, size, "→ more")
	case l.Next != "":
		widget.DialogFoot(a, size, "→ next: "+l.Next)
	}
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
	for i, link := range links {
		inside.Write(0, inside.H-len(links)+i, link...)
	}
}
