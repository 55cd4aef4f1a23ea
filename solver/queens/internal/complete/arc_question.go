package complete

import (
	"fmt"
	"slices"

	"boardwalk/solver/queens/internal/chess"
	"boardwalk/solver/queens/internal/state"
	"boardwalk/solver/search"
)

// askArcOrQueen asks about the arcs while AC-3 runs, and about the next queen once it has ended.
func askArcOrQueen(now frame, ahead []frame) (search.Question, bool) {
	// A queen attacks at most three squares of a row, so an arc into a row with more is rarely worth
	// a question. One is asked now and then, so that a long queue does not run on with none.
	const mostAttacked, nowAndThen = 3, 128
	switch ahead[0].Action {
	case keepRow, trimRow:
		arc := ahead[0].State.Arcs.Taken
		if now.State.Choices[arc.B] > mostAttacked && now.Step%nowAndThen != 1 {
			return search.Question{}, false
		}
		return askArc(now, ahead[0]), true
	case settle, refuse:
		return search.Question{}, false
	}
	return fewestSquaresFirst.askQueen(now, ahead)
}

// askArc asks which square the next arc crosses out. If it crosses out several, only one is offered.
func askArc(now, next frame) search.Question {
	s := now.State
	arc := next.State.Arcs.Taken
	lost := state.ColumnsLost(next.State.Domains, arc.A)
	kept := state.ColumnsLeft(next.State.Domains, arc.A)
	var columns []int
	if lost != 0 {
		columns = append(columns, lost.Least())
	}
	columns = append(columns, columnsToOffer(now, kept)[:kept.Size()]...)
	columns = columns[:min(len(columns), search.MostChoices-1)]
	slices.Sort(columns)

	question := search.Question{
		Text:   fmt.Sprintf("Arc %s: which is crossed out?", arc),
		Hint:   "A square goes if it attacks every ●.",
		Answer: len(columns),
		Step:   next.Step,
	}
	none := search.Choice{Text: "none of them", Mark: search.NoMark}
	none.Why = fmt.Sprintf("Whichever square row %d takes, row %d has one left.", arc.A, arc.B)
	for i, col := range columns {
		square := chess.Square{Row: arc.A, Col: col}
		choice := search.Choice{Text: fmt.Sprint("column ", col), Mark: chess.MarkOf(square, len(s.Board))}
		if support := state.ColumnsLeft(s.Domains, arc.B) &^ attackedIn(arc.B, square); support != 0 {
			choice.Why = fmt.Sprintf("Column %d has support: it leaves row %d its column %d.",
				col, arc.B, support.Least())
		} else {
			question.Answer = i
			choice.Why = fmt.Sprintf("A queen on %s attacks all that row %d has left: %s.",
				chess.Square{Row: arc.A, Col: col}, arc.B, state.ColumnsLeft(s.Domains, arc.B).AsColumns())
			none.Why = choice.Why
		}
		question.Choices = append(question.Choices, choice)
	}
	question.Choices = append(question.Choices, none)
	return question
}
