package mark

import (
	"fmt"
	"slices"

	"boardwalk/solver/slider"
	"boardwalk/solver/text"
)

// replay is a path followed from the start, as far as it is legal.
type replay struct {
	board slider.Board
	moves int
	line  int    // of the last move that was looked at
	fault string // why it could not be made
}

// follow makes each step in turn. A step returns the next board, or what is wrong with it.
func follow[T any](start slider.Board, steps []at[T], step func(slider.Board, T) (slider.Board, string)) replay {
	r := replay{board: start}
	for _, each := range steps {
		next, why := step(r.board, each.value)
		r.line = each.line
		if why != "" {
			r.fault = fmt.Sprintf("move %s is illegal: %s", text.Number(r.moves+1), why)
			break
		}
		r.board = next
		r.moves++
	}
	return r
}

func slideGap(board slider.Board, move slider.Move) (slider.Board, string) {
	if next, ok := board.Slide(move); ok {
		return next, ""
	}
	return board, fmt.Sprintf("the gap cannot go %s from %s", move, text.Shorten(board.Spaced()))
}

func slideTileToward(board slider.Board, move slider.Move) (slider.Board, string) {
	if next, ok := board.Slide(move.Opposite()); ok {
		return next, ""
	}
	return board, fmt.Sprintf("no tile can slide %s in %s", move, text.Shorten(board.Spaced()))
}

func slideTile(board slider.Board, tile int) (slider.Board, string) {
	for move := range slider.Right + 1 {
		if next, ok := board.Slide(move); ok && next.MovedTile(move) == tile {
			return next, ""
		}
	}
	return board, fmt.Sprintf("tile %d is not beside the gap in %s", tile, text.Shorten(board.Spaced()))
}

func becomeBoard(board, next slider.Board) (slider.Board, string) {
	if oneMoveApart(board, next) {
		return next, ""
	}
	return board, fmt.Sprintf("%s is not one move from %s", text.Shorten(next.Spaced()), text.Shorten(board.Spaced()))
}

// replay follows the attempt's path, in whichever form it has one.
func (a *attempt) replay(f *findings, problem slider.Problem) (replay, bool) {
	start := problem.Start
	directions := a.listed
	if directions == nil {
		directions = a.single
	}
	solves := func(r replay) bool { return r.fault == "" && r.board == problem.Goal }
	switch boards := a.boards; {
	case directions != nil:
		gap, tile := follow(start, directions, slideGap), follow(start, directions, slideTileToward)
		if solves(gap) || !solves(tile) && tile.moves <= gap.moves {
			return gap, true
		}
		f.note("its directions are the way the tile slides, not the way the gap moves")
		return tile, true
	case a.tiles != nil:
		return follow(start, a.tiles, slideTile), true
	case len(boards) > 1:
		if boards[0].value == problem.Goal && boards[len(boards)-1].value == start {
			f.note("its boards run from the goal back to the start")
			boards = slices.Clone(boards) // an attempt is replayed more than once
			slices.Reverse(boards)
		}
		if boards[0].value == start {
			boards = boards[1:]
		}
		return follow(start, boards, becomeBoard), true
	case len(a.loose) > 0 && a.none == 0:
		// Bare numbers are a path only if they begin like one; they may be choices from a menu.
		r := follow(start, a.loose, slideTile)
		return r, solves(r) || a.depth.line == 0 && len(a.loose) > 2
	}
	// "Moves: 8" may be a depth, or the one tile that has to move.
	if r := follow(start, []at[int]{{a.depth.line, int(a.depth.value)}}, slideTile); a.depth.value > 1 && solves(r) {
		a.tiles = []at[int]{{a.depth.line, int(a.depth.value)}}
		a.depth = at[int64]{}
		return r, true
	}
	return replay{board: start, line: a.empty}, a.empty > 0 && a.none == 0
}
