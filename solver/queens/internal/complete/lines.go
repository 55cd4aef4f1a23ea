package complete

import (
	"boardwalk/solver/queens/internal/chess"
)

// lines holds one bit for each column and diagonal that has a queen on it.
type lines struct{ columns, falling, rising uint64 }

// through returns the three lines that cross at a square. The masks spare each shift a range check.
func through(s chess.Square) lines {
	return lines{1 << (s.Col & 63), 1 << ((s.Col - s.Row + chess.MaxSize) & 63), 1 << ((s.Col + s.Row) & 63)}
}

// linesOf returns the lines of some queens, of which none attacks another.
func linesOf(queens []chess.Square) lines {
	var taken lines
	for _, queen := range queens {
		taken = taken.toggle(queen)
	}
	return taken
}

func (l lines) attack(s chess.Square) bool {
	at := through(s)
	return l.columns&at.columns|l.falling&at.falling|l.rising&at.rising != 0
}

// toggle adds a queen's lines, or takes them away again.
func (l lines) toggle(s chess.Square) lines {
	at := through(s)
	return lines{l.columns ^ at.columns, l.falling ^ at.falling, l.rising ^ at.rising}
}
