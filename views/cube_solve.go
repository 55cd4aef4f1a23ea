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
