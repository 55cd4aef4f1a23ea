package picture

import "math"

// BoardPoint is a place on a board, in squares or tiles from the top left one. It may lie between them.
type BoardPoint struct{ Row, Col float64 }

func (p BoardPoint) Toward(q BoardPoint, share float64) BoardPoint {
	return BoardPoint{p.Row + share*(q.Row-p.Row), p.Col + share*(q.Col-p.Col)}
}

func Round(x float64) int { return int(math.Round(x)) }
