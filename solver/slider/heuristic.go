package slider

// estimator guesses the moves left from a board to one goal, and never too many.
type estimator interface {
	of(tiles []byte) int
	// after is of, made quick by knowing that the estimate was h before one
	// tile slid between the two cells.
	after(tiles []byte, h, from, to int) int
}

// blind is the estimate of a search that has none.
type blind struct{}

func (blind) of([]byte) int                   { return 0 }
func (blind) after([]byte, int, int, int) int { return 0 }
