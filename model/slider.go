package model

import (
	"cmp"
	"slices"
	"strings"

	"boardwalk/solver/search"
	"boardwalk/solver/slider"
	"boardwalk/solver/text"
	"boardwalk/views"
	"boardwalk/views/plain"
)

// sliderInput is what the Slider screens share.
type sliderInput struct {
	*puzzle
	SliderSetup
	random *search.Random
}

func newSlider(s scope, setup SliderSetup, seed uint64) *puzzle {
	in := &sliderInput{newPuzzle(s, "slider"), setup, search.NewRandom(seed)}
	in.input = in
	in.modes = []modeRow{
		{Solve, func(s scope) screen { return newSliderSolve(s, in) }},
		{Trace, in.openTrace},
		{Play, func(s scope) screen { return newSliderPlay(s, in.Problem) }},
		{Compare, func(s scope) screen { return newSliderCompare(s, in) }},
	}
	return in.puzzle
}

func (in *sliderInput) actions() []action {
	return []action{
		on("i", "type", "type or paste a board", func() { in.ask(in.prompt()) }),
		on("r", "random", "random: half are unsolvable", func() { in.use(slider.Random(in.Problem.Start.Shape, in.random), false) }),
		onEach("e m h", "preset", "easy, medium, hard", func(which int) {
			board, _ := slider.Preset([]string{"easy", "medium", "hard"}[which])
			in.use(board, false)
		}),
		on("o", "options", "goal, size and other options", in.offerOptions),
		on("R", "solvable", "random and solvable", func() { in.use(slider.RandomSolvable(in.Problem.Goal, in.random), false) }),
	}
}

// use changes the start. A goal of another shape gives way to the usual one.
func (in *sliderInput) use(start slider.Board, typed bool) {
	if in.Place(start, in.Goal) != nil {
		_ = in.Place(start, slider.Goal{}) // a named goal suits any board
		in.notice = "The goal had another shape, so it is now the usual one: the tiles in order, and the gap last."
	}
	if in.Field.Heuristics = suitable(in.Field.Heuristics, start.Shape); in.Problem.Heuristic.Suits(start.Shape) != nil {
		in.Problem.Heuristic = 0
	}
	in.Typed = typed
	in.reset()
}

func (in *sliderInput) prompt() prompt {
	return prompt{
		title: "Board", flatten: flattenBoard,
		hint: "Row by row, with 0 or _ for the gap; or easy, medium, hard or random.\nSuch as 413726580, or 4 1 3 / 7 2 6 / 5 8 _",
		accept: func(typed string) error {
			board, named := slider.Named(typed, in.Problem.Start.Shape, in.random)
			if !named {
				var err error
				if board, err = slider.Parse(typed, slider.Shape{}); err != nil {
					return err
				}
			}
			in.use(board, !named)
			return nil
		},
	}
}

// flattenBoard reads a paste while it still has its lines and tabs, which a one-line field would lose.
func flattenBoard(pasted string) (string, error) {
	if board, err := slider.Parse(pasted, slider.Shape{}); err == nil {
		return board.String(), nil
	}
	rows := strings.FieldsFunc(strings.ReplaceAll(text.Plain(pasted), "\t", " "), func(r rune) bool { return r == '\n' })
	return text.Safe(strings.Join(rows, " / ")), nil
}

func (in *sliderInput) hint() string {
	if !in.Typed {
		return ""
	}
	return plain.GoalHint(in.Goal, in.Problem.Start, "the goal ")
}

func (in *sliderInput) arguments(mode Mode) []string {
	algorithms, heuristics := "", in.Problem.Heuristic.String()
	if mode == Compare {
		algorithms, heuristics = joinNames(in.Field.Algorithms), cmp.Or(joinNames(in.Field.Heuristics), heuristics)
	} else if in.Algorithm != nil {
		algorithms = in.Algorithm.Name
	}
	return slices.Concat([]string{in.Problem.Start.String()}, flag("goal", in.Goal.String(), slider.Goal{}.String()),
		flag("algorithm", algorithms, ""), flag("heuristic", heuristics, ""), flag("order", in.Problem.Order.String(), slider.Order{}.String()),
		flag("goal-test", in.Problem.GoalTest.String(), slider.OnExpand.String()), memoryFlag(in.Problem.Memory))
}

// algorithmKeys are the keys that hand an algorithm to a screen.
func (in *sliderInput) algorithmKeys(verb string, use func(slider.Algorithm)) []action {
	return []action{
		on("b", "BFS", verb+" breadth first", func() { use(slider.BFS) }),
		on("d", "DFS", verb+" depth first", func() { use(slider.DFS) }),
		on("a", "more", verb+" any algorithm", func() {
			offerTable(in.host, "Algorithm", slider.Algorithms, in.Traced(), func(a slider.Algorithm) string { return a.About }, use)
		}),
	}
}

// follow makes an algorithm the one that Trace mode shows.
func (in *sliderInput) follow(algorithm slider.Algorithm) {
	if algorithm.Name != in.Traced().Name {
		in.reset(Trace)
	}
	in.Algorithm = &algorithm
}

func (in *sliderInput) openTrace(s scope) screen {
	problem := in.Problem
	if in.Traced().Waiting(problem).Problem.Heuristic == slider.Pattern {
		problem.Heuristic = slider.LinearConflict // a screen must open at once, and the tables take a second
	}
	rules := plain.Rules(problem.Rules)
	trace := newTrace(s, in.Traced().For(problem), problem, func(t views.Trace[slider.Snapshot]) views.Scene {
		return views.SliderTrace{Trace: t, Rules: rules}
	})
	trace.own = in.algorithmKeys("trace", in.follow)
	return trace
}
