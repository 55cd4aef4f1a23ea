package views

import (
	"github.com/charmbracelet/bubbles/textinput"

	"boardwalk/views/internal/canvas"
	"boardwalk/views/internal/role"
	"boardwalk/views/internal/widget"
)

// Prompt asks for one line of text.
type Prompt struct {
	Title, Hint string
	Fault       string // what was wrong with the last answer
	Input       textinput.Model
}

// PromptWidth is the room for typing in a window of the given size.
func PromptWidth(window Size) int { return canvas.Clamp(window.W-12, 8, 68) }

func (p Prompt) drawOver(a canvas.Area) {
	width := PromptWidth(Size(a.Canvas.Size)) + 4
	hint, fault := canvas.Wrap(p.Hint, width), canvas.Wrap(p.Fault, width)
	rows := 2 + len(hint)
	if len(fault) > 0 {
		rows += len(fault) + 1
	}
	inside := widget.Dialog(a, p.Title, "", canvas.Size{W: width, H: rows})
	inside.DrawInput(p.Input)
	_, rest := inside.SplitTop(2)
	if len(fault) > 0 {
		used := rest.Paragraph(canvas.BoldTinted(role.Bad, p.Fault))
		_, rest = rest.SplitTop(used + 1)
	}
	rest.Paragraph(canvas.Dim(p.Hint))
}
