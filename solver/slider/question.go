package slider

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"boardwalk/solver/internal/ask"
	"boardwalk/solver/search"
	"boardwalk/solver/text"
)

// Arranged returns a board of the same shape with other tiles, listed as Tiles lists them.
func (b Board) Arranged(tiles []int) Board {
	cells := make([]byte, len(tiles))
	for cell, tile := range tiles {
		cells[cell] = byte(tile)
	}
	return Board{b.Shape, string(cells)}
}

// byHand lists the heuristics that a class can work out from the board.
var byHand = []Heuristic{Misplaced, Manhattan, LinearConflict}

// askH asks for the h of the child that the next step looks at.
func (h Heuristic) askH(
	now search.Frame[Snapshot], ahead []search.Frame[Snapshot], random *search.Random,
) (search.Question, bool) {
	s := now.State
	at := slices.IndexFunc(s.Children, func(child Child) bool { return child.Fate == Pending })
	if at < 0 || s.Children[at].H == 0 || ahead[0].State.Generated == s.Generated {
		return search.Question{}, false
	}
	child := s.Children[at]
	working := h.working(child.Board, s.Goal)
	choice := func(value int, why string) search.Choice { return ask.Value("h", text.Number(value), why) }
	gapShare := s.Goal.distance(child.Board.Find(Gap), s.Goal.Find(Gap))
	if h == Misplaced {
		gapShare = min(1, gapShare)
	}
	wrong := []search.Choice{choice(child.H+gapShare, "That counts the gap, which is no tile. "+working)}
	for _, other := range byHand {
		why := fmt.Sprintf("That is the heuristic %s. %s", other, working)
		wrong = append(wrong, choice(other.Breakdown(child.Board, s.Goal).H, why))
	}
	wrong = append(wrong, ask.Miscounts(child.H, working, random, choice)...)
	return search.Question{
		Text:    fmt.Sprintf("What is this board's h, by %s?", h),
		Hint:    fmt.Sprintf("Count %s.", h.row().about),
		Choices: ask.Among(choice(child.H, working), wrong...),
		Step:    ahead[0].Step,
		About:   child.Board.Tiles(),
	}, true
}

// working adds up a board's h, a row at a time.
func (h Heuristic) working(board, goal Board) string {
	breakdown := h.Breakdown(board, goal)
	var rows []string
	for shares := range slices.Chunk(breakdown.Shares, board.Cols) {
		sum := 0
		for _, share := range shares {
			sum += share.Moves
		}
		rows = append(rows, strconv.Itoa(sum))
	}
	return fmt.Sprintf("Row by row, the tiles count %s = %d.", strings.Join(rows, " + "), breakdown.H)
}
