package slider

// Move is the way the gap moves, as in the textbooks. The tile slides the opposite way.
type Move uint8

// The moves, in the order that a search tries them by default.
const (
	Up Move = iota
	Down
	Left
	Right
)

const moveLetters = "UDLR"

// Opposite returns the move that undoes m.
func (m Move) Opposite() Move { return m ^ 1 }

func (m Move) String() string { return [...]string{"up", "down", "left", "right"}[m] }

// Letters writes moves as a string of U, D, L and R.
func Letters(moves []Move) string {
	letters := make([]byte, len(moves))
	for i, move := range moves {
		letters[i] = moveLetters[move]
	}
	return string(letters)
}
