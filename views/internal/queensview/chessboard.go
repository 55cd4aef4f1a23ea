package queensview

import (
	"slices"
	"strconv"

	"boardwalk/solver/queens"
	"boardwalk/views/internal/canvas"
	"boardwalk/views/internal/picture"
	"boardwalk/views/internal/role"
	"boardwalk/views/internal/scene"
)

// Square is how one square of a chessboard looks.
type Square struct {
	Queen      role.Role // role.None for none
	Threatened bool
	Background role.Role // in place of the checkered one
	Mark       canvas.Span
	Letter     string // of a choice in a question
	Line       string // a stroke across the square: │, ─, ╲ or ╱
	Cursor     bool
	Crossed    bool // by a cross as large as the square
	// Unsupported is struck out by AC-3, and not by a queen. It has a ring, which is heavy if it is Crossed too.
	Unsupported bool
}

// Chessboard draws any board as large as an area allows.
type Chessboard struct {
	Size     int
	At       func(queens.Square) Square
	NoAxes   bool   // without the row and column numbers
	Inverted bool   // the top left square is dark
	Key      string // to its marks, for the row under it if that is free

	pieces        []piece // in motion, over the squares
	turn          Turn
	numbersInside bool // those of the columns are in the corners of the top squares
}

// PlainBoard shows only the queens of a board, all in one colour.
func PlainBoard(board queens.Board, queen role.Role) Chessboard {
	return Chessboard{Size: len(board), At: func(s queens.Square) Square {
		if board[s.Row] == s.Col {
			return Square{Queen: queen}
		}
		return Square{}
	}}
}

// axisRoom is what the row and column numbers take.
func (b Chessboard) axisRoom() canvas.Size {
	if b.NoAxes {
		return canvas.Size{}
	}
	room := canvas.Size{W: len(strconv.Itoa(b.Size-1)) + 1, H: 1}
	if b.numbersInside {
		room.H = 0
	}
	return room
}

// Scale is the rows of one square, which is twice as many columns wide. At 0 a
// square is half a cell.
func (b Chessboard) Scale(room canvas.Size) int {
	axes := b.axisRoom()
	return max(0, min((room.H-axes.H)/b.Size, (room.W-axes.W)/(2*b.Size)))
}

// within drops the numbers where that is what lets a square have a whole row,
// and moves those of the columns onto the board where that makes the squares larger.
func (b Chessboard) within(room canvas.Size) Chessboard {
	b.NoAxes = b.NoAxes || b.Scale(room) == 0
	const roomForNumbers = 3 // rows of a square
	tighter := b
	tighter.numbersInside = true
	if scale := tighter.Scale(room); !b.NoAxes && scale >= roomForNumbers && scale > b.Scale(room) {
		return tighter
	}
	return b
}

// Measure is the size that the board takes of some room.
func (b Chessboard) Measure(room canvas.Size) canvas.Size {
	b = b.within(room)
	scale := b.Scale(room)
	axes := b.axisRoom()
	if scale == 0 {
		return canvas.Size{W: b.Size, H: (b.Size + 1) / 2}
	}
	return canvas.Size{W: axes.W + 2*scale*b.Size, H: axes.H + scale*b.Size}
}

// pane is the board as the main pane of a scene, with a column to spare beside it.
func (b Chessboard) pane() scene.Pane {
	pane := scene.BoardPane(b.Draw, func(room canvas.Size) canvas.Size {
		size := b.Measure(canvas.Size{W: room.W - 1, H: room.H})
		if b.Key != "" {
			return canvas.Size{W: max(size.W+1, canvas.TextWidth(b.Key)), H: size.H + 1}
		}
		return canvas.Size{W: size.W + 1, H: size.H}
	})
	pane.Least = canvas.Size{W: b.Size + 1, H: (b.Size + 1) / 2}
	const mostKeyed = 12 // squares, beyond which a small window has no row for the key
	if b.Key != "" && b.Size <= mostKeyed {
		pane.Least.H = b.Size + 2
	}
	return pane
}

// Draw centres the board in an area.
func (b Chessboard) Draw(a canvas.Area) {
	b = b.within(a.Size)
	scale := b.Scale(a.Size)
	axes := b.axisRoom()
	if scale == 0 {
		b.snapped().drawSmall(a)
		return
	}
	size := b.Measure(a.Size)
	if b.Key != "" && size.H < a.H && canvas.TextWidth(b.Key) <= a.W {
		a.Center((a.H-size.H)/2+size.H, canvas.Normal(b.Key))
	}
	a = a.Centered(size)
	for i := range b.Size {
		label := strconv.Itoa(i)
		a.Part(0, axes.H+i*scale+(scale-1)/2, axes.W-1, 1).Right(0, canvas.Dim(label))
		if scale == 1 {
			label = label[len(label)-1:] // as on the handout's boards
		}
		a.Part(axes.W+2*i*scale, 0, 2*scale, axes.H).Center(0, canvas.Dim(label))
	}
	squares := a.Part(axes.W, axes.H, a.W, a.H)
	if b.turn == (Turn{}) {
		b.drawFlat(squares, scale)
	} else {
		b.drawTurned(squares, scale)
	}
	for _, p := range b.pieces {
		p.draw(squares, scale)
	}
	if b.numbersInside && b.turn == (Turn{}) {
		b.drawNumbersInside(squares, scale)
	}
}

func (b Chessboard) drawFlat(a canvas.Area, scale int) {
	for at := range b.squares {
		slot := a.Part(2*at.Col*scale, at.Row*scale, 2*scale, scale)
		slot.AddSpot(canvas.SpotCell, int64(at.Row*b.Size+at.Col))
		b.At(at).draw(slot, b.isLight(at))
	}
}

func (b Chessboard) drawNumbersInside(a canvas.Area, scale int) {
	for col := range b.Size {
		at := queens.Square{Col: col}
		ground := b.At(at).background(b.isLight(at))
		ink := canvas.Ink{Fg: a.InkOn(role.OnDark, ground), Bg: ground}
		a.Write(2*col*scale, 0, canvas.Span{Text: strconv.Itoa(col), Ink: ink})
	}
}

func (b Chessboard) isLight(at queens.Square) bool { return ((at.Row+at.Col)%2 == 0) != b.Inverted }

func (s Square) background(light bool) role.Role {
	switch {
	case s.Cursor:
		return role.CursorSquare
	case s.Background != role.None:
		return s.Background
	case s.Unsupported:
		return role.Unsupported
	case s.Threatened && light:
		return role.LightAttacked
	case s.Threatened:
		return role.DarkAttacked
	case light:
		return role.LightSquare
	}
	return role.DarkSquare
}

func (s Square) draw(a canvas.Area, light bool) {
	if s.Letter != "" {
		a.FillWithLetter(s.Letter, scene.LetterInk(a, s.Background, s.background(light)))
		return
	}
	bg := s.background(light)
	ground := canvas.Ink{Fg: a.InkOn(role.OnDark, bg), Bg: bg, Marked: s.Cursor}
	s.Mark.Ink.Fg = a.InkOn(s.Mark.Ink.Fg, bg)
	a.Fill(" ", ground)
	if a.Mono() && light && s.Queen == role.None && !s.Cursor {
		a.Fill("░", canvas.Ink{})
	}
	middle := (a.H - 1) / 2
	box := canvas.Size{W: 2 * a.W, H: 2 * a.H}
	dot := canvas.DigitDot(len(s.Mark.Text), box)
	switch {
	case s.Queen != role.None:
		drawQueen(a, s.Queen, ground)
	case s.Unsupported && (s.Crossed || s.Line == ""):
		drawRing(a, ground, s.Crossed)
	case s.Crossed:
		drawCross(a, ground)
	case s.Line != "":
		drawStroke(a, s.Line, canvas.Ink{Fg: a.InkOn(role.Conflict, bg), Bg: bg, Bold: true})
	case canvas.IsNumber(s.Mark.Text) && dot != (canvas.Size{}) && !a.Mono() && !a.ASCII():
		inDigits := func(x, y int) bool { return canvas.DigitsAt(s.Mark.Text, dot, box, x, y) }
		picture.PaintTile(a, canvas.Ink{Fg: s.Mark.Ink.Fg, Bg: ground.Bg}, inDigits)
	case s.Mark.Text != "":
		s.Mark.Ink.Bg = ground.Bg
		s.Mark.Ink.Marked = s.Cursor
		a.Center(middle, s.Mark)
	case s.Threatened && a.Mono():
		a.Center(middle, canvas.Span{Text: "×", Ink: ground})
	case s.Threatened:
		a.Center(middle, canvas.Span{Text: "·", Ink: ground})
	}
	if s.Cursor && s.Queen == role.None && (s.Mark.Text == "" || canvas.TextWidth(s.Mark.Text) <= a.W-2) {
		ground.Bold = true
		a.Put(0, middle, "[", ground)
		a.Put(a.W-1, middle, "]", ground)
	}
}

func drawStroke(a canvas.Area, stroke string, i canvas.Ink) {
	if stroke == "─" {
		a.Row((a.H-1)/2).Fill(stroke, i)
		return
	}
	for y := range a.H {
		x := (a.W - 1) / 2
		switch stroke {
		case "╲":
			x = 2*y + y%2
		case "╱":
			x = a.W - 1 - 2*y - y%2
		}
		a.Put(x, y, stroke, i)
	}
}

// WithFixed gives the queens on some squares a colour of their own.
func WithFixed(board Chessboard, fixed []queens.Square) Chessboard {
	return Chessboard{Size: board.Size, At: func(at queens.Square) Square {
		s := board.At(at)
		if s.Queen == role.Piece && slices.Contains(fixed, at) {
			s.Queen = role.FixedPiece
		}
		return s
	}}
}

// StrokeBetween returns the stroke that a square gets if it lies between two queens on their line.
func StrokeBetween(from, to, at queens.Square) string {
	rows, cols := to.Row-from.Row, to.Col-from.Col
	onLine := (at.Row-from.Row)*cols == (at.Col-from.Col)*rows
	switch {
	case !onLine || (at.Row-from.Row)*(at.Row-to.Row)+(at.Col-from.Col)*(at.Col-to.Col) >= 0:
		return ""
	case cols == 0:
		return "│"
	case rows == 0:
		return "─"
	case rows == cols:
		return "╲"
	}
	return "╱"
}
