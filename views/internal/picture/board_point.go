package picture

import "math"

// BoardPoint is a place on a board, in squares or tiles from the top left one. It may lie between them.
type BoardPoint struct{ Row, Col float64 }

// Toward is the point a share of the way to another.
func (p BoardPoint) Toward(q BoardPoint, share float64) BoardPoint {
	return BoardPoint{p.Row + share*(q.Row-p.Row), p.Col + share*(q.Col-p.Col)}
}

// Round gives the nearest whole number.
func Round(x float64) int { return int(math.Round(x)) }
