package model

import (
	"cmp"
	"strings"

	"boardwalk/model/internal/action"
	"boardwalk/model/internal/dialog"
	"boardwalk/model/internal/place"
	"boardwalk/model/internal/runner"
	"boardwalk/solver/search"
	"boardwalk/solver/slider"
	"boardwalk/solver/text"
	"boardwalk/views"
	"boardwalk/views/plain"
)

// sliderInput is what the Slider screens share.
type sliderInput struct {
	*puzzle
	place.Slider
	random        *search.Random
	explainH      bool
	findingPreset runner.Job // for the goal in force
}

func newSlider(s scope, p place.Place) *puzzle {
	in := &sliderInput{
		puzzle: newPuzzle(s, "slider"), Slider: p.Slider, random: search.NewRandom(p.Seed), explainH: p.ExplainH,
	}
	in.input = in
	return in.puzzle
}

func (in *sliderInput) open(s scope, mode place.Mode) screen {
	switch mode {
	case place.Trace:
		return in.openTrace(s)
	case place.Tree:
		return in.openTree(s)
	case place.Play:
		return newSliderPlay(s, in)
	case place.Compare:
		return newSliderCompare(s, in)
	}
	return newSliderSolve(s, in)
}

func (in *sliderInput) save(p *place.Place) {
	p.Slider = in.Slider
	p.ExplainH = in.explainH
}

func (in *sliderInput) actions() []action.Action {
	useRandom := func() { in.use(slider.Random(in.Problem.Start.Shape, in.random)) }
	return []action.Action{
		action.On("i", "input", "type or paste a board", in.askInput),
		action.On("r", "random", "random: half are unsolvable", useRandom),
		action.OnEach("e m h", "preset", "easy, medium, hard", in.usePreset),
		in.suitedPresetKeys(),
		action.On("o", "options", "goal, size and other options", in.offerOptions),
		action.On("R", "solvable", "random and solvable", in.useSolvable),
	}
}

func (in *sliderInput) useSolvable() { in.use(slider.RandomSolvable(in.Problem.Goal, in.random)) }

// use changes the start. A goal of another shape gives way to the usual one.
func (in *sliderInput) use(start slider.Board) {
	if err := in.SetBoards(start, in.Goal); err != nil {
		_ = in.SetBoards(start, slider.Goal{}) // a named goal suits any board
		in.window.Notice = "The goal had another shape, so it is now the usual one: " +
			"the tiles in order, and the gap last."
	}
	in.Field.Heuristics = suitable(in.Field.Heuristics, start.Shape)
	if in.Problem.Heuristic.Suits(start.Shape) != nil {
		in.Problem.Heuristic = 0
	}
	in.Typed = false
	in.window.Notice = cmp.Or(in.presetHint(), in.window.Notice)
	in.reset()
}

func (in *sliderInput) prompt() dialog.Prompt {
	return dialog.Prompt{
		Title: "Board",
		Hint: "Row by row, with 0 or _ for the gap; or easy, medium, hard or random.\n" +
			"Such as 413726580, or 4 1 3 / 7 2 6 / 5 8 _",
		Flatten: flattenBoard,
		Accept:  in.acceptBoard,
	}
}

func (in *sliderInput) acceptBoard(typed string) error {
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

func (in *sliderInput) hint() string {
	if !in.Typed {
		return in.presetHint()
	}
	return cmp.Or(in.presetHint(), plain.GoalHint(in.Goal, in.Problem.Start, "the goal "))
}

func (in *sliderInput) explainKey() action.Action {
	return action.On("y", "explain h", "explain h, tile by tile", func() { in.explainH = !in.explainH })
}

func describeSlider(a slider.Algorithm) (name, detail string) { return a.Title, a.About }

func describeHeuristic(h slider.Heuristic) (name, detail string) {
	return h.String(), "h: " + h.About()
}

// algorithmKeys are the keys that hand an algorithm to a screen.
func (in *sliderInput) algorithmKeys(verb string, use func(slider.Algorithm)) []action.Action {
	return []action.Action{

		action.On("a", "algorithm", verb+" any algorithm", func() {
			dialog.OfferTable(in.window, "Algorithm", slider.Algorithms, in.Traced(), describeSlider, use)
		}),
		action.On("b", "BFS", verb+" breadth first", func() { use(slider.BFS) }),
		action.On("d", "DFS", verb+" depth first", func() { use(slider.DFS) }),
	}
}

// follow makes an algorithm the one that Trace mode shows.
func (in *sliderInput) follow(algorithm slider.Algorithm) {
	if algorithm.Name != in.Traced().Name {
		in.reset(place.Trace, place.Tree)
	}
	in.Algorithm = &algorithm
}

// traceable puts linear conflicts in place of the pattern databases.
// A screen must open at once, and they take a second.
func traceable(s place.Search) place.Search {
	if s.Algorithm.Waiting(s.Problem).Problem.Heuristic == slider.Pattern {
		s.Problem.Heuristic = slider.LinearConflict
	}
	return s
}

func (in *sliderInput) openTrace(s scope) screen {
	traced := traceable(place.Search{Algorithm: in.Traced(), Problem: in.Problem})
	problem := traced.Problem
	rules := plain.RulesOf(in.Traced(), problem.Rules)
	if in.Traced().GoalTests { // the pseudocode shows the test, and its pane has no room to spell it out
		rules = plain.Rules(problem.Rules)
	}
	heuristic := cmp.Or(in.Traced().Waiting(problem).Problem.Heuristic, problem.Heuristic)
	trace := newTrace(s, in.Traced().For(problem), problem, func(t views.Trace[slider.Snapshot]) views.Scene {
		return views.SliderTrace{Trace: t, Rules: rules, ExplainH: in.explainH, Heuristic: heuristic}
	})
	trace.tree.build = sliderTree(traced)
	trace.own = append(in.algorithmKeys("trace", in.follow), in.explainKey())
	return trace
}
