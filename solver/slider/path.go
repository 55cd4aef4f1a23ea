package slider

import "slices"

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
		slide(tiles, gap, to)
		gap = to
	}
	return Board{b.Shape, string(tiles)}
}
