package queensview

import (
	"math"
	"slices"

	"boardwalk/solver/queens"
	"boardwalk/views/internal/canvas"
	"boardwalk/views/internal/picture"
	"boardwalk/views/internal/role"
)

func pointAt(s queens.Square) picture.BoardPoint {
	return picture.BoardPoint{Row: float64(s.Row), Col: float64(s.Col)}
}

func nearestSquare(p picture.BoardPoint) queens.Square {
	return queens.Square{Row: picture.Round(p.Row), Col: picture.Round(p.Col)}
}

// piece is a queen that is off her square.
type piece struct {
	at     picture.BoardPoint
	color  role.Role
	raised float64 // the share of her that is lifted out of sight
}

// Since shows the board part of the way from an earlier one. In each row a queen glides to her
// new square, is put down, or is lifted. A refused queen is then struck along her attacker's line.
func (b Chessboard) Since(before Chessboard, progress float64) Chessboard {
	attacker := b.find(role.Attacker)
	refused := b.find(role.Conflict)
	refusal := attacker != queens.Nowhere && refused != queens.Nowhere
	var awaited []queens.Square
	for row := range b.Size {
		left := before.queensNotIn(b, row)
		for _, to := range b.queensNotIn(before, row) {
			struck := refusal && to == refused
			way := progress
			if struck {
				way = min(1, 2*progress)
			}
			queen := piece{at: pointAt(to), color: b.At(to).Queen, raised: 1 - way}
			if len(left) > 0 {
				queen.at = pointAt(left[0]).Toward(queen.at, way)
				queen.raised = 0
				left = left[1:]
			}
			if struck && way == 1 {
				queen.at = recoil(refused, attacker, 2*progress-1)
			}
			b.pieces = append(b.pieces, queen)
			awaited = append(awaited, to)
		}
		for _, from := range left {
			b.pieces = append(b.pieces, piece{at: pointAt(from), color: before.At(from).Queen, raised: progress})
		}
	}
	atRest := b.At
	reach := 1.5 * progress * float64(squaresApart(attacker, refused))
	b.At = func(at queens.Square) Square {
		s := atRest(at)
		if slices.Contains(awaited, at) {
			s.Queen = role.None
		}
		if refusal && float64(squaresApart(attacker, at)) > reach {
			s.Line = ""
		}
		return s
	}
	return b
}

// recoil pushes a queen a little way from her attacker, and back.
func recoil(queen, attacker queens.Square, progress float64) picture.BoardPoint {
	const furthest = 0.3 // of a square
	push := furthest * math.Sin(math.Pi*progress)
	return pointAt(queen).Toward(pointAt(attacker), -push/float64(squaresApart(queen, attacker)))
}

func squaresApart(a, b queens.Square) int {
	return max(a.Row-b.Row, b.Row-a.Row, a.Col-b.Col, b.Col-a.Col)
}

// find returns the square of a queen in some role, or Nowhere.
func (b Chessboard) find(queen role.Role) queens.Square {
	for at := range b.squares {
		if b.At(at).Queen == queen {
			return at
		}
	}
	return queens.Nowhere
}

func (b Chessboard) squares(yield func(queens.Square) bool) {
	for i := range b.Size * b.Size {
		if !yield(queens.Square{Row: i / b.Size, Col: i % b.Size}) {
			return
		}
	}
}

// queensNotIn lists the queens of a row that the other board lacks.
func (b Chessboard) queensNotIn(other Chessboard, row int) (squares []queens.Square) {
	for col := range b.Size {
		at := queens.Square{Row: row, Col: col}
		if b.At(at).Queen != role.None && other.At(at).Queen == role.None {
			squares = append(squares, at)
		}
	}
	return squares
}

// snapped stands each piece on her nearest square, for a board too small to show more.
func (b Chessboard) snapped() Chessboard {
	under := b.At
	b.At = func(at queens.Square) Square {
		s := under(at)
		for _, p := range b.pieces {
			if nearestSquare(p.at) == at && p.raised < 0.5 {
				s.Queen = p.color
			}
		}
		return s
	}
	return b
}

// draw puts the piece over the squares, which have so many rows each. A drawing moves by pixels, and text by cells.
func (p piece) draw(board canvas.Area, scale int) {
	if scale == 1 || board.ASCII() {
		x := canvas.Clamp(picture.Round(p.at.Col*float64(2*scale)), 0, board.W-2*scale)
		y := canvas.Clamp(picture.Round(p.at.Row*float64(scale)), 0, board.H-scale)
		if p.raised < 0.5 {
			drawQueen(board.Part(x, y, 2*scale, scale), p.color, canvas.Ink{})
		}
		return
	}
	size := canvas.Size{W: 4 * scale, H: 2 * scale}
	left := picture.Round(p.at.Col * float64(size.W))
	top := picture.Round(p.at.Row * float64(size.H))
	lift := picture.Round(p.raised * float64(size.H))
	shape := crownFor(scale)
	color := board.InkOn(p.color, role.LightSquare)
	board.Stamp(left, top, size, color, func(x, y int) bool { return shape.covers(x, y+lift) })
}
