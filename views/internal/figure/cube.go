package figure

import (
	"fmt"
	"strconv"

	"boardwalk/solver/cube"
	"boardwalk/views/internal/canvas"
	"boardwalk/views/internal/widget"
)

// Cube draws a cube from the front, a little from the right and above,
// with a number on each corner.
type Cube struct {
	Corners cube.Corners
	Color   func(corner int) canvas.Color
	Cursor  int // -1 for none
}

// The bits of a corner's index.
const (
	rightBit = 1 << iota
	bottomBit
	backBit
)

// Digits is the length of the longest number.
func (c Cube) Digits() int {
	digits := 1
	for _, number := range c.Corners {
		digits = max(digits, len(strconv.FormatInt(number, 10)))
	}
	return digits
}

// Draw centres the cube in an area.
func (c Cube) Draw(a canvas.Area) {
	if a.W < 20 || a.H < 7 {
		a.Message("The window is too small to draw the cube.")
		return
	}
	a = a.Centered(canvas.Size{W: min(a.W, 2*a.H+4), H: a.H})
	for scale := a.H / 17; scale > 0 && !a.ASCII(); scale-- {
		if badge := (canvas.Size{W: (4*c.Digits() + 1) * scale, H: 3 * scale}); badge.W <= (a.W+1)/4 {
			c.drawFrame(a, badge, false)
			return
		}
	}
	if badge := (canvas.Size{W: max(5, c.Digits()+2), H: 1 + 2*min(1, a.H/22)}); badge.W <= a.W/4 {
		c.drawFrame(a, badge, false)
		return
	}
	// Long numbers stand in a list, and the corners have only their names.
	a, legend := a.SplitTop(max(7, a.H-len(c.Corners)-1))
	c.drawFrame(a, canvas.Size{W: 4, H: 1}, true)
	_, legend = legend.SplitTop(legend.H - len(c.Corners))
	legend = legend.Centered(canvas.Size{W: c.Digits() + 4, H: len(c.Corners)})
	for corner, number := range c.Corners {
		legend.Write(0, corner, canvas.Dim(cornerName(corner)))
		legend.Right(corner, canvas.Bold(strconv.FormatInt(number, 10)))
	}
}

func cornerName(corner int) string { return fmt.Sprint("a", corner) }

func (c Cube) drawFrame(a canvas.Area, badge canvas.Size, namesOnly bool) {
	rise := (a.H - badge.H) / 3
	shift := canvas.Size{W: max(2*rise, badge.W), H: rise}
	side := canvas.Size{W: a.W - badge.W - shift.W, H: a.H - badge.H - shift.H}
	slot := func(corner int) canvas.Area {
		x, y := 0, 0
		if corner&rightBit != 0 {
			x = side.W
		}
		if corner&bottomBit != 0 {
			y = side.H
		}
		if corner&backBit != 0 {
			return a.Part(x+shift.W, y, badge.W, badge.H)
		}
		return a.Part(x, y+shift.H, badge.W, badge.H)
	}
	middle := func(corner int) (x, y int) {
		return slot(corner).X - a.X + badge.W/2, slot(corner).Y - a.Y + (badge.H-1)/2
	}
	const hidden = backBit | bottomBit // the corner that a solid cube would hide
	for _, front := range []bool{false, true} {
		for from := range c.Corners {
			for _, bit := range []int{rightBit, bottomBit, backBit} {
				if from&bit == 0 && front == (from != hidden && from|bit != hidden) {
					x, y := middle(from)
					toX, toY := middle(from | bit)
					drawEdge(a, x, y, toX, toY, front)
				}
			}
		}
	}
	for corner, number := range c.Corners {
		c.drawCorner(slot(corner), corner, strconv.FormatInt(number, 10), namesOnly)
		x, y := slot(corner).X-a.X, slot(corner).Y-a.Y+badge.H
		if corner&bottomBit != 0 {
			y -= badge.H + 1
		}
		if corner&rightBit != 0 && corner&backBit != 0 {
			x += badge.W - 2
		}
		if !namesOnly {
			a.Write(x, y, canvas.Dim(cornerName(corner)))
		}
	}
}

// numberColors is the colour of a large number, for that of the tile that it replaces.
var numberColors = map[canvas.Color]canvas.Color{
	canvas.Gold:         canvas.Accent,
	canvas.Rose:         canvas.Bad,
	canvas.HomeTile:     canvas.Good,
	canvas.LightSquare:  canvas.Muted,
	canvas.CursorSquare: canvas.Link,
}

func (c Cube) drawCorner(a canvas.Area, corner int, number string, nameOnly bool) {
	a.AddSpot(canvas.SpotCell, int64(corner))
	face := tileInk(c.Color(corner))
	box := canvas.Size{W: 2 * a.W, H: 2 * a.H}
	if nameOnly {
		number = cornerName(corner)
	}
	if scale := a.H / 3; scale > 0 && a.W == (4*c.Digits()+1)*scale && !a.ASCII() {
		// A large number has no tile behind it, which leaves the edges in sight.
		a.Fill(" ", canvas.Ink{})
		a.Paint(func(x, y int) canvas.Color {
			if canvas.DigitsAt(number, canvas.Size{W: 2 * scale, H: scale}, box, x, y) {
				return numberColors[face.Bg]
			}
			return canvas.NoColor
		})
		face = canvas.Ink{Fg: canvas.Accent, Bold: true}
	} else {
		a.Fill(" ", face)
		a.Center((a.H-1)/2, canvas.Span{Text: number, Ink: face})
	}
	if corner == c.Cursor {
		a.Put(0, (a.H-1)/2, "[", face)
		a.Put(a.W-1, (a.H-1)/2, "]", face)
	}
}

// drawEdge draws a line that goes right, down, or up and to the right.
func drawEdge(a canvas.Area, x, y, toX, toY int, front bool) {
	across, down, slope := "━", "┃", []string{"▄", "▀"}
	i := canvas.Ink{Fg: canvas.Link}
	if !front {
		across, down, slope = "╌", "╎", []string{".", "·"}
		i.Fg = canvas.Border
	}
	if a.ASCII() && front {
		slope = []string{"/", " "}
	}
	switch {
	case y == toY:
		a.Part(x, y, toX-x, 1).Fill(across, i)
	case x == toX:
		a.Part(x, y, 1, toY-y).Fill(down, i)
	default:
		for at := x; at < toX; at++ {
			half := 2 * (at - x) * (y - toY) / (toX - x)
			a.Put(at, y-half/2, slope[half%2], i)
		}
	}
}

// SumsHeight is the room that the three pairs of faces need.
func (c Cube) SumsHeight(width int) int {
	if 2*(c.Digits()+1)+len("front  =  bottom")+widget.PaneMargin.W > width {
		return 6 + widget.PaneMargin.H
	}
	return 3 + widget.PaneMargin.H
}

// DrawSums draws a pane that compares the sums of opposite faces.
func (c Cube) DrawSums(a canvas.Area) {
	narrow := c.SumsHeight(a.W) > 3+widget.PaneMargin.H
	a = widget.Pane(a, "Face sums", "")
	for i, pair := range c.Corners.Pairs() {
		sign, tint := "≠", canvas.Bad
		if pair.Equal() {
			sign, tint = "=", canvas.Good
		}
		first, second := fmt.Sprint(pair.Sums[0]), fmt.Sprint(pair.Sums[1])
		if narrow {
			widget.DrawStats(a.Part(0, 2*i, a.W, 2), []widget.Stat{
				{Label: pair.Names[0], Value: first, Color: tint},
				{Label: pair.Names[1], Value: sign + " " + second, Color: tint},
			})
			continue
		}
		left, right := a.SplitLeft(a.W/2-1, 3)
		first = canvas.PadLeft(first, c.Digits()+1)
		second = canvas.PadRight(second, c.Digits()+2)
		left.Right(i, canvas.Dim(canvas.PadRight(pair.Names[0], 6)), canvas.BoldTinted(tint, first))
		a.Put(a.W/2, i, sign, canvas.Ink{Fg: tint, Bold: true})
		right.Write(0, i, canvas.BoldTinted(tint, second), canvas.Dim(pair.Names[1]))
	}
}
