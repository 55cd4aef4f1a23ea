package queensview

import (
	"fmt"
	"slices"
	"strconv"

	"boardwalk/solver/queens"
	"boardwalk/solver/search"
	"boardwalk/views/internal/canvas"
	"boardwalk/views/internal/role"
	"boardwalk/views/internal/scene"
	"boardwalk/views/internal/widget"
)

const labelWidth = len("Mirrored + Rotated 270")

// classColumn is the width of the widest class number that can be in sight.
func (q Solve) classColumn() int {
	if s, ok := scene.CurrentItem(q.Solutions); ok && s.Class == 0 {
		return 0
	}
	return len(strconv.FormatInt(min(max(q.Unique, q.Totals.Unique), q.Solutions.Current+99), 10)) + 2
}

func (q Solve) keyWidth() int {
	columns := make(queens.Board, q.Problem.Size)
	for i := range columns {
		columns[i] = i
	}
	return len(columns.Key())
}

func (q Solve) rowWidth() int {
	return scene.NumberWidth(q.Solutions) + 1 + q.keyWidth() + 1 + q.classColumn() + labelWidth
}

func (q Solve) drawList(a canvas.Area) {
	title := "Solutions"
	if q.UniqueOnly {
		title = "Unique solutions"
	}
	note := scene.ListNote(q.Solutions)
	if note != "" && q.Growing {
		note += "+"
	}
	a = widget.Pane(a, title, note)
	switch {
	case q.Solutions.Len == 0 && scene.Done(q.Status):
		a.Message("There is none.")
		return
	case q.Status.Outcome == search.Stuck:
		a.Message("The search is stuck.")
		return
	case q.Solutions.Len == 0:
		a.Message("None found yet.")
		return
	}
	// A row that is too wide puts its label first and its key below, on as many lines as that takes.
	keyRoom := a.W - scene.NumberWidth(q.Solutions)
	lines := 1
	if q.rowWidth() > a.W+1 {
		lines += (q.keyWidth() + keyRoom - 3) / max(1, keyRoom-2)
		if q.keyWidth() <= keyRoom {
			lines = 2
		}
	}
	classColumn := q.classColumn()
	scene.NumberedList(q.Solutions, lines, func(s queens.Solution) [][]canvas.Span {
		label := []canvas.Span{canvas.Normal(s.Label.String())}
		if s.Label == queens.Identity {
			label[0].Ink.Fg = role.Accent
		}
		if s.Class > 0 {
			class := canvas.PadRight(fmt.Sprintf("#%d", s.Class), classColumn)
			label = slices.Insert(label, 0, canvas.Tinted(role.Link, class))
		}
		if lines == 1 {
			return widget.OneLine(slices.Insert(label, 0, canvas.Normal(s.Board.Key()+" "))...)
		}
		rows := widget.OneLine(label...)
		for _, part := range splitKey(s.Board.Key(), keyRoom) {
			rows = append(rows, []canvas.Span{canvas.Dim(part)})
		}
		return rows
	}).Draw(a)
}

// splitKey breaks a long key after commas.
func splitKey(key string, width int) []string {
	var parts []string
	for len(key) > width && width > 2 {
		cut := width
		for cut > width-2 && key[cut-1] != ',' {
			cut--
		}
		parts = append(parts, key[:cut])
		key = key[cut:]
	}
	return append(parts, key)
}
