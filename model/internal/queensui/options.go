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
	return action.On("o", "options", "start, sideways moves, restarts", in.offerOptions).
		HiddenUnless(!in.Algorithm.Complete)
}

func (in *input) offerOptions() {
	in.Window.Offer("Local search", 0, func() []dialog.Choice {
		sideways := text.Count(in.Problem.Sideways, "move") + " in a row, in hill climbing"
		return []dialog.Choice{
			dialog.Choose("Start", text.Shorten(in.Start()), in.askStart),
			dialog.Choose("Sideways", sideways, in.askSideways),
			dialog.Choose("Restarts", strings.ReplaceAll(in.Restarts(), "-", " "), in.askRestarts),
		}
	})
}

func (in *input) askStart() {
	in.askOption(in.SetStart, dialog.Prompt{
		Title: "Start",
		Hint: fmt.Sprintf("random, greedy, or any board of size %d: each row's column from 0, "+
			"squares such as a1 c2, or a pasted drawing.", in.Problem.Size),
		Flatten: in.flattenStart,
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

func (in *input) askSideways() {
	in.askOption(in.SetSideways, dialog.Prompt{
		Title: "Sideways moves",
		Hint:  "How many moves in a row hill climbing may make that leave h as it is, such as 100.",
		Brief: true,
	})
}

func (in *input) askRestarts() {
	in.askOption(in.SetRestarts, dialog.Prompt{
		Title: "Restarts",
		Hint:  `How often a local search may begin again: 0 for never, or "until solved".`,
		Brief: true,
	})
}

// optionsChanged keeps the game in Play, which no search's options touch.
func (in *input) optionsChanged() {
	in.Reset(place.Solve, place.Trace, place.Tree, place.Compare)
}

// askOption also turns to a search that has options, so that the answer is seen to work.
func (in *input) askOption(set func(typed string) error, prompt dialog.Prompt) {
	prompt.Accept = func(typed string) error {
		if err := set(typed); err != nil {
			return err
		}
		if in.Algorithm.Complete {
			in.Algorithm = queens.HillClimbing
			in.Window.Notice = "Only a local search has these options, so the search is now hill climbing."
		}
		in.optionsChanged()
		return nil
	}
	in.Window.Ask(prompt)
}
