package queens

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"boardwalk/solver/internal/asktest"
	"boardwalk/solver/search"
)

type frame = search.Frame[Snapshot]

// lineBetween names the line that two squares of different rows share, if they do.
func lineBetween(a, b Square) string {
	switch {
	case a.Row == b.Row:
	case a.Col == b.Col:
		return "column"
	case a.Row+a.Col == b.Row+b.Col || a.Row-a.Col == b.Row-b.Col:
		return "diagonal"
	}
	return ""
}

func attackersOf(square Square, board Board) (count int) {
	for _, queen := range board.Queens() {
		if lineBetween(queen, square) != "" {
			count++
		}
	}
	return count
}

func pairsOn(board Board) (ends int) {
	for _, queen := range board.Queens() {
		ends += attackersOf(queen, board)
	}
	return ends / 2
}

func squareAt(mark int, board Board) Square {
	return Square{Row: mark / len(board), Col: mark % len(board)}
}

func judgeByHand(question search.Question, choice search.Choice, frames []frame) bool {
	board := frames[0].State.Board
	switch question.Kind {
	case search.AskH:
		return asktest.Value(choice) == float64(pairsOn(board))
	case search.AskSafe:
		attacked := func(mark int) bool { return attackersOf(squareAt(mark, board), board) > 0 }
		return asktest.Value(choice) == float64(len(slices.DeleteFunc(slices.Clone(question.About), attacked)))
	case search.AskWhy:
		square := squareAt(question.About[0], board)
		var row int
		var line string
		if _, err := fmt.Sscanf(choice.Card.Label, "row %d, %s", &row, &line); err != nil {
			return attackersOf(square, board) == 0 && choice.Card.Label == "no support"
		}
		return lineBetween(Square{Row: row, Col: board[row]}, square) == line
	}
	after := frames[question.Step-frames[0].Step].State
	if strings.HasPrefix(question.Text, "Arc") {
		lost := func(c search.Choice) bool {
			return c.Mark != search.NoMark && !after.Domains.Has(squareAt(c.Mark, board))
		}
		return lost(choice) || choice.Mark == search.NoMark && !slices.ContainsFunc(question.Choices, lost)
	}
	if choice.Mark == search.NoMark { // it backtracks, or is stuck
		return len(after.Board.Queens()) < len(board.Queens()) || after.At == Nowhere
	}
	square := squareAt(choice.Mark, board)
	return after.At == square && after.Board[square.Row] == square.Col
}

func TestEveryKindOfQuestionAgainstACountByHand(t *testing.T) {
	asked := asktest.Tally{}
	for _, algorithm := range []Algorithm{
		Backtracking, PlainForwardChecking, ForwardChecking, ArcConsistency, MinConflicts, HillClimbing,
	} {
		for seed := range uint64(10) {
			problem := Problem{Size: 4 + int(seed%5), Seed: seed, Sideways: int(seed % 3)}
			if seed >= 5 {
				problem.Fixed = []Square{{Row: 1, Col: 0}}
			}
			frames := asktest.Frames(algorithm.Algorithm, problem, 200)
			asktest.Check(t, algorithm.Algorithm, frames, seed, asked, judgeByHand)
		}
	}
	asked.Require(t, search.AskNext, search.AskWhy, search.AskSafe, search.AskH)
}

func TestHillClimbingOffersUnlikeMovesThatComeNearTheBest(t *testing.T) {
	alike := 0
	for seed := range uint64(30) {
		frames := asktest.Frames(HillClimbing.Algorithm, Problem{Size: 8, Seed: seed}, 10)
		step, question, _ := HillClimbing.Pose(search.AskNext, seed, frames)
		board := frames[step].State.Board
		var every, offered []int
		sums := map[string]bool{}
		for mark := range len(board) * len(board) {
			to := squareAt(mark, board)
			moved := slices.Clone(board)
			moved[to.Row] = to.Col
			if board[to.Row] != to.Col {
				every = append(every, pairsOn(moved))
			}
			if i := slices.IndexFunc(question.Choices, func(c search.Choice) bool { return c.Mark == mark }); i >= 0 {
				offered = append(offered, int(asktest.Value(question.Choices[i])))
				sums[fmt.Sprint(question.Choices[i].Card.Terms)] = true
			}
		}
		slices.Sort(every)
		slices.Sort(offered)
		best := every[0]
		if len(offered) < 3 || offered[0] != best || offered[1] == best || slices.Max(offered) > best+2 {
			t.Errorf("on %v the moves give %v, and the best gives %d", board, offered, best)
		}
		if len(sums) < len(offered) {
			alike++
		}
	}
	if alike > 3 { // a board may have too few good moves to choose from
		t.Errorf("%d of 30 votes offer the same sum twice", alike)
	}
}

func TestTheSeedMovesTheAnswerAndTheChoices(t *testing.T) {
	frames := asktest.Frames(Backtracking.Algorithm, Problem{Size: 8}, 100)
	for _, kind := range Backtracking.Kinds() {
		letters, offers := map[int]bool{}, map[string]bool{}
		for seed := range uint64(40) {
			_, question, _ := Backtracking.Pose(kind, seed, frames[12:])
			_, again, _ := Backtracking.Pose(kind, seed, frames[12:])
			if question.Answer != again.Answer {
				t.Fatalf("the seed %d gives two questions of the kind %s", seed, kind)
			}
			letters[question.Answer] = true
			var texts []string
			for _, choice := range question.Choices {
				texts = append(texts, choice.Text)
			}
			slices.Sort(texts)
			offers[fmt.Sprint(texts)] = true
		}
		if len(letters) < search.MostChoices || len(offers) < 2 {
			t.Errorf("%s has its answer at %v, among %v", kind, letters, offers)
		}
	}
}
