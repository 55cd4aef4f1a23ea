package searchview

import (
	"strings"

	"boardwalk/solver/text"
	"boardwalk/solver/tree"
	"boardwalk/views/internal/canvas"
	"boardwalk/views/internal/picture"
	"boardwalk/views/internal/role"
	"boardwalk/views/internal/widget"
)

// versusColors tell the two searches apart. Each picture also bears its search's name.
var versusColors = [2]role.Role{role.Bar, role.Accent}

// drawVersus sets the work of two searches on one linear scale, over a picture of where each did it.
// The scales are those of the finished searches, so nothing moves as they grow.
func (t Tree) drawVersus(a canvas.Area) {
	if t.Replayed && t.drawBoardsOfBoth(a) {
		return
	}
	counts, below := a.SplitTop(2 * workRows(a))
	t.drawWork(counts)
	left, right := halves(below)
	if t.hasBoard() {
		t.drawProfiles(left, right)
		return
	}
	t.drawMap(left, t.Versus.Search)
	t.Versus.drawMap(right, t.Search)
}

func halves(a canvas.Area) (left, right canvas.Area) {
	left, right = a.SplitLeft((a.W-1)/2, 1)
	return left, right.Part(0, 0, left.W, right.H)
}

// workRows is the height of one search's count and bar.
func workRows(a canvas.Area) int {
	switch {
	case a.H >= 36:
		return 6
	case a.H >= 20:
		return 3
	}
	return 1
}

func (t TreeAt) atEnd() TreeAt { return TreeAt{Search: t.Search, Moment: t.Moment.Whole()} }

func (t TreeAt) workUnit() string {
	if t.Search.seeksPath() {
		return "expanded"
	}
	return "nodes"
}

// drawWork draws each search's name, count and bar on a line of its own.
func (t Tree) drawWork(a canvas.Area) {
	rows := a.H / 2
	most := max(1, t.atEnd().work(), t.Versus.atEnd().work())
	nameWidth := min(max(canvas.TextWidth(t.Search.title), canvas.TextWidth(t.Versus.Search.title)), a.W/3)
	countRows := rows
	for countRows > 1 && picture.CountWidth(a, text.Number(most), countRows) > a.W/3 {
		countRows /= 2
	}
	for i, at := range []TreeAt{t.TreeAt, t.Versus} {
		name, rest := a.Part(0, i*rows, a.W, rows).SplitLeft(nameWidth, 2)
		name.Paragraph(canvas.BoldTinted(versusColors[i], at.Search.title))
		count, rest := rest.SplitLeft(picture.CountWidth(a, text.Number(most), countRows), 1)
		picture.DrawCount(count.Part(0, 0, count.W, countRows), text.Number(at.work()), versusColors[i])
		unit, bar := rest.SplitLeft(len(t.workUnit()), 1)
		unit.Write(0, 0, canvas.Normal(t.workUnit()))
		widget.DrawThickBar(bar, float64(at.work())/float64(most), versusColors[i])
	}
}

// workByDepth counts the work so far in bands of so many depths.
func (t TreeAt) workByDepth(depths int) []picture.Level {
	c := t.Search.workCensus()
	return c.inBands(c.first(t.Moment, t.work()), depths)
}

// drawProfiles draws how much work each search did at each depth. The two areas are as the two counts.
func (t Tree) drawProfiles(left, right canvas.Area) {
	const mostPitch = 4
	first, second := t.Search.workCensus(), t.Versus.Search.workCensus()
	rows := insidePane(left).H
	depths := bandDepths(rows, first, second)
	bands := (max(first.reach(), second.reach())-1)/depths + 1
	most := max(widest(t.atEnd().workByDepth(depths)), widest(t.Versus.atEnd().workByDepth(depths)))
	nameWidth := len(text.Number((bands - 1) * depths))
	for i, at := range []TreeAt{t.TreeAt, t.Versus} {
		pane := []canvas.Area{left, right}[i]
		profile := picture.Profile{Levels: at.workByDepth(depths), Color: versusColors[i], Exact: true}
		profile.Pitch = canvas.Clamp(rows/bands, 1, mostPitch)
		inside := widget.Pane(pane, at.title(), at.result())
		names, bars := inside.Centered(canvas.Size{W: inside.W, H: bands * profile.Pitch}).SplitLeft(nameWidth, 1)
		for band := range bands {
			names.Right(band*profile.Pitch, canvas.Dim(text.Number(band*depths)))
		}
		profile.PerCell = float64(most) / float64(max(1, bars.W))
		profile.Draw(bars)
		widget.PaneFoot(pane, at.profileLegend())
	}
}

func (t TreeAt) profileLegend() string {
	if t.Search.seeksPath() {
		return "expanded at each depth"
	}
	return "nodes by depth  × dead end  ✓ solution"
}

// result is what a search has found, in a few words.
func (t TreeAt) result() string {
	if t.Search.seeksPath() {
		return strings.TrimPrefix(t.pathTotal(), ", ")
	}
	return text.Count(len(t.Moment.Solutions(tree.None)), "solution")
}

// drawBoardsOfBoth shows the states that two searches have just taken, and reports whether there is room.
func (t Tree) drawBoardsOfBoth(a canvas.Area) bool {
	left, right := halves(a)
	both := [2]Tree{{TreeAt: t.TreeAt}, {TreeAt: t.Versus}}
	for _, layOut := range []func(Tree, canvas.Size) treeLayout{Tree.beginning, Tree.justTaken, Tree.endOfPath} {
		first, second := layOut(both[0], insidePane(left)), layOut(both[1], insidePane(right))
		if first != nil && second != nil {
			first.Draw(widget.Pane(left, t.title(), t.workNote(left.W)))
			second.Draw(widget.Pane(right, t.Versus.title(), t.Versus.workNote(right.W)))
			return true
		}
	}
	return false
}
