package queens

import (
	"fmt"
	"slices"

	"boardwalk/solver/search"
)

// askSquare asks where backtracking puts its next queen. A choice's mark is its square, counted row by row.
func askSquare(now search.Frame[Snapshot], ahead []search.Frame[Snapshot]) (search.Question, bool) {
	s := now.State
	row := slices.Index(s.Board, Empty)
	decides := slices.IndexFunc(ahead, func(f search.Frame[Snapshot]) bool { return f.Action != refuse })
	if now.Action == refuse || row < 0 || decides < 0 {
		return search.Question{}, false
	}
	size := len(s.Board)
	from := 0      // the first column that has not had its turn
	right := Empty // the right answer
	if now.Action == popSolved || now.Action == popStuck {
		from = s.At.Col + 1
	}
	if ahead[decides].Action != popStuck {
		right = ahead[decides].State.At.Col
	}
	columns := make([]int, size)
	for col := range columns {
		columns[col] = col
	}
	search.Shuffle(search.NewRandom(uint64(now.Step)), columns)
	if at := slices.Index(columns, right); at >= 0 {
		columns[0], columns[at] = right, columns[0]
	}
	columns = columns[:min(size, search.MostChoices-1)]
	slices.Sort(columns)

	question := search.Question{
		Text:   fmt.Sprintf("Where does row %d's next queen go?", row),
		Answer: len(columns),
		Step:   ahead[decides].Step,
	}
	for i, col := range columns {
		square := Square{row, col}
		why := fmt.Sprintf("Column %d is safe too, but the search goes left to right, and column %d comes first.",
			col, right)
		var stress search.Stress
		attacker, attacked := square.Attacker(s.Board.Queens())
		switch {
		case col == right:
			question.Answer = i
			why = fmt.Sprintf("Column %d is the first square not yet tried that no queen attacks.", col)
		case attacked:
			why = fmt.Sprintf("Column %d is attacked by the queen in row %d, along a %s.",
				col, attacker.Row, attacker.Line(square))
			stress = search.Stress{Words: "attacked", Tone: search.Bad}
		case col < from:
			why = fmt.Sprintf("Column %d has had its turn: "+
				"the search goes on to the right of the queen that it popped.", col)
		}
		choice := search.Choice{Text: fmt.Sprint("column ", col), Why: why, Mark: row*size + col, Stress: stress}
		question.Choices = append(question.Choices, choice)
	}
	back := search.Choice{
		Text: "nowhere: backtrack",
		Why:  fmt.Sprintf("Row %d has no safe square left to try.", row),
		Mark: search.NoMark,
	}
	if right != Empty {
		back.Why = fmt.Sprintf("The row is not used up: no queen attacks column %d.", right)
	}
	question.Choices = append(question.Choices, back)
	return question, true
}
