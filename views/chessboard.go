package views

import (
	"strconv"

	"boardwalk/solver/queens"
)

// square is how one square of a chessboard looks.
type square struct {
	queen      color // bare for none
	threatened bool
	ground     color // in place of the checkered one
	mark       span
	letter     string // of a choice in a question
	line       string // a stroke across the square: │, ─, ╲ or ╱
	cursor     bool
}

// chessboard draws any board as large as an area allows.
type chessboard struct {
	size int
	at   func(queens.Square) square
	bare bool // without the row and column numbers
}

func plainBoard(board queens.Board, queen color) chessboard {
	return chessboard{size: len(board), at: func(s queens.Square) square {
		if board[s.Row] == s.Col {
			return square{queen: queen}
		}
		return square{}
	}}
}

// axisRoom is what the row and column numbers take.
func (b chessboard) axisRoom() Size {
	if b.bare {
		return Size{}
	}
	return Size{len(strconv.Itoa(b.size-1)) + 1, 1}
}

// scale is the rows of one square, which is twice as many columns wide. At 0 a
// square is half a cell.
func (b chessboard) scale(room Size) int {
	axes := b.axisRoom()
	return max(0, min((room.H-axes.H)/b.size, (room.W-axes.W)/(2*b.size)))
}

// within drops the numbers where that is what lets a square have a whole row.
func (b chessboard) within(room Size) chessboard {
	b.bare = b.bare || b.scale(room) == 0
	return b
}

func (b chessboard) measure(room Size) Size {
	b = b.within(room)
	scale, axes := b.scale(room), b.axisRoom()
	if scale == 0 {
		return Size{b.size, (b.size + 1) / 2}
	}
	return Size{axes.W + 2*scale*b.size, axes.H + scale*b.size}
}

func (b chessboard) draw(a area) {
	b = b.within(a.Size)
	scale, axes := b.scale(a.Size), b.axisRoom()
	if scale == 0 {
		b.drawSmall(a)
		return
	}
	a = a.centered(b.measure(a.Size))
	for i := range b.size {
		label := strconv.Itoa(i)
		a.part(0, axes.H+i*scale+(scale-1)/2, axes.W-1, 1).right(0, dim(label))
		if scale == 1 {
			label = label[len(label)-1:] // as on the handout's boards
		}
		a.part(axes.W+2*i*scale, 0, 2*scale, axes.H).center(0, dim(label))
		for col := range b.size {
			at := queens.Square{Row: i, Col: col}
			slot := a.part(axes.W+2*col*scale, axes.H+i*scale, 2*scale, scale)
			slot.mark(SpotCell, int64(i*b.size+col))
			b.at(at).draw(slot, (i+col)%2 == 0)
		}
	}
}

func (s square) background(light bool) color {
	switch {
	case s.cursor || s.letter != "":
		return cursorSquare
	case s.ground != bare:
		return s.ground
	case s.threatened && light:
		return lightThreat
	case s.threatened:
		return darkThreat
	case light:
		return lightSquare
	}
	return darkSquare
}

func (s square) draw(a area, light bool) {
	ground := ink{fg: white, bg: s.background(light), marked: s.cursor}
	if a.fill(" ", ground); a.mono() && light && s.queen == bare && !s.cursor {
		a.fill("░", ink{})
	}
	middle, box := (a.H-1)/2, Size{2 * a.W, 2 * a.H}
	switch {
	case s.queen != bare:
		drawQueen(a, s.queen, ground)
	case s.line != "":
		drawStroke(a, s.line, ink{fg: rose, bg: ground.bg, bold: true})
	case s.letter != "":
		a.center(middle, span{s.letter, ink{fg: white, bg: ground.bg, bold: true}})
	case isNumber(s.mark.text) && digitDot(len(s.mark.text), box) != (Size{}) && !a.mono() && !a.ascii():
		dot := digitDot(len(s.mark.text), box)
		a.inscribe(ink{fg: s.mark.ink.fg, bg: ground.bg}, func(x, y int) bool { return digitsAt(s.mark.text, dot, box, x, y) })
	case s.mark.text != "":
		s.mark.ink.bg, s.mark.ink.marked = ground.bg, s.cursor
		a.center(middle, s.mark)
	case s.threatened && a.mono():
		a.center(middle, span{"×", ground})
	case s.threatened:
		a.center(middle, span{"·", ground})
	}
	if s.cursor && s.queen == bare && (s.mark.text == "" || textWidth(s.mark.text) <= a.W-2) {
		ground.bold = true
		a.put(0, middle, "[", ground)
		a.put(a.W-1, middle, "]", ground)
	}
}

func drawStroke(a area, stroke string, i ink) {
	if stroke == "─" {
		a.row((a.H-1)/2).fill(stroke, i)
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
		a.put(x, y, stroke, i)
	}
}
