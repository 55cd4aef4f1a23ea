package dialog

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/charmbracelet/bubbles/cursor"
	"github.com/charmbracelet/bubbles/textinput"
	tea "github.com/charmbracelet/bubbletea"

	"boardwalk/model/internal/action"
	"boardwalk/model/internal/input"
	"boardwalk/solver/text"
	"boardwalk/views"
)

// longestAnswer is several times what a 16x16 board needs.
const longestAnswer = 4096

// Prompt asks for text. It stays open until an answer is accepted.
type Prompt struct {
	Title, Hint string
	Accept      func(typed string) error
	Fault       string // what was wrong with the last answer
	Draft       string // that answer, to mend
	Brief       bool   // a refused answer is quicker retyped than mended
	// Flatten puts pasted text on one line; nil joins its lines with spaces.
	Flatten func(pasted string) (string, error)

	window *Window
	input  textinput.Model
}

// Ask opens a prompt.
func (w *Window) Ask(p Prompt) *Prompt {
	p.window = w
	p.input = w.Theme.Input()
	p.input.CharLimit = longestAnswer
	p.input.Cursor.SetMode(cursor.CursorStatic) // a blink would wake an idle app
	p.input.KeyMap.Paste.SetEnabled(false)      // the terminal pastes; Update must not run a clipboard program
	p.input.SetValue(p.Draft)
	p.input.Focus()
	w.Overlay = &p
	return &p
}

// Actions lists the keys that end the prompt. All others go to Edit.
func (p *Prompt) Actions() []action.Action {
	return []action.Action{
		action.On("enter ctrl+j", "accept", "", p.submit).Labelled("enter"),
		action.On("esc", "cancel", "", p.window.Close),
	}
}

func (p *Prompt) submit() {
	p.window.Close() // first, so that Accept may ask the next question
	err := p.Accept(p.input.Value())
	if err == nil {
		return
	}
	p.window.Overlay = p
	p.Fault = text.Sentence(err.Error())
	if p.Brief {
		p.input.Reset()
	}
}

// Edit gives a key or a paste to the text field.
func (p *Prompt) Edit(pressed tea.KeyMsg) {
	if pressed.Paste {
		line, err := p.oneLine(string(pressed.Runes))
		if err != nil {
			p.Fault = text.Sentence(err.Error())
			return
		}
		pressed.Runes = []rune(line)
	}
	p.input.Width = views.PromptWidth(p.window.Size)
	p.input, _ = p.input.Update(pressed)
}

func (p *Prompt) oneLine(pasted string) (string, error) {
	if len(pasted) > input.LongestPaste {
		return "", fmt.Errorf("the pasted text is longer than the limit of %s", text.Bytes(input.LongestPaste))
	}
	line, err := p.flatten(pasted)
	if utf8.RuneCountInString(p.input.Value()+line) > longestAnswer {
		return "", fmt.Errorf("the text is longer than the limit of %s characters", text.Number(longestAnswer))
	}
	return line, err
}

func (p *Prompt) flatten(pasted string) (string, error) {
	if p.Flatten != nil {
		return p.Flatten(pasted)
	}
	return JoinLines(pasted), nil
}

// JoinLines puts pasted text on one line, with single spaces.
func JoinLines(pasted string) string {
	return text.Safe(strings.Join(strings.Fields(text.Plain(pasted)), " "))
}

// View is what the page draws.
func (p *Prompt) View() views.Overlay {
	return views.Prompt{Title: p.Title, Hint: p.Hint, Fault: p.Fault, Input: p.input}
}
