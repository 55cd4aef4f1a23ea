package local

import (
	"fmt"
	"slices"

	"boardwalk/solver/internal/ask"
	"boardwalk/solver/queens/internal/chess"
	"boardwalk/solver/queens/internal/state"
	"boardwalk/solver/search"
	"boardwalk/solver/text"
)

// rivalry is how the wrong moves of a question are picked.
type rivalry uint8

const (
	anyRivals   rivalry = iota // at random
	closeRivals                // the nearest to the best, so that they cannot be told from it at a glance
)

// rivals returns the best move among a few that are worse, in the order of the board. None
// ties with it, since a tie is broken at random and nobody could predict that.
func (r rivalry) rivals(
	best chess.Neighbour, moves []chess.Neighbour, count int, random *search.Random,
) []chess.Neighbour {
	asGood := func(m chess.Neighbour) bool { return m.Conflicts <= best.Conflicts }
	worse := slices.DeleteFunc(slices.Clone(moves), asGood)
	search.Shuffle(random, worse)
	if r == closeRivals {
		slices.SortStableFunc(worse, byConflicts)
	}
	offered := append([]chess.Neighbour{best}, worse[:min(len(worse), count-1)]...)
	slices.SortFunc(offered, func(a, b chess.Neighbour) int { return chess.RowByRow(a.To, b.To) })
	return offered
}

func byConflicts(a, b chess.Neighbour) int { return a.Conflicts - b.Conflicts }

// askColumn asks where min-conflicts moves the queen that it picks next.
func (r rivalry) askColumn(now frame, ahead []frame, random *search.Random) (search.Question, bool) {
	next := ahead[0]
	if next.Action != repair {
		return search.Question{}, false
	}
	board := now.State.Board
	row := next.State.At.Row
	moves := make([]chess.Neighbour, len(board))
	for col := range board {
		to := chess.Square{Row: row, Col: col}
		moves[col] = chess.Neighbour{To: to, Conflicts: board.ConflictsAt(to)}
	}
	best := moves[next.State.At.Col]
	question := search.Question{
		Text: fmt.Sprintf("Where does row %d's queen go?", row),
		Hint: "Count each square's attackers.",
		Step: next.Step,
	}
	for i, move := range r.rivals(best, moves, search.MostChoices, random) {
		choice := search.Choice{Text: fmt.Sprint("column ", move.To.Col), Mark: chess.MarkOf(move.To, len(board))}
		choice.Card = &search.Card{Terms: []search.Term{
			{Name: "column", Value: text.Number(move.To.Col)},
			{Name: "attackers", Value: text.Number(move.Conflicts), Hidden: true},
		}}
		if move.To.Col == board[row] {
			choice.Text += ", where she is"
			choice.Card.Label = "where she is"
		}
		has := fmt.Sprintf("On column %d she has %s", move.To.Col, text.Count(move.Conflicts, "conflict"))
		choice.Why = fmt.Sprintf("%s, but on column %d she has %d.", has, best.To.Col, best.Conflicts)
		if move == best {
			question.Answer = i
			choice.Why = has + ", and no square of her row has fewer."
		}
		question.Choices = append(question.Choices, choice)
	}
	return question, len(question.Choices) > 1
}

// askClimb asks which move hill climbing makes, if any.
func askClimb(now frame, ahead []frame, random *search.Random) (search.Question, bool) {
	s := now.State
	next := ahead[0]
	stuck := next.Action == atMinimum || next.Action == onPlateau
	if !stuck && next.Action != repair && next.Action != sidestep {
		return search.Question{}, false
	}
	h := s.Board.Conflicts()
	moves := s.Board.Neighbours(s.Fixed)
	best := chess.Neighbour{To: next.State.At, Conflicts: next.State.Climb.Least}
	if stuck {
		best = slices.MinFunc(moves, byConflicts)
	}
	verdict := judgeMove(next.Action, h, best.Conflicts, *s.Climb)
	question := search.Question{
		Text: "Which move does it make?",
		Hint: fmt.Sprintf("h is %d. A move ends some attacks and adds others. Sideways moves left: %s.",
			h, text.Number(s.Climb.MostSideways-s.Climb.Sideways)),
		Step: next.Step,
	}
	// Nobody would vote for being stuck beside a move that is plainly downhill.
	mayBeStuck := best.Conflicts >= h-1
	count := search.MostChoices
	if mayBeStuck {
		count--
	}
	moves = unlikeMoves(s.Board, best, moves, count-1, random)
	for i, move := range closeRivals.rivals(best, moves, count, random) {
		choice := moveChoice(s.Board, move)
		choice.Why = fmt.Sprintf("That move gives %d, but the best one gives %d.", move.Conflicts, best.Conflicts)
		if move == best {
			question.Answer = i
			choice.Why = verdict
		}
		question.Choices = append(question.Choices, choice)
	}
	if stuck {
		question.Answer = len(question.Choices)
	}
	if mayBeStuck {
		question.Choices = append(question.Choices, ask.Worded("stuck", "none: it is stuck", verdict))
	}
	return question, len(question.Choices) > 1
}

// unlikeMoves keeps, of the moves that come near the best, one for each sum, so that no choice
// falls with another. It keeps them all if that would leave too few.
func unlikeMoves(
	board chess.Board, best chess.Neighbour, moves []chess.Neighbour, least int, random *search.Random,
) []chess.Neighbour {
	const near = 2 // in h
	shuffled := slices.Clone(moves)
	search.Shuffle(random, shuffled)
	var unlike []chess.Neighbour
	for _, move := range shuffled {
		hasItsSum := func(other chess.Neighbour) bool {
			return other.Conflicts == move.Conflicts && board.ConflictsAt(other.To) == board.ConflictsAt(move.To)
		}
		behind := move.Conflicts - best.Conflicts
		if 0 < behind && behind <= near && !slices.ContainsFunc(unlike, hasItsSum) {
			unlike = append(unlike, move)
		}
	}
	if len(unlike) < least {
		return moves
	}
	return unlike
}

// moveChoice offers a move, with the sum that gives its h.
func moveChoice(board chess.Board, move chess.Neighbour) search.Choice {
	ends := board.ConflictsAt(chess.Square{Row: move.To.Row, Col: board[move.To.Row]})
	adds := board.ConflictsAt(move.To)
	return search.Choice{
		Text: fmt.Sprintf("%s: it ends %s, and adds %d", move.To, text.Count(ends, "attack"), adds),
		Mark: chess.MarkOf(move.To, len(board)),
		Card: &search.Card{
			Label: fmt.Sprintf("row %d's queen to column %d", move.To.Row, move.To.Col),
			Terms: []search.Term{
				{Name: "h", Value: text.Number(board.Conflicts())},
				{Sign: "-", Name: "ends", Value: text.Number(ends)},
				{Sign: "+", Name: "adds", Value: text.Number(adds)},
				{Sign: "=", Name: "new h", Value: text.Number(move.Conflicts), Hidden: true},
			},
		},
	}
}

// judgeMove says why hill climbing takes an action, when its best move gives the least h.
func judgeMove(action search.Action, h, least int, climb state.Climb) string {
	switch action {
	case repair:
		return fmt.Sprintf("The best move lowers h from %d to %d, so it is made.", h, least)
	case sidestep:
		return fmt.Sprintf("The best move leaves h at %d, and a sideways move is left, so it is made.", h)
	case onPlateau:
		return fmt.Sprintf("This is a plateau: the best move leaves h at %d, and %s.", h, noSideways(climb))
	}
	return fmt.Sprintf("This is a local minimum: even the best move raises h, from %d to %d.", h, least)
}

// askChance asks how annealing treats the move that it has picked.
func askChance(now frame, ahead []frame, _ *search.Random) (search.Question, bool) {
	if now.Action != propose {
		return search.Question{}, false
	}
	cooling := *now.State.Cooling
	chance := cooling.Chance(cooling.Rise)
	why := fmt.Sprintf("h would rise by d = %d, so the chance is e^(-%[1]d/%.2f), which is %s.",
		cooling.Rise, cooling.Temperature, Percent(chance))
	const certain, likely, unlikely, rare = 0, 1, 2, 3 // the choices
	answer := rare
	switch {
	case cooling.Rise <= 0:
		answer = certain
		why = "h would not rise, and such a move is always made."
	case chance >= 0.1:
		answer = likely
	case chance >= 0.01:
		answer = unlikely
	}
	rise := text.Number(cooling.Rise)
	if cooling.Rise > 0 {
		rise = "+" + rise
	}
	return search.Question{
		Text: "How likely is it to make this move?",
		Hint: fmt.Sprintf("It changes h by d = %s, at T = %.2f. A rise has the chance e^(-d/T).",
			rise, cooling.Temperature),
		Choices: []search.Choice{
			certain:  ask.Worded("certain", "certain", why),
			likely:   ask.Worded("10-99%", "10% or more, not sure", why),
			unlikely: ask.Worded("1-10%", "from 1% to 10%", why),
			rare:     ask.Worded("under 1%", "under 1%", why),
		},
		Given: []search.Term{
			{Name: "d", Value: rise},
			{Name: "T", Value: fmt.Sprintf("%.2f", cooling.Temperature)},
		},
		Answer: answer,
		Step:   ahead[0].Step,
	}, true
}
