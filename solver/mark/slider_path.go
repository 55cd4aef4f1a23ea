package mark

import (
	"fmt"
	"iter"
	"slices"

	"boardwalk/solver/mark/internal/bugs"
	"boardwalk/solver/mark/internal/read"
	"boardwalk/solver/slider"
	"boardwalk/solver/text"
)

// The forms of a path, each as the noun for one of its steps.
const (
	asDirections = "direction"
	asTiles      = "moved tile"
	asBoards     = "board"
)

// path is one form of a path, followed from the start as far as it is legal.
type path struct {
	form        string
	written     int  // how many directions, tiles or boards it has
	first, last int  // its lines
	unsure      bool // it may be something other than a path
	labelled    bool // it is in the format to hand out
	note        string
	causes      []string // the usual bugs that would print it

	board slider.Board // that it has come to
	moves []slider.Move
	cost  int64  // if each move costs the number of its tile
	line  int    // of the last step that was looked at
	fault string // why that could not be made
}

func (p path) reaches(goal slider.Board) bool { return p.fault == "" && p.board == goal }

// spot is the board that the path has come to, with the last few moves to it.
func (p path) spot(start slider.Board) *Spot {
	const mostSlides = 40
	from := max(0, len(p.moves)-mostSlides)
	start = slider.NewPath(start, p.moves).At(from)
	return &Spot{Start: &start, Slides: p.moves[from:]}
}

// follow makes each step in turn. For each, choose returns the gap's move, or what is wrong.
func follow(start slider.Board, lines []int, choose func(slider.Board, int) (slider.Move, string)) path {
	p := path{board: start, written: len(lines)}
	if len(lines) > 0 {
		p.first = slices.Min(lines)
		p.last = slices.Max(lines)
	}
	for i, line := range lines {
		move, why := choose(p.board, i)
		p.line = line
		if why != "" {
			p.fault = fmt.Sprintf("move %s is illegal: %s", text.Number(i+1), why)
			break
		}
		p.board, _ = p.board.Slide(move)
		p.moves = append(p.moves, move)
		p.cost += int64(p.board.MovedTile(move))
	}
	return p
}

func linesOf(steps []read.Step) []int {
	lines := make([]int, len(steps))
	for i, step := range steps {
		lines[i] = step.Line
	}
	return lines
}

func spaced(board slider.Board) string { return text.Shorten(board.Spaced()) }

// followDirections takes them as the gap's, unless they work better as the tile's.
func followDirections(problem slider.Problem, steps []read.Step) path {
	gap := follow(problem.Start, linesOf(steps), func(board slider.Board, i int) (slider.Move, string) {
		if _, ok := board.Slide(steps[i].Move); !ok {
			return 0, fmt.Sprintf("the gap cannot go %s from %s", steps[i].Move, spaced(board))
		}
		return steps[i].Move, ""
	})
	gap.form = asDirections
	if gap.reaches(problem.Goal) {
		return gap
	}
	tile := follow(problem.Start, linesOf(steps), func(board slider.Board, i int) (slider.Move, string) {
		if _, ok := board.Slide(steps[i].Move.Opposite()); !ok {
			return 0, fmt.Sprintf("no tile can slide %s in %s", steps[i].Move, spaced(board))
		}
		return steps[i].Move.Opposite(), ""
	})
	tile.form = gap.form
	tile.note = "its directions are the way the tile slides, not the way the gap moves"
	if tile.reaches(problem.Goal) {
		return tile
	}
	moves := make([]slider.Move, len(steps))
	for i, step := range steps {
		moves[i] = step.Move
	}
	gap.causes = bugs.Directions(problem, moves)
	if gap.causes == nil && len(tile.moves) > len(gap.moves) {
		return tile
	}
	return gap
}

func followTiles(problem slider.Problem, steps []read.Step) path {
	p := follow(problem.Start, linesOf(steps), func(board slider.Board, i int) (slider.Move, string) {
		tile := steps[i].Tile
		for move, next := range neighbours(board) {
			if next.MovedTile(move) == tile {
				return move, ""
			}
		}
		return 0, fmt.Sprintf("tile %d is not beside the gap in %s", tile, spaced(board))
	})
	p.form = asTiles
	if p.fault != "" {
		tiles := make([]int, len(steps))
		for i, step := range steps {
			tiles[i] = step.Tile
		}
		p.causes = bugs.Tiles(problem, tiles)
	}
	return p
}

// followBoards follows the boards that come after the start.
func followBoards(start slider.Board, boards []read.Board) path {
	lines := make([]int, len(boards))
	for i, board := range boards {
		lines[i] = board.Line
	}
	var causes []string
	p := follow(start, lines, func(board slider.Board, i int) (slider.Move, string) {
		next := boards[i]
		if next.Flaw != "" {
			return 0, "its cells are no board, since " + next.Flaw
		}
		if move, ok := moveBetween(board, next.Board); ok {
			return move, ""
		}
		if bugs.Wrapped(board, next.Board) {
			causes = []string{bugs.Wraps}
		}
		return 0, fmt.Sprintf("%s is not one move from %s", spaced(next.Board), spaced(board))
	})
	p.form = asBoards
	p.causes = causes
	return p
}

// neighbours yields each legal move, with the board that it gives.
func neighbours(board slider.Board) iter.Seq2[slider.Move, slider.Board] {
	return func(yield func(slider.Move, slider.Board) bool) {
		for move := range slider.Right + 1 {
			next, legal := board.Slide(move)
			if legal && !yield(move, next) {
				return
			}
		}
	}
}

func moveBetween(from, to slider.Board) (slider.Move, bool) {
	if from.Shape != to.Shape || from == (slider.Board{}) {
		return 0, false
	}
	for move, next := range neighbours(from) {
		if next == to {
			return move, true
		}
	}
	return 0, false
}

func adjacent(from, to slider.Board) bool {
	_, ok := moveBetween(from, to)
	return ok
}

// followEach follows a list that may hold a whole path, and from its next line on another.
func followEach(problem slider.Problem, steps read.Steps) []path {
	all := followSteps(problem, steps)
	end := movesToGoal(problem, all.moves)
	if all.reaches(problem.Goal) || end == 0 || end >= len(steps.Steps) {
		return []path{all}
	}
	first, rest := steps, steps
	first.Steps = steps.Steps[:end]
	rest.Steps = steps.Steps[end:]
	second := followSteps(problem, rest)
	endsLine := rest.Steps[0].Line > first.Steps[end-1].Line
	switch {
	case endsLine && second.reaches(problem.Goal):
		return []path{followSteps(problem, first), second}
	case endsLine && steps.Labelled && first.Steps[end-1].Line == first.Steps[0].Line:
		second.labelled = false // the labelled line is whole, so what follows is something else
		return []path{followSteps(problem, first), second}
	}
	return []path{all}
}

// movesToGoal counts the moves up to the first that ends on the goal. It is 0 if none does.
func movesToGoal(problem slider.Problem, moves []slider.Move) int {
	board := problem.Start
	for i, move := range moves {
		board, _ = board.Slide(move)
		if board == problem.Goal {
			return i + 1
		}
	}
	return 0
}

// followSteps follows a list of directions or of tiles.
func followSteps(problem slider.Problem, steps read.Steps) path {
	var p path
	if steps.Tiles {
		p = followTiles(problem, steps.Steps)
	} else {
		p = followWithoutProse(problem, steps.Steps)
	}
	p.labelled = steps.Labelled
	p.unsure = p.unsure || steps.Unsure
	if steps.Stray != "" {
		p.line = steps.StrayAt
		p.fault = text.Quote(steps.Stray) + " is not a move"
		p.causes = nil
		p.moves = nil // some may come after it
	}
	return p
}

// followWithoutProse takes a direction in a sentence of its own for no move, unless the path needs it.
func followWithoutProse(problem slider.Problem, steps []read.Step) path {
	plain := slices.DeleteFunc(slices.Clone(steps), func(step read.Step) bool { return step.InProse })
	p := followDirections(problem, plain)
	if len(plain) < len(steps) && (len(plain) == 0 || !p.reaches(problem.Goal)) {
		p = followDirections(problem, steps)
		p.unsure = true
	}
	return p
}
