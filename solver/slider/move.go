package slider

import "slices"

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

// checkpointEvery bounds the moves that Path.At replays.
const checkpointEvery = 64

// Path is a start and its moves, with quick access to any board along the way.
type Path struct {
	Moves       []Move
	checkpoints []Board
}

// NewPath follows legal moves from the start.
func NewPath(start Board, moves []Move) Path {
	path := Path{moves, []Board{start}}
	for stretch := range slices.Chunk(moves, checkpointEvery) {
		start = start.follow(stretch)
		path.checkpoints = append(path.checkpoints, start)
	}
	return path
}

// At returns the board after n moves.
func (p Path) At(n int) Board {
	checkpoint := n / checkpointEvery
	movesSince := p.Moves[checkpoint*checkpointEvery : n]
	return p.checkpoints[checkpoint].follow(movesSince)
}

func (b Board) follow(moves []Move) Board {
	tiles := []byte(b.tiles)
	gap := b.Find(Gap)
	for _, move := range moves {
		to, _ := b.neighbour(gap, move)
		tiles[gap], tiles[to] = tiles[to], tiles[gap]
		gap = to
	}
	return Board{b.Shape, string(tiles)}
}
