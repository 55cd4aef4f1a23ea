package cubeview

import (
	"fmt"
	"strings"

	"boardwalk/views/internal/diagram"
	"boardwalk/views/internal/role"
	"boardwalk/views/internal/vector"
	"boardwalk/views/internal/walkview"
)

// The bits of a corner's index.
const (
	rightBit = 1 << iota
	bottomBit
	backBit
)

// cubeFigure draws a cube from the front, a little from the right and above, over the sums of its faces.
func cubeFigure(c Cube) vector.Drawing {
	const radius, margin = 14, 16
	font := diagram.Sized(diagram.Plain, 13)
	badge := max(2*radius, font.Width(strings.Repeat("0", c.Digits()))+8)
	side := max(130, 2.4*badge)
	depth := diagram.Pt(0.45*side, 0.35*side)
	d := vector.Drawing{W: side + depth.X + badge + 2*margin, H: side + depth.Y + 2*radius + 2*margin}
	spot := func(corner int) vector.Point {
		at := diagram.Pt(margin+badge/2, margin+radius+depth.Y)
		if corner&rightBit != 0 {
			at.X += side
		}
		if corner&bottomBit != 0 {
			at.Y += side
		}
		if corner&backBit != 0 {
			at = at.Plus(depth.X, -depth.Y)
		}
		return at
	}
	if c.Summed != nil {
		shadeFaces(&d, c.Summed.Axis, spot)
	}
	drawEdges(&d, spot)
	for corner, number := range c.Corners {
		at := spot(corner)
		if badge > 2*radius {
			d.Add(diagram.Rect(at.Plus(-badge/2, -radius), badge, 2*radius, walkview.FaceStyle(c.Role(corner))))
		} else {
			d.Add(diagram.Circle(at, radius, walkview.FaceStyle(c.Role(corner))))
		}
		d.Add(diagram.Write(at, vector.Middle, fmt.Sprint(number), font))
		name := at.Plus(-radius, -radius-5) // no edge leaves an upper corner that way
		if corner&bottomBit != 0 {
			name = at.Plus(radius, radius+5)
		}
		d.Add(diagram.Write(name, vector.Middle, fmt.Sprint("a", corner), diagram.Small))
	}
	corners := strings.Trim(fmt.Sprint([8]int64(c.Corners)), "[]")
	return vector.Column(4, d.Described("A cube whose corners a0 to a7 hold "+corners), faceSums(c))
}

// drawEdges joins each corner to those beyond it, with dashes for the edges that a solid cube would hide.
func drawEdges(d *vector.Drawing, spot func(corner int) vector.Point) {
	const corners, hidden = 8, backBit | bottomBit
	for from := range corners {
		for _, bit := range []int{rightBit, bottomBit, backBit} {
			to := from | bit
			if to == from {
				continue
			}
			style := diagram.Pen(role.Line, 1.2)
			if from == hidden || to == hidden {
				style = diagram.Dashed
			}
			d.Add(vector.Line(spot(from), spot(to), style))
		}
	}
}

// shadeFaces shades two opposite faces, the farther one first and darker.
func shadeFaces(d *vector.Drawing, axis int, spot func(corner int) vector.Point) {
	bit := 1 << axis
	across := 1 << ((axis + 1) % 3)
	down := 1 << ((axis + 2) % 3)
	shade := func(first int, color role.Role) {
		corners := []vector.Point{spot(first), spot(first | across), spot(first | across | down), spot(first | down)}
		d.Add(vector.Path{Points: corners, Style: vector.Style{Fill: color}})
	}
	far := bit &^ rightBit // the left, the bottom and the back are seen from inside
	shade(far, role.FirstFace)
	shade(far^bit, role.SecondFace)
}

func faceSums(c Cube) vector.Drawing {
	const pitch = 13
	font := diagram.Medium
	var d vector.Drawing
	var sums []string
	for _, pair := range c.Corners.Pairs() {
		font.Bold = c.Summed != nil && c.Summed.Axis == pair.Axis
		sign := "≠"
		if pair.Equal() {
			sign = "="
		}
		left := fmt.Sprint(pair.Names[0], " ", pair.Sums[0])
		right := fmt.Sprint(pair.Sums[1], " ", pair.Names[1])
		sums = append(sums, left+" "+sign+" "+right)
		y := d.H + pitch/2
		d.Add(diagram.Write(diagram.Pt(-8, y), vector.End, left, font))
		d.Add(diagram.Write(diagram.Pt(0, y), vector.Middle, sign, font))
		d.Add(diagram.Write(diagram.Pt(8, y), vector.Start, right, font))
		d.W = max(d.W, 16+2*font.Width(left), 16+2*font.Width(right))
		d.H += pitch
	}
	centered := vector.Drawing{W: d.W, H: d.H}
	centered.Put(d, diagram.Pt(d.W/2, 0))
	return centered.Described("The faces' sums: " + strings.Join(sums, ", "))
}
