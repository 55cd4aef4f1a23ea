package views

import (
	"fmt"
	"strconv"

	"boardwalk/solver/cube"
)

// cubeFigure draws a cube from the front, a little from the right and above,
// with a number on each corner.
type cubeFigure struct {
	corners cube.Corners
	face    func(corner int) color
	cursor  int // -1 for none
}

// The bits of a corner's index.
const (
	rightBit = 1 << iota
	bottomBit
	backBit
)

func (c cubeFigure) digits() int {
	digits := 1
	for _, number := range c.corners {
		digits = max(digits, len(strconv.FormatInt(number, 10)))
	}
	return digits
}

func (c cubeFigure) draw(a area) {
	if a.W < 20 || a.H < 7 {
		a.message("The window is too small to draw the cube.")
		return
	}
	a = a.centered(Size{min(a.W, 2*a.H+4), a.H})
	for scale := a.H / 17; scale > 0 && !a.ascii(); scale-- {
		if badge := (Size{(4*c.digits() + 1) * scale, 3 * scale}); badge.W <= (a.W+1)/4 {
			c.drawFrame(a, badge, false)
			return
		}
	}
	if badge := (Size{max(5, c.digits()+2), 1 + 2*min(1, a.H/22)}); badge.W <= a.W/4 {
		c.drawFrame(a, badge, false)
		return
	}
	// Long numbers stand in a list, and the corners have only their names.
	a, legend := a.splitTop(max(7, a.H-len(c.corners)-1))
	c.drawFrame(a, Size{4, 1}, true)
	legend = legend.part(0, legend.H-len(c.corners), legend.W, legend.H).centered(Size{c.digits() + 4, len(c.corners)})
	for corner, number := range c.corners {
		legend.write(0, corner, dim(cornerName(corner)))
		legend.right(corner, strong(strconv.FormatInt(number, 10)))
	}
}

func cornerName(corner int) string { return fmt.Sprint("a", corner) }

func (c cubeFigure) drawFrame(a area, badge Size, namesOnly bool) {
	rise := (a.H - badge.H) / 3
	shift := Size{max(2*rise, badge.W), rise}
	side := Size{a.W - badge.W - shift.W, a.H - badge.H - shift.H}
	slot := func(corner int) area {
		x, y := corner&rightBit*side.W, corner&bottomBit/bottomBit*side.H
		if corner&backBit != 0 {
			return a.part(x+shift.W, y, badge.W, badge.H)
		}
		return a.part(x, y+shift.H, badge.W, badge.H)
	}
	middle := func(corner int) (x, y int) {
		return slot(corner).x - a.x + badge.W/2, slot(corner).y - a.y + (badge.H-1)/2
	}
	const hidden = backBit | bottomBit // the corner that a solid cube would hide
	for _, front := range []bool{false, true} {
		for from := range c.corners {
			for _, bit := range []int{rightBit, bottomBit, backBit} {
				if from&bit == 0 && front == (from != hidden && from|bit != hidden) {
					x, y := middle(from)
					toX, toY := middle(from | bit)
					a.drawEdge(x, y, toX, toY, front)
				}
			}
		}
	}
	for corner, number := range c.corners {
		c.drawCorner(slot(corner), corner, strconv.FormatInt(number, 10), namesOnly)
		x, y := slot(corner).x-a.x, slot(corner).y-a.y+badge.H
		if corner&bottomBit != 0 {
			y -= badge.H + 1
		}
		if corner&rightBit != 0 && corner&backBit != 0 {
			x += badge.W - 2
		}
		if !namesOnly {
			a.write(x, y, dim(cornerName(corner)))
		}
	}
}

var numberColors = map[color]color{gold: accent, rose: bad, homeTile: good, lightSquare: muted, cursorSquare: link}

func (c cubeFigure) drawCorner(a area, corner int, number string, nameOnly bool) {
	a.mark(SpotCell, int64(corner))
	face, box := tileInk(c.face(corner)), Size{2 * a.W, 2 * a.H}
	if nameOnly {
		number = cornerName(corner)
	}
	if scale := a.H / 3; scale > 0 && a.W == (4*c.digits()+1)*scale && !a.ascii() {
		// A large number stands bare, which leaves the edges in sight.
		a.fill(" ", ink{})
		a.paint(func(x, y int) color {
			if digitsAt(number, Size{2 * scale, scale}, box, x, y) {
				return numberColors[face.bg]
			}
			return bare
		})
		face = ink{fg: accent, bold: true}
	} else {
		a.fill(" ", face)
		a.center((a.H-1)/2, span{number, face})
	}
	if corner == c.cursor {
		a.put(0, (a.H-1)/2, "[", face)
		a.put(a.W-1, (a.H-1)/2, "]", face)
	}
}

// drawEdge draws a line that goes right, down, or up and to the right.
func (a area) drawEdge(x, y, toX, toY int, front bool) {
	across, down, slope, i := "━", "┃", []string{"▄", "▀"}, ink{fg: link}
	if !front {
		across, down, slope, i = "╌", "╎", []string{".", "·"}, ink{fg: rule}
	}
	if a.ascii() && front {
		slope = []string{"/", " "}
	}
	switch {
	case y == toY:
		a.part(x, y, toX-x, 1).fill(across, i)
	case x == toX:
		a.part(x, y, 1, toY-y).fill(down, i)
	default:
		for at := x; at < toX; at++ {
			half := 2 * (at - x) * (y - toY) / (toX - x)
			a.put(at, y-half/2, slope[half%2], i)
		}
	}
}

// sumsHeight is the room that the three pairs of faces need.
func (c cubeFigure) sumsHeight(width int) int {
	if 2*(c.digits()+1)+len("front  =  bottom")+paneChrome.W > width {
		return 6 + paneChrome.H
	}
	return 3 + paneChrome.H
}

func (c cubeFigure) drawSums(a area) {
	narrow := c.sumsHeight(a.W) > 3+paneChrome.H
	a = a.pane("Face sums", "")
	for i, pair := range c.corners.Pairs() {
		sign, tint := "≠", bad
		if pair.Equal() {
			sign, tint = "=", good
		}
		first, second := fmt.Sprint(pair.Sums[0]), fmt.Sprint(pair.Sums[1])
		if narrow {
			a.part(0, 2*i, a.W, 2).figures([]figure{{pair.Names[0], first, tint}, {pair.Names[1], sign + " " + second, tint}})
			continue
		}
		left, right := a.splitLeft(a.W/2-1, 3)
		left.right(i, dim(padRight(pair.Names[0], 6)), loud(tint, padLeft(first, c.digits()+1)))
		a.put(a.W/2, i, sign, ink{fg: tint, bold: true})
		right.write(0, i, loud(tint, padRight(second, c.digits()+2)), dim(pair.Names[1]))
	}
}
