package views

import "github.com/charmbracelet/bubbles/textinput"

// dialog clears a box with room for the given inside, and returns that inside.
func (a area) dialog(title, note string, inside Size) area {
	box := a.centered(Size{inside.W + paneChrome.W, inside.H + paneChrome.H})
	// Slivers of the scene round the box would be only noise.
	if a.W-box.W < 40 {
		a.fill(" ", ink{})
	}
	a.part(box.x-a.x-2, box.y-a.y-1, box.W+4, box.H+2).fill(" ", ink{})
	return box.pane(title, note)
}

// Prompt asks for one line of text.
type Prompt struct {
	Title, Hint string
	Fault       string // what was wrong with the last answer
	Input       textinput.Model
}

// PromptWidth is the room for typing in a window of the given size.
func PromptWidth(window Size) int { return clamp(window.W-12, 8, 68) }

func (p Prompt) drawOver(a area) {
	width := PromptWidth(a.canvas.Size) + 4
	hint, fault := wrap(p.Hint, width), wrap(p.Fault, width)
	rows := 2 + len(hint)
	if len(fault) > 0 {
		rows += len(fault) + 1
	}
	inside := a.dialog(p.Title, "", Size{width, rows})
	inside.drawInput(p.Input)
	_, rest := inside.splitTop(2)
	if len(fault) > 0 {
		_, rest = rest.splitTop(1 + rest.paragraph(p.Fault, ink{fg: bad, bold: true}))
	}
	rest.paragraph(p.Hint, ink{fg: muted})
}

// Choice is one row of a Menu.
type Choice struct{ Name, Detail string }

// Menu offers a list to pick from.
type Menu struct {
	Title   string
	Choices []Choice
	Current int
}

func (m Menu) drawOver(a area) {
	names, details := 0, 0
	for _, choice := range m.Choices {
		names, details = max(names, textWidth(choice.Name)), max(details, textWidth(choice.Detail))
	}
	width := max(names+columnGap+details, textWidth(m.Title)+4, 30)
	inside := a.dialog(m.Title, "", Size{width, len(m.Choices)})
	list{last: int64(len(m.Choices) - 1), current: int64(m.Current), pick: SpotChoice, item: func(n int64) [][]span {
		choice := m.Choices[n]
		if width > inside.W {
			return oneLine(strong(choice.Name))
		}
		return oneLine(strong(padRight(choice.Name, names+columnGap)), dim(choice.Detail))
	}}.draw(inside)
}
