package views

import (
	"fmt"

	"boardwalk/solver/cube"
	"boardwalk/solver/text"
)

// CubeSolve is the Cube screen in Solve mode.
type CubeSolve struct {
	Numbers    cube.Corners
	Found      cube.Solutions
	Searching  bool
	UniqueOnly bool
	At         int64
}

func (c CubeSolve) listing() Listing[cube.Arrangement] {
	list := c.Found.List(c.UniqueOnly)
	return Listing[cube.Arrangement]{Current: c.At, Len: int64(len(list)), Item: func(n int64) (cube.Arrangement, bool) { return list[n-1], true }}
}

func (c CubeSolve) figure() cubeFigure {
	if now, ok := c.listing().current(); ok {
		return cubeFigure{now.Corners, func(int) color { return gold }, -1}
	}
	return cubeFigure{c.Numbers, func(int) color { return lightSquare }, -1}
}

func (c CubeSolve) spotlight(a area) { c.figure().draw(a) }

// drawCube draws the cube with its sums beside it, and returns the room under those.
func drawCube(a area, figure cubeFigure) area {
	left, side := besidePicture(a)
	figure.draw(left.part(0, 0, left.W-1, left.H))
	sums, rest := side.splitTop(figure.sumsHeight(side.W))
	figure.drawSums(sums)
	return rest
}

func (c CubeSolve) draw(a area) {
	side := drawCube(a, c.figure())
	figures := append(c.headline(), counted("Tested", c.Found.Search.Leaves), counted("Skipped", c.Found.Search.Skipped))
	listPane, stats := side.splitTop(side.H - countersHeight(figures, side.W))
	stats.pane("Swap walk", "").figures(figures)
	title, list := "Arrangements", c.listing()
	if c.UniqueOnly {
		title = "Unique arrangements"
	}
	inside := listPane.pane(title, list.note())
	if list.Len == 0 && !c.Searching {
		inside.message("There is none.")
	}
	digits := c.figure().digits()
	list.rows(1, func(item cube.Arrangement) [][]span {
		row := []span{tinted(link, padRight(fmt.Sprint("#", item.Class), len(fmt.Sprint(len(c.Found.Unique)))+2))}
		for _, number := range item.Corners {
			row = append(row, normal(padLeft(fmt.Sprint(number), digits+1)))
		}
		return oneLine(row...)
	}).draw(inside)
}

func (c CubeSolve) headline() []figure {
	return []figure{counted("Arrangements", len(c.Found.All)), {"Unique", text.Number(len(c.Found.Unique)), accent}}
}

func (c CubeSolve) sentence() string {
	now, ok := c.listing().current()
	switch {
	case c.Searching:
		return "Trying every order of the numbers."
	case !ok:
		return c.Found.WhyNone()
	case c.Found.Unique[now.Class-1] == now:
		return fmt.Sprintf("Every face sums to %d. This is the first arrangement of class #%d.", now.Corners.Total()/2, now.Class)
	}
	return fmt.Sprintf("Every face sums to %d. This is class #%d again, turned or mirrored.", now.Corners.Total()/2, now.Class)
}

type cubeTrace struct{ Trace[cube.Snapshot] }

// CubeTrace is the Cube screen in Trace mode.
func CubeTrace(t Trace[cube.Snapshot]) Scene { return cubeTrace{t} }

func (c cubeTrace) figure() cubeFigure {
	return cubeFigure{c.State.Corners, func(corner int) color { return walkFace(c.State.Snapshot, corner) }, -1}
}

func (c cubeTrace) spotlight(a area) { c.figure().draw(a) }

func (c cubeTrace) draw(a area) {
	left, side := besidePicture(a)
	figure, figures := c.figure(), c.headline()
	var below area
	if left.H > 26 {
		left, below = left.splitTop(left.H - figure.sumsHeight(left.W))
		figure.drawSums(below)
	} else if side.W > 0 {
		left, below = left.splitTop(left.H - countersHeight(figures, left.W))
		drawCounters(below, figures)
		figures = nil
	}
	if figure.draw(left.part(0, 0, left.W-1, left.H)); side.W > 0 {
		c.drawPanes(side, "", walkStructure(c.State.Snapshot, " "), figures)
	}
}

// CubePlay is the Cube screen in Play mode.
type CubePlay struct {
	Corners      cube.Corners
	Cursor, Held int // Held is -1 for none
	Swaps        int
	Way          []cube.Corners // to the nearest balanced cube
	Known        bool           // Way has been looked for
	Hinting      bool
}

// hinted lists the two corners that the hint would swap.
func (c CubePlay) hinted() (corners []int) {
	for corner := range c.Corners {
		if c.Hinting && len(c.Way) > 0 && c.Way[0][corner] != c.Corners[corner] {
			corners = append(corners, corner)
		}
	}
	return corners
}

func (c CubePlay) figure() cubeFigure {
	hinted := c.hinted()
	return cubeFigure{c.Corners, func(corner int) color {
		switch {
		case corner == c.Held:
			return gold
		case corner == c.Cursor:
			return cursorSquare
		case c.Corners.Balanced(), hinted != nil && (corner == hinted[0] || corner == hinted[1]):
			return homeTile
		}
		return lightSquare
	}, c.Cursor}
}

func (c CubePlay) spotlight(a area) { c.figure().draw(a) }

func (c CubePlay) draw(a area) {
	drawGame(drawCube(a, c.figure()), c.headline(),
		"Swap the numbers on two corners at a time, until opposite faces have equal sums.\n\nThe front is a0 to a3, the left face has the even corners, and the top has a0, a1, a4 and a5.")
}

func (c CubePlay) headline() []figure {
	left := figure{"Fewest still needed", text.Number(len(c.Way)), accent}
	if !c.Known {
		left.value = "…"
	} else if len(c.Way) == 0 && !c.Corners.Balanced() {
		left.value = "no way"
	}
	return []figure{counted("Swaps made", c.Swaps), left}
}

func (c CubePlay) sentence() string {
	pair, unbalanced := c.Corners.Unbalanced()
	switch hinted := c.hinted(); {
	case hinted != nil:
		return fmt.Sprintf("Hint: swap corners a%d and a%d.", hinted[0], hinted[1])
	case c.Held >= 0:
		return fmt.Sprintf("You hold the %d on corner a%d. Pick the corner to swap it with.", c.Corners[c.Held], c.Held)
	case !unbalanced:
		return fmt.Sprintf("Solved. Every face sums to %d, after %s.", c.Corners.Total()/2, text.Count(c.Swaps, "swap"))
	case c.Known && len(c.Way) == 0:
		return "There is no solution: no order of these numbers balances the cube."
	}
	return fmt.Sprintf("The %s face sums to %d, but the %s face to %d. Pick two corners to swap.", pair.Names[0], pair.Sums[0], pair.Names[1], pair.Sums[1])
}
