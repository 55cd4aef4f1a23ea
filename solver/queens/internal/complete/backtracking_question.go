package complete

import (
	"fmt"
	"slices"

	"boardwalk/solver/internal/ask"
	"boardwalk/solver/queens/internal/chess"
	"boardwalk/solver/queens/internal/state"
	"boardwalk/solver/search"
)

// askSquare asks where backtracking puts its next queen.
func askSquare(now frame, ahead []frame, random *search.Random) (search.Question, bool) {
	s := now.State
	row := slices.Index(s.Board, chess.Empty)
	refusals := slices.IndexFunc(ahead, func(f frame) bool { return f.Action != refuse })
	if now.Action == refuse || row < 0 || refusals < 0 {
		return search.Question{}, false
	}
	next := ahead[refusals] // a push, or a pop
	answer := chess.Empty
	back := backtrackChoice(fmt.Sprintf("Row %d has no safe square left to try.", row))
	if next.Action != popStuck {
		answer = next.State.At.Col
		back.Why = fmt.Sprintf("The row is not used up: no queen attacks column %d.", answer)
	}

	columns := columnsWith(answer, len(s.Board), random)
	question := search.Question{
		Text:   fmt.Sprintf("Where does row %d's next queen go?", row),
		Answer: len(columns),
		Step:   next.Step,
	}
	question.Hint = "The search tries the columns from the left."
	if now.Action == popSolved || now.Action == popStuck {
		noteTried(&question, s)
	}
	for i, col := range columns {
		if col == answer {
			question.Answer = i
		}
		question.Choices = append(question.Choices, squareChoice(now, chess.Square{Row: row, Col: col}, answer))
	}
	question.Choices = append(question.Choices, back)
	return question, true
}

func backtrackChoice(why string) search.Choice {
	return ask.Worded("backtrack", "nowhere: backtrack", why)
}

// noteTried makes a question say which squares have had their turn, in the row whose queen was just popped.
func noteTried(question *search.Question, s state.Snapshot) {
	question.Hint = fmt.Sprintf("Row %d has tried up to column %d.", s.At.Row, s.At.Col)
	for col := range s.At.Col + 1 {
		question.About = append(question.About, chess.MarkOf(chess.Square{Row: s.At.Row, Col: col}, len(s.Board)))
	}
}

// columnChoice offers a square of the row that a question names.
func columnChoice(square chess.Square, size int) search.Choice {
	words := fmt.Sprint("column ", square.Col)
	return search.Choice{Text: words, Mark: chess.MarkOf(square, size), Card: &search.Card{Label: words}}
}

// columnsWith picks a few columns at random, and among them the answer unless that is Empty.
func columnsWith(answer, size int, random *search.Random) []int {
	columns := make([]int, size)
	for col := range columns {
		columns[col] = col
	}
	search.Shuffle(random, columns)
	if at := slices.Index(columns, answer); at >= 0 {
		columns[0], columns[at] = columns[at], columns[0]
	}
	columns = columns[:min(size, search.MostChoices-1)]
	slices.Sort(columns)
	return columns
}

// squareChoice offers a square, and says why it is or is not in the answer's column.
func squareChoice(now frame, square chess.Square, answer int) search.Choice {
	s := now.State
	col := square.Col
	choice := columnChoice(square, len(s.Board))
	attacker, attacked := square.Attacker(s.Board.Queens())
	popped := now.Action == popSolved || now.Action == popStuck
	switch {
	case col == answer:
		choice.Why = fmt.Sprintf("Column %d is the first square not yet tried that no queen attacks.", col)
	case attacked:
		choice.Why = fmt.Sprintf("Column %d is attacked by the queen in row %d, along a %s.",
			col, attacker.Row, attacker.Line(square))
		choice.Stress = stressAttacked
	case popped && col <= s.At.Col:
		choice.Why = fmt.Sprintf("Column %d has had its turn: "+
			"the search goes on to the right of the queen that it popped.", col)
	default:
		choice.Why = fmt.Sprintf("Column %d is safe too, but the search goes left to right, and column %d comes first.",
			col, answer)
	}
	return choice
}
