package model

import (
	"fmt"
	"strings"

	"github.com/charmbracelet/bubbles/cursor"
	"github.com/charmbracelet/bubbles/textinput"
	tea "github.com/charmbracelet/bubbletea"

	"boardwalk/solver/text"
	"boardwalk/views"
)

// longestAnswer is several times what a 16x16 board needs.
const longestAnswer = 4096

// prompt is the one way to ask for text. It stays open until an answer is accepted.
type prompt struct {
	title, hint string
	accept      func(typed string) error
	brief       bool // a refused answer is quicker retyped than mended
	// flatten puts pasted text on one line; nil joins its lines with spaces.
	flatten func(pasted string) (string, error)

	host  *host
	input textinput.Model
	fault string
}

func (h *host) ask(p prompt) *prompt {
	p.host, p.input = h, h.theme.Input()
	p.input.CharLimit = longestAnswer
	p.input.Cursor.SetMode(cursor.CursorStatic) // a blink would wake an idle app
	p.input.KeyMap.Paste.SetEnabled(false)      // the terminal pastes; Update must not run a clipboard program
	p.input.Focus()
	h.overlay = &p
	return &p
}

func (p *prompt) actions() []action {
	return []action{
		on("enter ctrl+j", "accept", "", p.submit).labelled("enter"),
		on("esc", "cancel", "", func() { p.host.overlay = nil }),
	}
}

func (p *prompt) submit() {
	if err := p.accept(p.input.Value()); err != nil {
		if p.fault = text.Sentence(err.Error()); p.brief {
			p.input.Reset()
		}
		return
	}
	p.host.overlay = nil
}

func (p *prompt) edit(pressed tea.KeyMsg) {
	if pressed.Paste {
		line, err := p.oneLine(string(pressed.Runes))
		if err != nil {
			p.fault = text.Sentence(err.Error())
			return
		}
		pressed.Runes = []rune(line)
	}
	p.input.Width = views.PromptWidth(p.host.size)
	p.input, _ = p.input.Update(pressed)
}

func (p *prompt) oneLine(pasted string) (string, error) {
	switch {
	case len(pasted) > longestAnswer:
		return "", fmt.Errorf("the pasted text is longer than the limit of %s bytes", text.Number(longestAnswer))
	case p.flatten != nil:
		return p.flatten(pasted)
	}
	return joinLines(pasted), nil
}

func joinLines(pasted string) string {
	return text.Safe(strings.Join(strings.Fields(text.Plain(pasted)), " "))
}

func (p *prompt) view() views.Overlay {
	return views.Prompt{Title: p.title, Hint: p.hint, Fault: p.fault, Input: p.input}
}
