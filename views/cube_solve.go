package views

import (
	"fmt"

	"boardwalk/solver/cube"
	"boardwalk/solver/search"
	"boardwalk/solver/text"
	"boardwalk/views/internal/canvas"
	"boardwalk/views/internal/figure"
	"boardwalk/views/internal/widget"
)

// CubeSolve is the Cube screen in Solve mode.
type CubeSolve struct {
	Numbers    cube.Corners
	Found      cube.Solutions
	Searching  bool
	UniqueOnly bool
	At         int64
	Motion     *Motion[cube.Arrangement]
}

func (c CubeSolve) listing() Listing[cube.Arrangement] {
	list := c.Found.List(c.UniqueOnly)
	item := func(n int64) (cube.Arrangement, bool) { return list[n-1], true }
	return Listing[cube.Arrangement]{Current: c.At, Len: int64(len(list)), Item: item}
}

func (c CubeSolve) picture() figure.Cube {
	if now, ok := c.listing().current(); ok {
		return figure.Cube{Corners: now.Corners, Color: func(int) canvas.Color { return canvas.Gold }, Cursor: -1}
	}
	return figure.Cube{Corners: c.Numbers, Color: func(int) canvas.Color { return canvas.LightSquare }, Cursor: -1}
}

func (c CubeSolve) drawProjected(a canvas.Area) { c.picture().Draw(a) }

// drawCube draws the cube with its sums beside it, and returns the room under those.
func drawCube(a canvas.Area, picture figure.Cube) canvas.Area {
	left, side := besidePicture(a)
	picture.Draw(left.Part(0, 0, left.W-1, left.H))
	sums, rest := side.SplitTop(picture.SumsHeight(side.W))
	picture.DrawSums(sums)
	return rest
}

func (c CubeSolve) draw(a canvas.Area) {
	side := drawCube(a, c.picture())
	walk := c.Found.Search
	stats := append(c.headline(), widget.CountStat("Tested", walk.Leaves), widget.CountStat("Skipped", walk.Skipped))
	listPane, statsPane := side.SplitTop(side.H - widget.StatsHeight(stats, side.W))
	widget.DrawStats(widget.Pane(statsPane, "Swap walk", ""), stats)
	list := c.listing()
	title := "Arrangements"
	if c.UniqueOnly {
		title = "Unique arrangements"
	}
	inside := widget.Pane(listPane, title, list.note())
	if list.Len == 0 && !c.Searching {
		inside.Message("There is none.")
	}
	digits := c.picture().Digits()
	classWidth := len(fmt.Sprint(len(c.Found.Unique))) + 2
	list.rows(1, func(item cube.Arrangement) [][]canvas.Span {
		row := []canvas.Span{canvas.Tinted(canvas.Link, canvas.PadRight(fmt.Sprint("#", item.Class), classWidth))}
		for _, number := range item.Corners {
			row = append(row, canvas.Normal(canvas.PadLeft(fmt.Sprint(number), digits+1)))
		}
		return widget.OneLine(row...)
	}).Draw(inside)
}

func (c CubeSolve) headline() []widget.Stat {
	return []widget.Stat{
		widget.CountStat("Arrangements", len(c.Found.All)),
		widget.KeyStat("Unique", text.Number(len(c.Found.Unique))),
	}
}

func (c CubeSolve) sentence() sentence {
	now, ok := c.listing().current()
	switch {
	case c.Searching:
		return say("Trying every order of the numbers.")
	case !ok:
		return sentence{text: c.Found.WhyNone()}.stress(search.Bad, "no solution")
	case c.Found.Unique[now.Class-1] == now:
		return say("Every face sums to %d. This is the first arrangement of class #%d.",
			now.Corners.Total()/2, now.Class)
	}
	return say("Every face sums to %d. This is class #%d again, turned or mirrored.", now.Corners.Total()/2, now.Class)
}
