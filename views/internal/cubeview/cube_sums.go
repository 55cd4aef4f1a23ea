package cubeview

import (
	"fmt"
	"strings"

	"boardwalk/solver/cube"
	"boardwalk/views/internal/canvas"
	"boardwalk/views/internal/picture"
	"boardwalk/views/internal/role"
	"boardwalk/views/internal/widget"
)

// faceRoles are those of the two shaded faces.
var faceRoles = [2]role.Role{role.FirstFace, role.SecondFace}

const signWidth = 5

// The signs between two large sums.
var (
	equalSign   = canvas.Sprite{"....", "####", "....", "####", "...."}
	unequalSign = canvas.Sprite{".....##.", "########", "...##...", "########", ".##....."}
)

func (c Cube) narrowSums(width int) bool {
	return 2*(c.Digits()+1)+len("# front  =  bottom #")+widget.PaneMargin.W > width
}

// SumsHeight is the least room that the three pairs of faces need.
func (c Cube) SumsHeight(width int) int {
	if c.narrowSums(width) {
		return 6 + widget.PaneMargin.H
	}
	return 3 + widget.PaneMargin.H
}

// LargeSumsHeight is as much of a room as the sums can fill.
func (c Cube) LargeSumsHeight(a canvas.Area) int {
	inside := a.Inset(widget.PaneMargin.W/2, widget.PaneMargin.H/2)
	if grid, face := c.sumsLayout(inside); face.Drawn() {
		return grid.H*(face.Cells("0").H+1) + widget.PaneMargin.H
	}
	if inside.H >= 6 && !c.narrowSums(a.W) {
		return 6 + widget.PaneMargin.H
	}
	return c.SumsHeight(a.W)
}

// sumsLayout sets the pairs under each other, or side by side if only that lets them be written large.
func (c Cube) sumsLayout(a canvas.Area) (grid canvas.Size, face picture.Typeface) {
	column, row := canvas.Size{W: 1, H: 3}, canvas.Size{W: 3, H: 1}
	for _, grid := range []canvas.Size{column, row} {
		if face := c.sumsTypeface(a.Part(0, 0, pairWidth(a, grid), a.H/grid.H)); face.Drawn() {
			return grid, face
		}
	}
	return column, picture.Typeface{}
}

// pairWidth leaves a gap between pairs that stand side by side.
func pairWidth(a canvas.Area, grid canvas.Size) int { return a.W/grid.W - (grid.W-1)*3 }

// sumWidth is the room for one sum of a pair.
func sumWidth(pair canvas.Area) int { return min(pair.W*2/5, (pair.W-signWidth)/2) }

// sumsTypeface is the largest in which a pair's area holds any sum of four of the numbers,
// so that it stays the same as they move.
func (c Cube) sumsTypeface(a canvas.Area) picture.Typeface {
	room := canvas.Size{W: sumWidth(a), H: a.H - 1}
	if face := picture.LargestTypeface(a, room, strings.Repeat("0", c.Digits()+1)); face.Numeric() {
		return face
	}
	return picture.Typeface{}
}

// DrawSums draws a pane that compares the sums of opposite faces, as large as it allows.
func (c Cube) DrawSums(a canvas.Area) {
	narrow := c.narrowSums(a.W)
	a = widget.Pane(a, "Face sums", "")
	grid, face := c.sumsLayout(a)
	slot := canvas.Size{W: a.W / grid.W, H: max(1, a.H/grid.H)}
	a = a.Centered(canvas.Size{W: slot.W * grid.W, H: slot.H * grid.H})
	for i, pair := range c.Corners.Pairs() {
		part := a.Part(i%grid.W*slot.W, i/grid.W*slot.H, slot.W, slot.H)
		switch {
		case face.Drawn():
			c.drawLargePair(part.Centered(canvas.Size{W: pairWidth(a, grid), H: part.H}), pair, face)
		case narrow:
			c.drawNarrowPair(part, pair)
		default:
			c.drawPair(part.Centered(canvas.Size{W: part.W, H: 2}), pair)
		}
	}
}

// DrawDecidingSums is DrawSums for the back row. If only one pair can be large, it draws the first that differs.
func (c Cube) DrawDecidingSums(a canvas.Area) {
	inside := a.Inset(widget.PaneMargin.W/2, widget.PaneMargin.H/2)
	face := c.sumsTypeface(inside)
	if _, forAll := c.sumsLayout(inside); forAll.Drawn() || !face.Drawn() {
		c.DrawSums(a)
		return
	}
	note := "the first pair that differs"
	pair, differs := c.Corners.Unbalanced()
	if !differs {
		note = "every pair is equal"
		pair = c.Corners.Pairs()[0]
	}
	c.drawLargePair(widget.Pane(a, "Face sums", note), pair, face)
}

func verdict(pair cube.Pair) (sign string, tint role.Role) {
	if pair.Equal() {
		return "=", role.Good
	}
	return "≠", role.Bad
}

func (c Cube) shaded(pair cube.Pair) bool { return c.Summed != nil && c.Summed.Axis == pair.Axis }

// swatch shows how a face is shaded on the cube, or is blank.
func (c Cube) swatch(a canvas.Area, pair cube.Pair, side int) canvas.Span {
	switch {
	case !c.shaded(pair):
		return canvas.Normal(" ")
	case a.Mono():
		return canvas.Normal(picture.Hatching(a, faceRoles[side]))
	}
	return canvas.Tinted(faceRoles[side], "█")
}

func (c Cube) faceName(pair cube.Pair, name string) canvas.Span {
	if c.shaded(pair) {
		return canvas.Bold(name)
	}
	return canvas.Dim(name)
}

// terms writes out the sum of a face, or nothing if that is too wide.
func (c Cube) terms(pair cube.Pair, side, width int) string {
	var terms []string
	for corner := range c.Corners {
		if corner>>pair.Axis&1 == side {
			terms = append(terms, c.number(corner))
		}
	}
	spaced := strings.ReplaceAll(strings.Join(terms, " + "), "+ -", "- ")
	for _, sum := range []string{spaced, strings.ReplaceAll(spaced, " ", "")} {
		if len(sum) <= width {
			return sum
		}
	}
	return ""
}

func (c Cube) drawNarrowPair(a canvas.Area, pair cube.Pair) {
	sign, tint := verdict(pair)
	for side, sum := range []string{fmt.Sprint(pair.Sums[0]), fmt.Sprint(sign, " ", pair.Sums[1])} {
		a.Write(0, side, c.swatch(a, pair, side), c.faceName(pair, " "+pair.Names[side]))
		a.Right(side, canvas.BoldTinted(tint, sum))
	}
}

func (c Cube) drawPair(a canvas.Area, pair cube.Pair) {
	sign, tint := verdict(pair)
	left, right := a.SplitLeft(a.W/2-1, 3)
	first := canvas.PadLeft(fmt.Sprint(pair.Sums[0]), c.Digits()+1)
	second := canvas.PadRight(fmt.Sprint(pair.Sums[1]), c.Digits()+2)
	firstName := c.faceName(pair, " "+canvas.PadRight(pair.Names[0], 6))
	left.Right(0, c.swatch(a, pair, 0), firstName, canvas.BoldTinted(tint, first))
	a.Put(a.W/2, 0, sign, canvas.Ink{Fg: tint, Bold: true})
	right.Write(0, 0, canvas.BoldTinted(tint, second), c.faceName(pair, pair.Names[1]+" "), c.swatch(a, pair, 1))
	left.Right(1, canvas.Dim(c.terms(pair, 0, right.W)))
	right.Write(0, 1, canvas.Dim(c.terms(pair, 1, right.W)))
}

func (c Cube) drawLargePair(a canvas.Area, pair cube.Pair, face picture.Typeface) {
	_, tint := verdict(pair)
	names, sums := a.Centered(canvas.Size{W: a.W, H: face.Cells("0").H + 1}).SplitTop(1)
	width := sumWidth(a)
	gap := min(a.W-2*width, signWidth+2)
	left := (a.W - 2*width - gap) / 2
	for side, x := range []int{left, left + width + gap} {
		name := pair.Names[side]
		terms := c.terms(pair, side, width-len(name)-1)
		names.Part(x, 0, width, 1).Center(0, c.faceName(pair, name+" "), canvas.Dim(terms))
		sum := picture.Card{Text: fmt.Sprint(pair.Sums[side]), Face: face, Ink: canvas.Ink{Fg: role.Edge}}
		if c.shaded(pair) {
			sum.Ink = canvas.Ink{Fg: role.OnFace, Bg: faceRoles[side]}
		}
		if c.shaded(pair) && a.Mono() {
			sum.Ink = picture.TileInk(role.Filled)
		}
		picture := picture.NewCollage(sums.Part(x, 0, width, sums.H))
		sum = sum.Filling(0, 0, picture.Area.Size)
		sum.Size.H = face.CardSize(sum.Text).H
		picture.Paste(sum)
		picture.Show()
	}
	sign := unequalSign
	if pair.Equal() {
		sign = equalSign
	}
	if a.Mono() {
		tint = role.Filled
	}
	above := (face.CardSize("0").H - 5) / 2
	sums.Part(left+width+(gap-signWidth)/2, 0, signWidth, sums.H).Paint(func(x, y int) role.Role {
		if sign.At(x-1, y-above, canvas.Size{W: 8, H: 5}) {
			return tint
		}
		return role.None
	})
}
