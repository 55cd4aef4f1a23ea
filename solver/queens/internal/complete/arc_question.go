package complete

import (
	"fmt"
	"slices"

	"boardwalk/solver/internal/ask"
	"boardwalk/solver/queens/internal/chess"
	"boardwalk/solver/queens/internal/state"
	"boardwalk/solver/search"
)

// askArcOrQueen asks about the arcs while AC-3 runs, and about the next queen once it has ended.
func askArcOrQueen(now frame, ahead []frame, random *search.Random) (search.Question, bool) {
	// A queen attacks at most three squares of a row, so an arc into a row with more is rarely worth
	// a question. One is asked now and then, so that a long queue does not run on with none.
	const mostAttacked, nowAndThen = 3, 128
	switch ahead[0].Action {
	case keepRow, trimRow:
		arc := ahead[0].State.Arcs.Taken
		if now.State.Choices[arc.B] > mostAttacked && now.Step%nowAndThen != 1 {
			return search.Question{}, false
		}
		return askArc(now, ahead[0], random), true
	case settle, refuse:
		return search.Question{}, false
	}
	return fewestSquaresFirst.askQueen(now, ahead, random)
}

// askArc asks which square the next arc crosses out. If it crosses out several, only one is offered.
func askArc(now, next frame, random *search.Random) search.Question {
	s := now.State
	arc := next.State.Arcs.Taken
	lost := state.ColumnsLost(next.State.Domains, arc.A)
	kept := state.ColumnsLeft(next.State.Domains, arc.A)
	var columns []int
	if lost != 0 {
		columns = append(columns, lost.Least())
	}
	columns = append(columns, columnsToOffer(len(s.Board), kept, random)[:kept.Size()]...)
	columns = columns[:min(len(columns), search.MostChoices-1)]
	slices.Sort(columns)

	question := search.Question{
		Text:   fmt.Sprintf("Arc %s: which is crossed out?", arc),
		Hint:   fmt.Sprintf("A square of row %d goes if it attacks every ● that row %d has left.", arc.A, arc.B),
		Answer: len(columns),
		Step:   next.Step,
	}
	for col := range state.ColumnsLeft(s.Domains, arc.B).Members {
		question.About = append(question.About, chess.MarkOf(chess.Square{Row: arc.B, Col: col}, len(s.Board)))
	}
	supported := fmt.Sprintf("Whichever square row %d takes, row %d has one left.", arc.A, arc.B)
	none := ask.Worded("none", "none of them", supported)
	for i, col := range columns {
		square := chess.Square{Row: arc.A, Col: col}
		choice := columnChoice(square, len(s.Board))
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
