package model

import (
	"fmt"
	"slices"
	"strconv"

	"boardwalk/solver/queens"
	"boardwalk/views"
)

// queensInput is what the Queens screens share.
type queensInput struct {
	*puzzle
	QueensSetup
}

func newQueens(s scope, setup QueensSetup) *puzzle {
	q := &queensInput{newPuzzle(s, "queens"), setup}
	q.input = q
	q.modes = []modeRow{
		{Solve, func(s scope) screen { return newQueensSolve(s, q) }},
		{Trace, q.openTrace},
		{Play, func(s scope) screen { return newQueensPlay(s, q.QueensSetup) }},
		{Compare, func(s scope) screen { return newQueensCompare(s, q) }},
	}
	return q.puzzle
}

func (q *queensInput) actions() []action {
	return []action{
		on("s i", "size", "type the board's size", func() { q.ask(q.prompt()) }).labelled("s"),
	}
}

func (q *queensInput) prompt() prompt {
	hint := fmt.Sprintf("From 1 to %d. It is %d now.", queens.MaxSize, q.Problem.Size)
	return prompt{title: "Board size", hint: hint, brief: true, accept: func(typed string) error {
		size, err := queens.ParseSize(typed, queens.MaxSize)
		if err == nil {
			q.Problem.Size, q.Problem.Fixed = size, nil
			q.reset()
		}
		return err
	}}
}

func (q *queensInput) algorithmKey() action {
	return on("a", "algorithm", "pick an algorithm", q.offerAlgorithms)
}

func (q *queensInput) openTrace(s scope) screen {
	trace := newTrace(s, q.Algorithm.Algorithm, q.Problem, views.QueensTrace)
	trace.own = []action{q.algorithmKey()}
	return trace
}

func (q *queensInput) offerAlgorithms() {
	offerTable(q.host, "Algorithm", queens.Racers(), q.Algorithm, aboutQueens, func(a queens.Algorithm) {
		q.Algorithm = a
		q.reset(Solve, Trace)
	})
}

func aboutQueens(a queens.Algorithm) string { return a.About }

func (q *queensInput) arguments(mode Mode) []string {
	algorithm, fixed := flag("algorithm", q.Algorithm.Name, queens.Backtracking.Name), q.Problem.Fixed
	if mode == Compare {
		algorithm = flag("algorithm", joinNames(q.Racers), joinNames(queens.Racers()))
	}
	if play, ok := q.screen(mode).(*queensPlay); ok && queens.CheckPeace(play.now().queens(), q.Problem.Size) == nil {
		fixed = play.now().queens()
	}
	arguments := slices.Concat([]string{strconv.Itoa(q.Problem.Size)}, algorithm, flag("fixed", queens.Pairs(fixed), ""),
		memoryFlag(q.Problem.Memory), switchFlag("unique", q.Unique))
	if !q.Algorithm.Complete || mode == Compare {
		arguments = append(arguments, "--seed", strconv.FormatUint(q.Problem.Seed, 10))
	}
	return arguments
}
