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
		{Trace, func(s scope) screen { return newTrace(s, q.Algorithm.Algorithm, q.Problem, views.QueensTrace) }},
	}
	return q.puzzle
}

func (q *queensInput) actions() []action {
	return []action{
		on("s i", "size", "type the board's size", func() { q.ask(q.prompt()) }).labelled("s"),
		on("a", "algorithm", "pick an algorithm", q.offerAlgorithms),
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

func (q *queensInput) offerAlgorithms() {
	drawable := slices.DeleteFunc(slices.Clone(queens.Algorithms), func(a queens.Algorithm) bool { return a.Code == nil })
	offerTable(q.host, "Algorithm", drawable, q.Algorithm, func(a queens.Algorithm) string { return a.About }, func(a queens.Algorithm) {
		q.Algorithm = a
		q.reset(Solve, Trace)
	})
}

func (q *queensInput) arguments(Mode) []string {
	return slices.Concat([]string{strconv.Itoa(q.Problem.Size)}, flag("algorithm", q.Algorithm.Name, queens.Backtracking.Name),
		memoryFlag(q.Problem.Memory), switchFlag("unique", q.Unique))
}
