package cubeview

import (
	"fmt"

	"boardwalk/solver/cube"
	"boardwalk/solver/search"
	"boardwalk/solver/text"
	"boardwalk/views/internal/canvas"
	"boardwalk/views/internal/picture"
	"boardwalk/views/internal/role"
	"boardwalk/views/internal/scene"
	"boardwalk/views/internal/widget"
)

// Solve is the Cube screen in Solve mode.
type Solve struct {
	Numbers    cube.Corners
	Found      cube.Solutions
	Searching  bool
	UniqueOnly bool
	At         int64
	Pair       int     // which of the three pairs of faces is shaded
	Replay     *Replay // nil unless one is playing
	Motion     *scene.Motion[cube.Arrangement]
}

func (c Solve) listing() scene.Listing[cube.Arrangement] {
	list := c.Found.List(c.UniqueOnly)
	item := func(n int64) (cube.Arrangement, bool) { return list[n-1], true }
	return scene.Listing[cube.Arrangement]{Current: c.At, Len: int64(len(list)), Item: item}
}

func (c Solve) picture() Cube {
	if c.Replay != nil {
		return c.Replay.picture()
	}
	drawn := Cube{Corners: c.Numbers, Role: func(int) role.Role { return role.Tile }, Cursor: -1}
	if now, ok := scene.CurrentItem(c.listing()); ok {
		drawn.Corners = now.Corners
		drawn.Role = func(int) role.Role { return role.Current }
	}
	if m := c.Motion; m != nil {
		drawn.Passing = picture.Pass(m.From.Corners[:], drawn.Corners[:], m.Progress)
	}
	drawn.Summed = new(drawn.Corners.Pairs()[c.Pair])
	return drawn
}

func (c Solve) Panes(view scene.View) []scene.Pane {
	return scene.BoardAndCounts(view, func(a canvas.Area) { projectCube(a, c.picture()) }, c.Headline())
}

func (c Solve) Draw(a canvas.Area) {
	const leastListRows = 7
	picture := c.picture()
	left, side := besideCube(a, picture)
	picture.Draw(left)
	walk := c.Found.Search
	stats := append(c.Headline(), widget.CountStat("Leaves", walk.Leaves), widget.CountStat("Skipped", walk.Skipped))
	list := c.listing()
	listRows := canvas.Clamp(int(list.Len), 3, leastListRows)
	side = drawSums(side, picture, widget.StatsHeight(stats, side.W)+listRows+widget.PaneMargin.H)
	listPane, statsPane := side.SplitTop(side.H - widget.StatsHeight(stats, side.W))
	widget.DrawStats(widget.Pane(statsPane, "Swap walk", ""), stats)
	title := "Arrangements"
	if c.UniqueOnly {
		title = "Unique arrangements"
	}
	inside := widget.Pane(listPane, title, scene.ListNote(list))
	if list.Len == 0 && !c.Searching {
		inside.Message("There is none.")
	}
	digits := picture.Digits()
	classWidth := len(fmt.Sprint(len(c.Found.Unique))) + 2
	scene.NumberedList(list, 1, func(item cube.Arrangement) [][]canvas.Span {
		row := []canvas.Span{canvas.Tinted(role.Link, canvas.PadRight(fmt.Sprint("#", item.Class), classWidth))}
		for _, number := range item.Corners {
			row = append(row, canvas.Normal(canvas.PadLeft(fmt.Sprint(number), digits+1)))
		}
		return widget.OneLine(row...)
	}).Draw(inside)
}

func (c Solve) Headline() []widget.Stat {
	return []widget.Stat{
		widget.CountStat("Arrangements", len(c.Found.All)),
		widget.KeyStat("Unique", text.Number(len(c.Found.Unique))),
	}
}

func (c Solve) Sentence() scene.Sentence {
	now, ok := scene.CurrentItem(c.listing())
	switch {
	case c.Searching:
		return scene.Say("Trying every order of the numbers.")
	case !ok:
		return scene.Sentence{Text: c.Found.WhyNone()}.Stress(search.Bad, "no solution")
	case c.Replay != nil:
		return c.Replay.sentence(c.At, now.Class)
	case c.Found.Unique[now.Class-1] == now:
		return scene.Say("Every face sums to %d. This is the first arrangement of class #%d.",
			now.Corners.Total()/2, now.Class)
	}
	return scene.Say("Every face sums to %d. This is class #%d again, turned or mirrored.",
		now.Corners.Total()/2, now.Class)
}
