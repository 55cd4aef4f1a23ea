package diagram

import (
	"slices"
	"strconv"

	"boardwalk/solver/queens"
	"boardwalk/views/internal/canvas"
	"boardwalk/views/internal/figure"
	"boardwalk/views/internal/vector"
)

// Chessboard draws the board that a screen shows, with numbered rows and columns and a key to its signs.
func Chessboard(b figure.Chessboard) vector.Drawing {
	const axis = 14
	side := min(max(224/float64(b.Size), 18), 36)
	board := BareChessboard(b, side)
	d := vector.Drawing{W: board.W + 2*axis, H: board.H + axis}
	d.Put(board, pt(axis, axis))
	for i := range b.Size {
		along := axis + (float64(i)+0.5)*side
		d.Add(write(pt(along, axis/2-1), vector.Middle, strconv.Itoa(i), Small))
		d.Add(write(pt(axis-4, along), vector.End, strconv.Itoa(i), Small))
	}
	return withKey(d, boardKey(b)...)
}

// BareChessboard draws only the squares, given the side of one.
func BareChessboard(b figure.Chessboard, side float64) vector.Drawing {
	d := vector.Drawing{W: side * float64(b.Size), H: side * float64(b.Size)}
	d.Add(rect(pt(0, 0), d.W, d.H, vector.Style{Fill: vector.White}))
	var signs vector.Drawing // they lie over every square, since a line may reach into the next
	for at := range b.Size * b.Size {
		row, col := at/b.Size, at%b.Size
		center := pt((float64(col)+0.5)*side, (float64(row)+0.5)*side)
		if (row+col)%2 == 1 {
			d.Add(square(center, side, vector.Style{Fill: pale}))
		}
		signs.PutCentered(squareSigns(b.At(queens.Square{Row: row, Col: col}), side), center)
	}
	d.Add(signs.Shapes...)
	d.Add(rect(pt(0, 0), d.W, d.H, pen(vector.Black, min(1, side/12))))
	return d
}

// strokeEnds is where each stroke leaves a square whose side is 2.
var strokeEnds = map[string]vector.Point{"│": {Y: 1}, "─": {X: 1}, "╲": {X: 1, Y: 1}, "╱": {X: 1, Y: -1}}

func squareSigns(s figure.Square, side float64) vector.Drawing {
	d := vector.Drawing{W: side, H: side}
	center := pt(side/2, side/2)
	if s.Cursor || s.Letter != "" {
		d.Add(square(center, side*0.92, filled(pen(vector.Black, side/18), amber)))
	}
	font := sized(Plain, side*0.45)
	switch mark := s.Mark.Text; {
	case s.Queen != canvas.NoColor:
		d.Put(queen(s.Queen, side), pt(0, 0))
	case s.Crossed:
		d.Add(cross(center, side*0.33, pen(red, side/11))...)
	case s.Line != "":
		x, y := strokeEnds[s.Line].X*side/2, strokeEnds[s.Line].Y*side/2
		d.Add(vector.Line(center.Plus(-x, -y), center.Plus(x, y), pen(red, side/14)))
	case s.Letter != "":
		d.Add(write(center, vector.Middle, s.Letter, sized(bold, side*0.55)))
	case mark == "○":
		d.Add(circle(center, side*0.15, pen(grey, side/28)))
	case mark == "●":
		d.Add(circle(center, side*0.15, vector.Style{Fill: vector.Black}))
	case mark == "×", mark == "" && s.Threatened:
		d.Add(cross(center, side*0.13, pen(grey, side/28))...)
	case mark != "":
		d.Add(write(center, vector.Middle, mark, font.Fitting(mark, side*0.9)))
	}
	return d
}

// The queen, on a square whose side is 100.
var (
	crownTips = []vector.Point{pt(15, 32), pt(32, 21), pt(50, 17), pt(68, 21), pt(85, 32)}
	crown     = []vector.Point{
		pt(28, 74), crownTips[0], pt(33, 54), crownTips[1], pt(44, 51), crownTips[2],
		pt(56, 51), crownTips[3], pt(67, 54), crownTips[4], pt(72, 74),
	}
	crownBase = []vector.Point{pt(28, 79), pt(72, 79), pt(76, 87), pt(24, 87)}
)

// queen tells by shape what a screen tells by colour: an attacked queen is hollow, and a fixed one is reversed.
func queen(color canvas.Color, side float64) vector.Drawing {
	d := vector.Drawing{W: 100, H: 100}
	style := filled(pen(vector.Black, 2), vector.Black)
	switch color {
	case canvas.Rose:
		style = filled(pen(red, 4), vector.White)
	case canvas.Sky:
		d.Add(square(pt(50, 50), 94, vector.Style{Fill: blue}))
		style = filled(pen(vector.White, 2), vector.White)
	}
	d.Add(vector.Path{Points: crown, Style: style}, vector.Path{Points: crownBase, Style: style})
	if side >= 12 { // smaller pearls would only blot
		for _, tip := range crownTips {
			d.Add(circle(tip, 4.5, style))
		}
	}
	return d.Scaled(side / d.W)
}

var boardSigns = []struct {
	meaning string
	sample  figure.Square
	shown   func(figure.Square) bool
}{
	{"fixed", figure.Square{Queen: canvas.Sky}, func(s figure.Square) bool { return s.Queen == canvas.Sky }},
	{"in conflict", figure.Square{Queen: canvas.Rose}, func(s figure.Square) bool { return s.Queen == canvas.Rose }},
	{"attacked", figure.Square{Threatened: true}, func(s figure.Square) bool {
		otherMark := s.Mark.Text != "" && s.Mark.Text != "×"
		return s.Threatened && s.Queen == canvas.NoColor && !s.Crossed && !otherMark
	}},
	{"just crossed out", figure.Square{Crossed: true}, func(s figure.Square) bool { return s.Crossed }},
	{"no support", figure.Square{Mark: canvas.Normal("○")}, func(s figure.Square) bool {
		return s.Mark.Text == "○" && !s.Crossed
	}},
}

// boardKey explains the signs that a board has.
func boardKey(b figure.Chessboard) (entries []vector.Drawing) {
	var squares []figure.Square
	for row := range b.Size {
		for col := range b.Size {
			squares = append(squares, b.At(queens.Square{Row: row, Col: col}))
		}
	}
	for _, sign := range boardSigns {
		if slices.ContainsFunc(squares, sign.shown) {
			entries = append(entries, keyEntry(squareSigns(sign.sample, 15), sign.meaning))
		}
	}
	return entries
}

// CutAbove draws a dashed line across a bare board, above a share of its rows.
func CutAbove(board vector.Drawing, share float64) vector.Drawing {
	style := vector.Style{Stroke: red, Width: 2, Dashed: true}
	board.Add(vector.Line(pt(-4, share*board.H), pt(board.W+4, share*board.H), style))
	return board
}
