package complete

import (
	"fmt"
	"slices"

	"boardwalk/solver/queens/internal/chess"
	"boardwalk/solver/queens/internal/state"
	"boardwalk/solver/search"
	"boardwalk/solver/text"
)

// rowRule is how a search with domains picks the row to fill.
type rowRule struct {
	hint string
	turn string // says why it is the turn of the row %d
	// whyNot says why a row waits while another is filled.
	whyNot func(s state.Snapshot, waits, filled int) string
}

var topRowFirst = rowRule{
	hint: "The top free row, from the left.",
	turn: "Row %d is the top free row",
	whyNot: func(_ state.Snapshot, waits, filled int) string {
		return fmt.Sprintf("Row %d must wait: rows are filled top down, and row %d is free.", waits, filled)
	},
}

var fewestSquaresFirst = rowRule{
	hint: "Fewest squares, then the top row.",
	turn: "No row has fewer squares left than row %d",
	whyNot: func(s state.Snapshot, waits, filled int) string {
		squares := text.Count(s.Choices[waits], "square")
		if s.Choices[waits] == s.Choices[filled] {
			return fmt.Sprintf("Rows %d and %d each have %s left; a tie goes to the top row.", filled, waits, squares)
		}
		return fmt.Sprintf("Row %d has %s left, and row %d has only %d.", waits, squares, filled, s.Choices[filled])
	},
}

// askQueen asks where the next queen goes.
func (rule rowRule) askQueen(now frame, ahead []frame, random *search.Random) (search.Question, bool) {
	if now.Action == refuse || now.Action == complete { // a pop always follows
		return search.Question{}, false
	}
	s := now.State
	if !slices.Contains(s.Board, chess.Empty) { // the fixed queens fill the board
		return search.Question{}, false
	}
	answer := ahead[0].State.At
	row := answer.Row
	from := 0 // the first column that has not had its turn
	question := search.Question{Text: "Where does the next queen go?", Hint: rule.hint, Step: ahead[0].Step}
	if now.Action == popStuck {
		noteTried(&question, s)
		row = s.At.Row
		from = s.At.Col + 1
	}
	back := backtrackChoice(fmt.Sprintf("Row %d still has column %d to try.", row, answer.Col))
	if ahead[0].Action == popStuck {
		answer = chess.Nowhere
		back.Why = fmt.Sprintf("Each square that row %d has left has had its turn.", row)
	}

	squares := squaresToOffer(s, row, answer, random)
	question.Answer = len(squares)
	for i, square := range squares {
		choice := search.Choice{Text: square.String(), Mark: chess.MarkOf(square, len(s.Board))}
		choice.Card = &search.Card{Terms: []search.Term{
			{Name: "row", Value: fmt.Sprint(square.Row)},
			{Name: "column", Value: fmt.Sprint(square.Col)},
			{Name: "left in row", Value: fmt.Sprint(s.Choices[square.Row]), Hidden: true},
		}}
		switch {
		case square == answer:
			question.Answer = i
			turn := fmt.Sprintf(rule.turn, row)
			if now.Action == popStuck {
				turn = fmt.Sprintf("It is still row %d's turn", row)
			}
			choice.Why = fmt.Sprintf("%s, and column %d is its next square to try.", turn, answer.Col)
		case !s.Domains.Has(square):
			choice.Why = whyCrossedOut(s, square)
		case square.Row != row:
			choice.Why = rule.whyNot(s, square.Row, row)
		case square.Col < from:
			choice.Why = fmt.Sprintf("Column %d has had its turn, and the search goes on to the right.", square.Col)
		default:
			choice.Why = fmt.Sprintf("The search goes left to right, and column %d comes first.", answer.Col)
		}
		question.Choices = append(question.Choices, choice)
	}
	question.Choices = append(question.Choices, back)
	return question, true
}

// squaresToOffer picks the right square, the first of another row, and others of the row whose turn it is.
func squaresToOffer(s state.Snapshot, row int, answer chess.Square, random *search.Random) []chess.Square {
	var squares []chess.Square
	if answer != chess.Nowhere {
		squares = append(squares, answer)
	}
	for other := range s.Board {
		if left := state.ColumnsLeft(s.Domains, other); other != row && left != 0 {
			squares = append(squares, chess.Square{Row: other, Col: left.Least()})
			break
		}
	}
	for _, col := range columnsToOffer(len(s.Board), state.ColumnsLeft(s.Domains, row), random) {
		if square := (chess.Square{Row: row, Col: col}); square != answer && len(squares) < search.MostChoices-1 {
			squares = append(squares, square)
		}
	}
	slices.SortFunc(squares, chess.RowByRow)
	return squares
}

// columnsToOffer shuffles the columns, and puts those of a domain first, since they tempt more.
func columnsToOffer(size int, domain chess.BitSet, random *search.Random) []int {
	var inside, outside []int
	for col := range size {
		if domain.Has(col) {
			inside = append(inside, col)
		} else {
			outside = append(outside, col)
		}
	}
	search.Shuffle(random, inside)
	search.Shuffle(random, outside)
	return append(inside, outside...)
}

func whyCrossedOut(s state.Snapshot, square chess.Square) string {
	if attacker, attacked := square.Attacker(s.Board.Queens()); attacked {
		return fmt.Sprintf("That square is crossed out: the queen in row %d attacks it along a %s.",
			attacker.Row, attacker.Line(square))
	}
	return "That square is crossed out: it lost its support in another row."
}
