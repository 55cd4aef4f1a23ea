package queensui

import (
	"fmt"
	"strings"

	"boardwalk/model/internal/action"
	"boardwalk/model/internal/dialog"
	"boardwalk/model/internal/place"
	"boardwalk/solver/queens"
	"boardwalk/solver/text"
)

// optionsKey is in the foot line only where the search has options.
func (in *input) optionsKey() action.Action {
	offer := func() { options.Offer(in.Window, "Local search", in) }
	return action.On("o", "options", "start, sideways moves, restarts", offer).HiddenUnless(!in.Algorithm.Complete)
}

func (in *input) askStart() {
	in.Window.Ask(dialog.Prompt{
		Title: "Start",
		Hint: fmt.Sprintf("random, greedy, or any board of size %d: each row's column from 0, "+
			"squares such as a1 c2, or a pasted drawing.", in.Problem.Size),
		Flatten: in.flattenStart,
		Accept:  func(typed string) error { return in.Change(func(p *parser) error { return p.SetStart(typed) }) },
	})
}

// flattenStart puts a board of several lines on one, as its columns.
func (in *input) flattenStart(pasted string) (string, error) {
	if !strings.Contains(strings.TrimSpace(text.Plain(pasted)), "\n") {
		return dialog.JoinLines(pasted), nil
	}
	board, err := queens.ParseBoard(pasted, in.Problem.Size)
	return board.Key(), err
}

// optionsChanged keeps the game in Play, which no search's options touch.
func (in *input) optionsChanged() {
	in.Reset(place.Solve, place.Trace, place.Tree, place.Compare)
}

func (in *input) Parser() *parser { return newParser(place.NewReader(), Part{Setup: in.Setup}) }

// Change also turns to a search that has options, so that the answer is seen to work.
func (in *input) Change(read func(*parser) error) error {
	p := in.Parser()
	if err := read(p); err != nil {
		return err
	}
	in.Setup = p.Setup
	if in.Algorithm.Complete {
		in.Algorithm = queens.HillClimbing
		in.Window.Notice = "Only a local search has these options, so the search is now hill climbing."
	}
	in.optionsChanged()
	return nil
}
