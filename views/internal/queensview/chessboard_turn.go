package queensview

import (
	"math"

	"boardwalk/solver/queens"
	"boardwalk/views/internal/canvas"
	"boardwalk/views/internal/picture"
	"boardwalk/views/internal/role"
)

// Turn is what a board has still to do before it lies flat: a share of a quarter turn
// to the left, and then a share of a flip from top to bottom.
type Turn struct{ Quarter, Flip float64 }

// pose is a turn as a map between the flat board and the screen.
type pose struct {
	middle   float64 // the row, and the column, that stays in place
	sin, cos float64 // both shrunk, so that the corners stay inside the flat board's outline
	height   float64 // from -1 for a board that is upside down, through 0 for one seen edge on, to 1
}

func (t Turn) pose(size int) pose {
	sin, cos := math.Sincos(t.Quarter * math.Pi / 2)
	span := sin + cos
	return pose{middle: float64(size-1) / 2, sin: sin / span, cos: cos / span, height: math.Cos(t.Flip * math.Pi)}
}

func (p pose) toScreen(flat picture.BoardPoint) picture.BoardPoint {
	x := flat.Col - p.middle
	y := (flat.Row - p.middle) * p.height
	return picture.BoardPoint{Row: p.middle + x*p.sin + y*p.cos, Col: p.middle + x*p.cos - y*p.sin}
}

func (p pose) toBoard(seen picture.BoardPoint) picture.BoardPoint {
	x := seen.Col - p.middle
	y := seen.Row - p.middle
	area := p.sin*p.sin + p.cos*p.cos
	return picture.BoardPoint{Row: p.middle + (y*p.cos-x*p.sin)/area/p.height, Col: p.middle + (x*p.cos+y*p.sin)/area}
}

// Turning shows the board in the middle of a turn. Its queens go with their squares, and stay upright.
func (b Chessboard) Turning(t Turn) Chessboard {
	b.turn = t
	pose := t.pose(b.Size)
	flat := b.At
	for at := range b.squares {
		if queen := flat(at).Queen; queen != role.None {
			b.pieces = append(b.pieces, piece{at: pose.toScreen(pointAt(at)), color: queen})
		}
	}
	b.At = func(at queens.Square) Square {
		s := flat(at)
		s.Queen = role.None
		return s
	}
	return b
}

// drawTurned draws the squares of a turning board, which have so many rows each when it lies flat.
func (b Chessboard) drawTurned(a canvas.Area, scale int) {
	if b.turn.Quarter == 0 {
		a.Row(a.H/2).Fill("╌", canvas.Ink{Fg: role.Muted}) // the axis, which shows when the board is edge on
	}
	var grounds []role.Role
	for at := range b.squares {
		grounds = append(grounds, b.At(at).background(b.isLight(at)))
	}
	pose := b.turn.pose(b.Size)
	groundAt := func(x, y int) role.Role {
		seen := picture.BoardPoint{
			Row: (float64(y)+0.5)/float64(2*scale) - 0.5,
			Col: (float64(x)+0.5)/float64(4*scale) - 0.5,
		}
		flat := pose.toBoard(seen)
		if min(flat.Row, flat.Col) <= -0.5 || max(flat.Row, flat.Col) >= float64(b.Size)-0.5 {
			return role.None
		}
		at := nearestSquare(flat)
		return grounds[at.Row*b.Size+at.Col]
	}
	if !a.Mono() && !a.ASCII() {
		a.Paint(groundAt)
		return
	}
	for y := range a.H {
		for x := range a.W {
			if ground := groundAt(2*x, 2*y); ground != role.None {
				drawGround(a.Part(x, y, 1, 1), ground)
			}
		}
	}
}

// drawGround draws a part of a square without pixels.
func drawGround(a canvas.Area, ground role.Role) {
	if a.Mono() && ground == role.LightSquare {
		a.Fill("░", canvas.Ink{})
		return
	}
	a.Fill(" ", canvas.Ink{Bg: ground, Marked: ground == role.CursorSquare})
}
