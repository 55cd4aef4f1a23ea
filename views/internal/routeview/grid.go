package routeview

import (
	"boardwalk/solver/route"
	"boardwalk/solver/statespace"
	"boardwalk/views/internal/canvas"
	"boardwalk/views/internal/pathview"
	"boardwalk/views/internal/routeview/gridpic"
	"boardwalk/views/internal/vector"
)

// gridPicture shows a search as a grid that fills.
type gridPicture struct {
	of      *route.Map
	picture *gridpic.Picture
}

func newGridPicture(m *route.Map) gridPicture {
	rows, cols, costs := m.Squares()
	g := gridpic.Grid{Rows: rows, Cols: cols, Costs: costs, Start: int32(m.Start()), Goals: squares(m.Goals())}
	return gridPicture{m, gridpic.New(g)}
}

func squares(states []statespace.State) []int32 {
	numbers := make([]int32, len(states))
	for i, state := range states {
		numbers[i] = int32(state)
	}
	return numbers
}

func (g gridPicture) Draw(a canvas.Area, m pathview.Marks)   { g.picture.Draw(a, gridMarks(m)) }
func (g gridPicture) Figure(m pathview.Marks) vector.Drawing { return g.picture.Figure(gridMarks(m)) }

func (g gridPicture) Legend(a canvas.Area) []canvas.Span    { return gridpic.Legend(a) }
func (g gridPicture) Key(m pathview.Marks) []vector.Drawing { return g.picture.Key(gridMarks(m)) }

func (g gridPicture) ShortName(square statespace.State, _ canvas.Size) string {
	return g.of.Name(square)
}

func gridMarks(m pathview.Marks) gridpic.Marks {
	marks := gridpic.NoMarks()
	marks.Expanded = squares(m.Expanded)
	marks.Scale = m.Scale
	marks.Frontier = squares(m.Waiting)
	marks.Way = squares(m.Way)
	if len(m.Way) > 0 && !m.Solved {
		marks.Current = int32(m.Way[len(m.Way)-1])
	}
	if m.Cursor != nil {
		marks.Cursor = int32(*m.Cursor)
	}
	marks.Tags = map[int32]string{}
	for square, tag := range m.Tags {
		marks.Tags[int32(square)] = tag
	}
	for _, square := range m.Fault {
		marks.Tags[int32(square)] = "!"
	}
	return marks
}
