package slider

import (
	"iter"

	"boardwalk/solver/slider/internal/notation"
)

// Parse reads one board in any of the forms that people write. A flat list of
// tiles takes the given shape, or must make a square if that is zero.
func Parse(typed string, shape Shape) (Board, error) {
	board, err := notation.Parse(typed, notation.Shape(shape))
	return boardOf(board), err
}

// ParseShape reads "RxC", or one number for a square.
func ParseShape(typed string) (Shape, error) {
	shape, err := notation.ParseShape(typed)
	return Shape(shape), err
}

// Entry is one board of a text, or the reason that it could not be read.
type Entry struct {
	Line  int // where it starts, from 1
	Board Board
	Err   error
}

// Scan reads every board of a file's text. A bad board does not stop the others.
func Scan(contents string, shape Shape) iter.Seq[Entry] {
	return func(yield func(Entry) bool) {
		for entry := range notation.Scan(contents, notation.Shape(shape)) {
			if !yield(Entry{Line: entry.Line, Board: boardOf(entry.Board), Err: entry.Err}) {
				return
			}
		}
	}
}

func boardOf(read notation.Board) Board { return Board{Shape(read.Shape), string(read.Tiles)} }
