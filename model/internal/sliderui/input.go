package sliderui

import (
	"cmp"
	"strings"

	"boardwalk/model/internal/action"
	"boardwalk/model/internal/dialog"
	"boardwalk/model/internal/place"
	"boardwalk/model/internal/runner"
	"boardwalk/model/internal/screen"
	"boardwalk/solver/search"
	"boardwalk/solver/slider"
	"boardwalk/solver/text"
	"boardwalk/views/plain"
)

// input is what the Slider screens share.
type input struct {
	*screen.Puzzle
	Setup
	random        *search.Random
	explainH      bool
	truth         bool       // Compare sets h against the truth
	findingPreset runner.Job // for the goal in force
}

func newInput(p *screen.Puzzle, at place.Place) *input {
	part := place.PartOf[Part](at)
	part.Problem.Memory = cmp.Or(part.Problem.Memory, at.Memory)
	random := search.NewRandom(at.Seed)
	return &input{Puzzle: p, Setup: part.Setup, random: random, explainH: part.ExplainH, truth: part.Truth}
}

func (in *input) Part(mode place.Mode) place.Part {
	truth := in.showsTruth() && (mode == place.Compare || mode == screen.AllModes)
	return Part{Setup: in.Setup, ExplainH: in.explainH, Truth: truth}
}

func (in *input) Actions() []action.Action {
	return []action.Action{
		action.On("i", "input", "type or paste a board", in.AskInput),
		action.OnEach("e m h", "preset", "easy, medium, hard", in.usePreset),
		in.suitedPresetKeys(),
		action.On("r", "random", "random: half are unsolvable", in.useRandom),
		action.On("o", "options", "goal, size and other options", in.offerOptions),
		action.On("R", "solvable", "random and solvable", in.useSolvable),
	}
}

func (in *input) useRandom() {
	in.useAnother(func() slider.Board { return slider.Random(in.Problem.Start.Shape, in.random) })
}

func (in *input) useSolvable() {
	in.useAnother(func() slider.Board { return slider.RandomSolvable(in.Problem.Goal, in.random) })
}

// useAnother deals until the board is new, since the one on show may have come from the same seed.
func (in *input) useAnother(deal func() slider.Board) {
	board := deal()
	for board == in.Problem.Start {
		board = deal()
	}
	in.use(board)
}

// use changes the start. A goal of another shape gives way to the usual one.
func (in *input) use(start slider.Board) {
	if err := in.SetBoards(start, in.Goal); err != nil {
		_ = in.SetBoards(start, slider.Goal{}) // a named goal suits any board
		in.Window.Notice = "The goal had another shape, so it is now the usual one: " +
			"the tiles in order, and the gap last."
	}
	in.Field.Heuristics = suitable(in.Field.Heuristics, start.Shape)
	if in.Problem.Heuristic.Suits(start.Shape) != nil {
		in.Problem.Heuristic = 0
	}
	in.Typed = false
	in.Window.Notice = cmp.Or(in.dropUnsuitedValues(), in.presetHint(), in.Window.Notice)
	in.Reset()
}

func (in *input) Prompt() dialog.Prompt {
	return dialog.Prompt{
		Title: "Board",
		Hint: "Row by row, with 0 or _ for the gap; or easy, medium, hard or random.\n" +
			"Such as 413726580, or 4 1 3 / 7 2 6 / 5 8 _",
		Flatten: flattenBoard,
		Accept:  in.acceptBoard,
	}
}

func (in *input) acceptBoard(typed string) error {
	if board, named := slider.Named(typed, in.Problem.Start.Shape, in.random); named {
		in.use(board)
		return nil
	}
	board, err := slider.Parse(typed, slider.Shape{})
	if err != nil {
		return err
	}
	in.use(board)
	in.Typed = true
	return nil
}

// flattenBoard reads a paste while it still has its lines and tabs, which a one-line field would lose.
func flattenBoard(pasted string) (string, error) {
	if board, err := slider.Parse(pasted, slider.Shape{}); err == nil {
		return board.String(), nil
	}
	spaced := strings.ReplaceAll(text.Plain(pasted), "\t", " ")
	rows := strings.FieldsFunc(spaced, func(r rune) bool { return r == '\n' })
	return text.Safe(strings.Join(rows, " / ")), nil
}

func (in *input) hint() string {
	if !in.Typed {
		return in.presetHint()
	}
	return cmp.Or(in.presetHint(), plain.GoalHint(in.Goal, in.Problem.Start, "the goal "))
}

func (in *input) explainKey() action.Action {
	return action.On("y", "explain h", "explain h, tile by tile", func() {
		in.explainH = !in.explainH
		in.warn(place.Solve) // which warns only of the explanation
	})
}

func describe(a slider.Algorithm) (name, detail string) { return a.Title, a.About }

func describeHeuristic(h slider.Heuristic) (name, detail string) {
	return h.String(), "h: " + h.About()
}

// algorithmKeys are the keys that hand an algorithm to a screen.
func (in *input) algorithmKeys(verb string, use func(slider.Algorithm)) []action.Action {
	return []action.Action{
		action.On("a", "algorithm", verb+" any algorithm", func() {
			dialog.OfferTable(in.Window, "Algorithm", slider.Algorithms, in.Traced(), describe, use)
		}),
		action.On("b", "BFS", verb+" breadth first", func() { use(slider.BFS) }),
		action.On("d", "DFS", verb+" depth first", func() { use(slider.DFS) }),
	}
}

// follow makes an algorithm the one that Trace mode shows.
func (in *input) follow(algorithm slider.Algorithm) {
	if algorithm.Name != in.Traced().Name {
		in.Reset(place.Trace, place.Tree)
	}
	in.Algorithm = &algorithm
}
