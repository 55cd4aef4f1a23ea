package searchview

import (
	"boardwalk/solver/text"
	"boardwalk/solver/tree"
	"boardwalk/views/internal/canvas"
	"boardwalk/views/internal/picture"
	"boardwalk/views/internal/role"
)

// levelsBelowRoot counts a listing search's nodes at a moment.
func (s *SearchTree) levelsBelowRoot(m tree.Moment) []picture.Level {
	return s.made.first(m, m.Nodes)[1:]
}

// projectLevels shows a large listing tree as the width of each level, beside the cursor's board if there is room.
func (t Tree) projectLevels(a canvas.Area) {
	const leastWidth = 70
	if board, rest := a.SplitLeft(min(2*a.H, a.W/4+1), 2); rest.W >= leastWidth {
		t.Search.subject.DrawBoard(board, t.Cursor)
		a = rest
	}
	t.drawLevels(a)
}

// drawLevels draws a bar for each level, with its counts beside it. The scale is the finished tree's.
func (t TreeAt) drawLevels(a canvas.Area) {
	const headRows, footRows, mostPitch = 1, 2, 5
	levels := t.Search.levelsBelowRoot(t.Moment)
	hidden := max(0, len(levels)-max(0, a.H-headRows-footRows)) // a tree that is cut short is a mere trunk at the top
	levels = levels[hidden:]
	if len(levels) == 0 {
		return
	}
	most := widest(t.Search.levelsBelowRoot(t.Moment.Whole()))
	profile := picture.Profile{Levels: levels, Color: role.Bar}
	profile.Pitch = min((a.H-headRows-footRows)/len(levels), mostPitch)
	a = a.Centered(canvas.Size{W: a.W, H: headRows + len(levels)*profile.Pitch + footRows})
	a, foot := a.SplitTop(a.H - footRows)
	t.drawFirstBranches(foot.Row(1))

	levelName := t.Search.subject.LabelStyle().LevelName
	names, a := a.SplitLeft(canvas.TextWidth(levelName(t.Moment.Depth)), 1)
	deadEnd, solution := picture.ProfileSwatches()
	columns := []struct {
		head  []canvas.Span
		color role.Role
		count func(picture.Level) int
	}{
		{
			[]canvas.Span{solution, canvas.Bold(" solutions")}, role.Good,
			func(l picture.Level) int { return l.Solutions },
		},
		{[]canvas.Span{deadEnd, canvas.Bold(" dead ends")}, role.Bad, func(l picture.Level) int { return l.DeadEnds }},
		{[]canvas.Span{canvas.Bold("nodes")}, role.None, func(l picture.Level) int { return l.Nodes }},
	}
	row := func(level int) int { return headRows + level*profile.Pitch + (profile.Thickness()-1)/2 }
	for _, column := range columns { // from the right
		var counts canvas.Area
		a, counts = a.SplitLeft(a.W-max(canvas.SpansWidth(column.head), len(text.Number(most)))-2, 2)
		counts.Right(0, column.head...)
		for i, level := range levels {
			if count := column.count(level); count > 0 {
				counts.Right(row(i), canvas.BoldTinted(column.color, text.Number(count)))
			}
		}
	}
	for i := range levels {
		names.Write(0, row(i), canvas.Normal(levelName(hidden+i+1)))
	}
	_, bars := a.SplitTop(headRows)
	profile.PerCell = float64(most) / float64(max(1, bars.W))
	profile.Draw(bars)
}

// drawFirstBranches counts the solutions under each child of the root, if there is room for all.
func (t TreeAt) drawFirstBranches(a canvas.Area) {
	line := []canvas.Span{canvas.Normal("Solutions under each first branch:")}
	for _, child := range t.Moment.Children(t.Moment.Roots[0]) {
		count := "·"
		if t.Moment.Has(child) {
			count = text.Number(len(t.Moment.Solutions(child)))
		}
		line = append(line, canvas.BoldTinted(role.Good, "  "+count))
	}
	if canvas.SpansWidth(line) <= a.W {
		a.Write(0, 0, line...)
	}
}
