package complete

import (
	"fmt"
	"slices"

	"boardwalk/solver/internal/ask"
	"boardwalk/solver/queens/internal/chess"
	"boardwalk/solver/queens/internal/state"
	"boardwalk/solver/search"
	"boardwalk/solver/text"
)

// askers lists a search's questions: what it does next, why it rules a square out, and how many are safe.
func askers(next, why search.Asker[state.Snapshot]) map[search.Kind]search.Asker[state.Snapshot] {
	return map[search.Kind]search.Asker[state.Snapshot]{
		search.AskNext: next, search.AskWhy: why, search.AskSafe: askSafe,
	}
}

// askWhyRefused asks why backtracking refuses the square that it tries next.
func askWhyRefused(now frame, ahead []frame, random *search.Random) (search.Question, bool) {
	next := ahead[0]
	if next.Action != refuse || len(now.State.Board.Queens()) < 2 {
		return search.Question{}, false
	}
	square := next.State.At
	tried := ask.Worded("tried before", "it was tried before",
		"The search never goes back to a square that it has tried.")
	question := askAttacker(now.State.Board, square, tried, random)
	question.Text = fmt.Sprintf("Why is %s refused?", square)
	question.Step = next.Step
	return question, true
}

// askWhyCrossed asks why one of the squares that a free row has lost is crossed out.
func askWhyCrossed(now frame, ahead []frame, random *search.Random) (search.Question, bool) {
	s := now.State
	crossed := s.CrossedOut()
	if len(crossed) == 0 || len(s.Board.Queens()) < 2 && s.Arcs == nil || len(s.Stack) == 0 {
		return search.Question{}, false
	}
	square := crossed[random.Below(len(crossed))]
	unsupported := ask.Worded("no support", "no queen attacks it, but it has no support in another row",
		"No queen attacks it, so it went when an arc found that it would leave another row nothing.")
	question := askAttacker(s.Board, square, unsupported, random)
	question.Text = fmt.Sprintf("Why is %s crossed out?", square)
	question.Step = ahead[0].Step
	return question, true
}

// askAttacker offers one queen that attacks a square, and some that do not or not along that line.
// The other choice is the right one if no queen does.
func askAttacker(board chess.Board, square chess.Square, other search.Choice, random *search.Random) search.Question {
	attacker, attacked := square.Attacker(board.Queens())
	truth := other.Why
	if attacked {
		truth = fmt.Sprintf("The queen in row %d attacks it along a %s.", attacker.Row, attacker.Line(square))
	}
	claim := func(queen chess.Square, line, why string) search.Choice {
		words := fmt.Sprintf("the queen in row %d attacks it along a %s", queen.Row, line)
		return ask.Worded(fmt.Sprintf("row %d, %s", queen.Row, line), words, why)
	}
	var wrong []search.Choice
	for _, queen := range board.Queens() {
		apart := fmt.Sprintf("She is %s and %s away from it. ",
			text.Count(distance(queen.Row, square.Row), "row"), text.Count(distance(queen.Col, square.Col), "column"))
		for _, line := range []string{"column", "diagonal"} {
			if queen.Line(square) != line {
				wrong = append(wrong, claim(queen, line, apart+truth))
			}
		}
	}
	right := other
	if attacked {
		right = claim(attacker, attacker.Line(square), truth)
		other.Why = truth
		wrong = append(wrong, other)
	}
	search.Shuffle(random, wrong)
	return search.Question{
		Hint:    "Name the queen by her row.",
		Choices: ask.Among(right, wrong...),
		About:   []int{chess.MarkOf(square, len(board))},
	}
}

func distance(a, b int) int { return max(a-b, b-a) }

// askSafe asks how many squares of a free row no queen attacks.
func askSafe(now frame, ahead []frame, random *search.Random) (search.Question, bool) {
	s := now.State
	rows := s.Board.FreeRows()
	if now.Action != place || len(rows) == 0 {
		return search.Question{}, false
	}
	row := rows[0]
	if s.Domains != nil { // such a search looks at every row
		row = rows[random.Below(len(rows))]
	}
	question := search.Question{
		Text: fmt.Sprintf("How many squares of row %d are safe?", row),
		Hint: "A square is safe if no queen attacks it.",
		Step: ahead[0].Step,
	}
	var safe chess.BitSet
	var byColumns, byLatest int
	for col := range s.Board {
		square := chess.Square{Row: row, Col: col}
		question.About = append(question.About, chess.MarkOf(square, len(s.Board)))
		if s.Board.ConflictsAt(square) == 0 {
			safe |= 1 << col
		}
		if !slices.Contains(s.Board, col) {
			byColumns++
		}
		if s.At.Line(square) == "" {
			byLatest++
		}
	}
	working := "Every square of the row is attacked."
	if safe != 0 {
		working = fmt.Sprintf("No queen attacks %s.", safe.AsColumns())
	}
	choice := func(count int, why string) search.Choice { return ask.Count(count, "square", why) }
	wrong := append([]search.Choice{
		choice(byColumns, "That forgets the diagonals. "+working),
		choice(byLatest, "That counts only the latest queen's attacks. "+working),
	}, ask.Miscounts(safe.Size(), working, random, choice)...)
	search.Shuffle(random, wrong[:search.MostChoices]) // or the right number would nearly always be the least
	question.Choices = ask.Among(choice(safe.Size(), working), wrong...)
	return question, true
}
