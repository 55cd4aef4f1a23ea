package player

import (
	"fmt"

	"boardwalk/model/internal/action"
	"boardwalk/model/internal/dialog"
	"boardwalk/solver/search"
	"boardwalk/solver/text"
)

// Keys lists the player's keys. The first two lead the foot line. ListRows
// says how many items a page of the list has, or 0 where no list shows.
func (p *Player) Keys(window *dialog.Window, listRows func() int) []action.Action {
	play := action.On("space", "play", "play or pause", p.Play)
	if p.playing {
		play = action.On("space", "pause", "play or pause", p.Pause)
	}
	step := func(direction int) { p.Move(int64(direction)) }
	page := func(direction int) { step(direction * max(1, listRows())) }
	actions := []action.Action{
		action.OnPair("left right", "step", "back one, forward one", step),
		play,
		action.On("g", "go to", "go to a number", func() { window.Ask(p.positionPrompt()) }),
		action.OnPair("+ - = _", "speed", "faster, slower", func(direction int) { p.changeSpeed(Speed(-direction)) }),
		action.OnPair("up down", "", "move in the list", step).When(p.Listed),
		action.OnPair("pgup pgdown", "", "a page, or one step", page),
		action.OnPair("home end", "", "first, last", p.jumpToEnd),
	}
	for i, a := range actions {
		actions[i] = a.When(p.Usable() && !p.Steered)
	}
	return actions
}

func (p *Player) jumpToEnd(direction int) {
	switch {
	case direction < 0:
		p.Jump(p.First)
	case p.Endless:
		p.Jump(p.Last)
	default:
		p.Jump(search.End)
	}
}

// span is the last position that may be asked for, and the range in words.
func (p *Player) span() (int64, string) {
	if p.Open {
		return search.End, fmt.Sprintf("from %d up", p.First)
	}
	return p.Last, fmt.Sprintf("from %d to %s", p.First, text.Number(p.Last))
}

func (p *Player) positionPrompt() dialog.Prompt {
	accept := func(typed string) error {
		last, span := p.span()
		position, err := text.ParseWhole(typed, p.First, last)
		if err != nil {
			return fmt.Errorf("%w; give a number %s, such as %d", err, span, min(last, 10))
		}
		p.Jump(position)
		return nil
	}
	_, span := p.span()
	return dialog.Prompt{Title: "Go to " + p.Noun, Hint: "A number " + span + ".", Brief: true, Accept: accept}
}
