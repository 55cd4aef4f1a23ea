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
	Pair       int         // which of the three pairs of faces is shaded
	Replay     *CubeReplay // nil unless one is playing
	Motion     *Motion[cube.Arrangement]
}

func (c CubeSolve) listing() Listing[cube.Arrangement] {
	list := c.Found.List(c.UniqueOnly)
	item := func(n int64) (cube.Arrangement, bool) { return list[n-1], true }
	return Listing[cube.Arrangement]{Current: c.At, Len: int64(len(list)), Item: item}
}

func (c CubeSolve) picture() figure.Cube {
	if c.Replay != nil {
		return c.Replay.picture()
	}
	picture := figure.Cube{Corners: c.Numbers, Color: func(int) canvas.Color { return canvas.LightSquare }, Cursor: -1}
	if now, ok := c.listing().current(); ok {
		picture.Corners = now.Corners
		picture.Color = func(int) canvas.Color { return canvas.Gold }
	}
	if m := c.Motion; m != nil {
		picture.Passing = figure.Pass(m.From.Corners[:], picture.Corners[:], m.Progress)
	}
	picture.Summed = new(picture.Corners.Pairs()[c.Pair])
	return picture
}

func (c CubeSolve) drawProjected(a canvas.Area) { projectCube(a, c.picture()) }

func (c CubeSolve) draw(a canvas.Area) {
	const leastListRows = 7
	picture := c.picture()
	left, side := besideCube(a, picture)
	picture.Draw(left)
	walk := c.Found.Search
	stats := append(c.headline(), widget.CountStat("Tested", walk.Leaves), widget.CountStat("Skipped", walk.Skipped))
	list := c.listing()
	listRows := canvas.Clamp(int(list.Len), 3, leastListRows)
	side = drawSums(side, picture, widget.StatsHeight(stats, side.W)+listRows+widget.PaneMargin.H)
	listPane, statsPane := side.SplitTop(side.H - widget.StatsHeight(stats, side.W))
	widget.DrawStats(widget.Pane(statsPane, "Swap walk", ""), stats)
	title := "Arrangements"
	if c.UniqueOnly {
		title = "Unique arrangements"
	}
	inside := widget.Pane(listPane, title, list.note())
	if list.Len == 0 && !c.Searching {
		inside.Message("There is none.")
	}
	digits := picture.Digits()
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
	case c.Replay != nil:
		return c.Replay.sentence(c.At, now.Class)
	case c.Found.Unique[now.Class-1] == now:
		return say("Every face sums to %d. This is the first arrangement of class #%d.",
			now.Corners.Total()/2, now.Class)
	}
	return say("Every face sums to %d. This is class #%d again, turned or mirrored.", now.Corners.Total()/2, now.Class)
}
