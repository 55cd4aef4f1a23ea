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

// askers lists a search's questions: what it does next, and the h of its board.
func askers(next search.Asker[state.Snapshot]) map[search.Kind]search.Asker[state.Snapshot] {
	return map[search.Kind]search.Asker[state.Snapshot]{search.AskNext: next, search.AskH: askConflicts}
}

// mostCounted is the most attacking pairs that a class can be asked to count.
const mostCounted = 9

// askConflicts asks for the h of the board.
func askConflicts(now frame, ahead []frame, random *search.Random) (search.Question, bool) {
	board := now.State.Board
	stays := slices.Equal(board, ahead[0].State.Board) // each board is asked about once, as it is about to change
	if stays || slices.Contains(board, chess.Empty) {
		return search.Question{}, false
	}
	h := board.Conflicts()
	if h == 0 || h > mostCounted {
		return search.Question{}, false
	}
	attacked := 0
	for _, queen := range board.Queens() {
		attacked += min(1, board.ConflictsAt(queen))
	}
	inColumns := 0
	for row, col := range board {
		for _, above := range board[:row] {
			if above == col {
				inColumns++
			}
		}
	}
	working := fmt.Sprintf("There %s in columns and %d on diagonals.", pairs(inColumns), h-inColumns)
	choice := func(value int, why string) search.Choice { return ask.Value("h", text.Number(value), why) }
	wrong := append([]search.Choice{
		choice(2*h, "That counts each pair from both of its ends. "+working),
		choice(attacked, "That counts the queens under attack, not the pairs. "+working),
		choice(inColumns, "That forgets the diagonals. "+working),
		choice(h-inColumns, "That forgets the columns. "+working),
	}, ask.Miscounts(h, working, random, choice)...)
	search.Shuffle(random, wrong[:search.MostChoices])
	return search.Question{
		Text:    "What is this board's h?",
		Hint:    "Count the pairs that attack each other, even through a third queen.",
		Choices: ask.Among(choice(h, working), wrong...),
		Step:    ahead[0].Step,
	}, true
}

func pairs(count int) string {
	if count == 1 {
		return "is 1 pair"
	}
	return fmt.Sprintf("are %d pairs", count)
}
