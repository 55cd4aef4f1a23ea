package queensview

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"boardwalk/solver/queens"
	"boardwalk/views/internal/canvas"
	"boardwalk/views/internal/diagram"
	"boardwalk/views/internal/role"
	"boardwalk/views/internal/vector"
)

// chessboardFigure draws the board that a screen shows, with numbered rows and columns and a key to its signs.
func chessboardFigure(b Chessboard) vector.Drawing {
	side := min(max(224/float64(b.Size), 18), 36)
	return diagram.WithKey(numberedChessboard(b, side), boardKey(b)...)
}

// numberedChessboard draws the squares under and beside their numbers, given the side of one.
func numberedChessboard(b Chessboard, side float64) vector.Drawing {
	const axis = 14
	board := bareChessboard(b, side)
	d := vector.Drawing{W: board.W + 2*axis, H: board.H + axis}
	d.Put(board, diagram.Pt(axis, axis))
	for i := range b.Size {
		along := axis + (float64(i)+0.5)*side
		d.Add(diagram.Write(diagram.Pt(along, axis/2-1), vector.Middle, strconv.Itoa(i), diagram.Small))
		d.Add(diagram.Write(diagram.Pt(axis-4, along), vector.End, strconv.Itoa(i), diagram.Small))
	}
	return d.Described(board.Alt)
}

// bareChessboard draws only the squares, given the side of one.
func bareChessboard(b Chessboard, side float64) vector.Drawing {
	d := vector.Drawing{W: side * float64(b.Size), H: side * float64(b.Size)}
	d.Add(diagram.Rect(diagram.Pt(0, 0), d.W, d.H, vector.Style{Fill: role.Paper}))
	var signs vector.Drawing // they lie over every square, since a line may reach into the next
	for at := range b.Size * b.Size {
		row, col := at/b.Size, at%b.Size
		center := diagram.Pt((float64(col)+0.5)*side, (float64(row)+0.5)*side)
		if (row+col)%2 == 1 {
			d.Add(diagram.Square(center, side, vector.Style{Fill: role.DarkSquare}))
		}
		signs.PutCentered(squareSigns(b.At(queens.Square{Row: row, Col: col}), side), center)
	}
	d.Add(signs.Shapes...)
	d.Add(diagram.Rect(diagram.Pt(0, 0), d.W, d.H, diagram.Pen(role.Line, min(1, side/12))))
	return d.Described(describeBoard(b))
}

// describeBoard names the queens and the letters, and what else a row has on it, from the left.
func describeBoard(b Chessboard) string {
	queenNames := map[role.Role]string{role.Conflict: "a queen in conflict", role.FixedPiece: "a fixed queen"}
	alt := fmt.Sprintf("A board of %d by %[1]d.", b.Size)
	for row := range b.Size {
		var things, attacked []string
		for col := range b.Size {
			switch s := b.At(queens.Square{Row: row, Col: col}); {
			case s.Queen != role.None:
				things = append(things, fmt.Sprint(cmp.Or(queenNames[s.Queen], "a queen"), " in column ", col))
			case s.Letter == "?":
				things = append(things, fmt.Sprint("the square in question in column ", col))
			case s.Letter != "":
				things = append(things, fmt.Sprint("choice ", s.Letter, " in column ", col))
			case s.Threatened || s.Crossed:
				attacked = append(attacked, strconv.Itoa(col))
			case s.Mark.Text != "":
				things = append(things, fmt.Sprint(s.Mark.Text, " in column ", col))
			}
		}
		if attacked != nil {
			things = append(things, "crossed out: "+strings.Join(attacked, " "))
		}
		if things != nil {
			alt += fmt.Sprintf(" Row %d: %s.", row, strings.Join(things, ", "))
		}
	}
	return alt
}

// strokeEnds is where each stroke leaves a square whose side is 2.
var strokeEnds = map[string]vector.Point{"│": {Y: 1}, "─": {X: 1}, "╲": {X: 1, Y: 1}, "╱": {X: 1, Y: -1}}

func squareSigns(s Square, side float64) vector.Drawing {
	d := vector.Drawing{W: side, H: side}
	center := diagram.Pt(side/2, side/2)
	if s.Cursor || s.Letter != "" {
		d.Add(diagram.Square(center, side*0.92, diagram.Filled(diagram.Pen(role.Line, side/18), role.CursorSquare)))
	}
	font := diagram.Sized(diagram.Plain, side*0.45)
	switch mark := s.Mark.Text; {
	case s.Queen != role.None:
		d.Put(queenFigure(s.Queen, side), diagram.Pt(0, 0))
	case s.Letter != "": // a cross here would rule the choice out
		d.Add(diagram.Write(center, vector.Middle, s.Letter, diagram.Sized(diagram.Bold, side*0.55)))
	case s.Crossed && s.Unsupported:
		d.Add(diagram.Circle(center, side*0.33, diagram.Pen(role.Conflict, side/11)))
	case s.Crossed:
		d.Add(diagram.Cross(center, side*0.33, diagram.Pen(role.Conflict, side/11))...)
	case s.Line != "":
		x, y := strokeEnds[s.Line].X*side/2, strokeEnds[s.Line].Y*side/2
		d.Add(vector.Line(center.Plus(-x, -y), center.Plus(x, y), diagram.Pen(role.Conflict, side/14)))
	case mark == "○":
		d.Add(diagram.Circle(center, side*0.28, diagram.Pen(role.Line, side/22)))
	case mark == "●":
		d.Add(diagram.Circle(center, side*0.15, vector.Style{Fill: role.Line}))
	case mark == "×", mark == "" && s.Threatened:
		d.Add(diagram.Cross(center, side*0.13, diagram.Pen(role.Muted, side/28))...)
	case mark != "":
		d.Add(diagram.Write(center, vector.Middle, mark, font.Fitting(mark, side*0.9)))
	}
	return d
}

// The queen, on a square whose side is 100.
var (
	crownTips = []vector.Point{
		diagram.Pt(15, 32), diagram.Pt(32, 21), diagram.Pt(50, 17), diagram.Pt(68, 21), diagram.Pt(85, 32),
	}
	crownOutline = []vector.Point{
		diagram.Pt(28, 74), crownTips[0], diagram.Pt(33, 54), crownTips[1], diagram.Pt(44, 51), crownTips[2],
		diagram.Pt(56, 51), crownTips[3], diagram.Pt(67, 54), crownTips[4], diagram.Pt(72, 74),
	}
	crownBase = []vector.Point{diagram.Pt(28, 79), diagram.Pt(72, 79), diagram.Pt(76, 87), diagram.Pt(24, 87)}
)

// queenFigure tells by shape what a screen tells by colour: an attacked queen is hollow, and a fixed one is reversed.
func queenFigure(color role.Role, side float64) vector.Drawing {
	d := vector.Drawing{W: 100, H: 100}
	style := diagram.Filled(diagram.Pen(role.Piece, 2), role.Piece)
	switch color {
	case role.Conflict:
		style = diagram.Filled(diagram.Pen(role.Conflict, 4), role.Paper)
	case role.FixedPiece:
		d.Add(diagram.Square(diagram.Pt(50, 50), 94, vector.Style{Fill: role.FixedPiece}))
		style = diagram.Filled(diagram.Pen(role.Paper, 2), role.Paper)
	}
	d.Add(vector.Path{Points: crownOutline, Style: style}, vector.Path{Points: crownBase, Style: style})
	if side >= 12 { // smaller pearls would only blot
		for _, tip := range crownTips {
			d.Add(diagram.Circle(tip, 4.5, style))
		}
	}
	return d.Scaled(side / d.W)
}

var boardSigns = []struct {
	meaning string
	sample  Square
	shown   func(Square) bool
}{
	{"fixed", Square{Queen: role.FixedPiece}, func(s Square) bool { return s.Queen == role.FixedPiece }},
	{"in conflict", Square{Queen: role.Conflict}, func(s Square) bool { return s.Queen == role.Conflict }},
	{"attacked", Square{Threatened: true}, func(s Square) bool {
		otherMark := s.Mark.Text != "" && s.Mark.Text != "×"
		return s.Threatened && s.Queen == role.None && !s.Crossed && !otherMark
	}},
	{"just crossed out", Square{Crossed: true}, func(s Square) bool { return s.Crossed && !s.Unsupported }},
	{"just lost its support", Square{Crossed: true, Unsupported: true}, func(s Square) bool {
		return s.Crossed && s.Unsupported
	}},
	{"no support", Square{Mark: canvas.Normal("○")}, func(s Square) bool {
		return s.Mark.Text == "○" && !s.Crossed
	}},
}

// boardKey explains the signs that a board has.
func boardKey(b Chessboard) (entries []vector.Drawing) {
	var squares []Square
	for row := range b.Size {
		for col := range b.Size {
			squares = append(squares, b.At(queens.Square{Row: row, Col: col}))
		}
	}
	for _, sign := range boardSigns {
		if slices.ContainsFunc(squares, sign.shown) {
			entries = append(entries, diagram.KeyEntry(squareSigns(sign.sample, 15), sign.meaning))
		}
	}
	return entries
}

// cutAbove draws a dashed line across a bare board, above a share of its rows.
func cutAbove(board vector.Drawing, share float64) vector.Drawing {
	style := vector.Style{Stroke: role.Bad, Width: 2, Dashed: true}
	board.Add(vector.Line(diagram.Pt(-4, share*board.H), diagram.Pt(board.W+4, share*board.H), style))
	return board
}
