package views

import (
	"fmt"
	"slices"
	"strconv"

	"boardwalk/solver/queens"
	"boardwalk/solver/search"
	"boardwalk/views/internal/canvas"
	"boardwalk/views/internal/widget"
)

const labelWidth = len("Mirrored + Rotated 270")

// classColumn is the width of the widest class number that can be in sight.
func (q QueensSolve) classColumn() int {
	if s, ok := q.Solutions.current(); ok && s.Class == 0 {
		return 0
	}
	return len(strconv.FormatInt(min(max(q.Unique, q.Totals.Unique), q.Solutions.Current+99), 10)) + 2
}

func (q QueensSolve) keyWidth() int {
	columns := make(queens.Board, q.Problem.Size)
	for i := range columns {
		columns[i] = i
	}
	return len(columns.Key())
}

func (q QueensSolve) rowWidth() int {
	return q.Solutions.numberWidth() + 1 + q.keyWidth() + 1 + q.classColumn() + labelWidth
}

func (q QueensSolve) drawList(a canvas.Area) {
	title := "Solutions"
	if q.UniqueOnly {
		title = "Unique solutions"
	}
	note := q.Solutions.note()
	if note != "" && q.Growing {
		note += "+"
	}
	a = widget.Pane(a, title, note)
	switch {
	case q.Solutions.Len == 0 && q.Status.done():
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
	keyRoom := a.W - q.Solutions.numberWidth()
	lines := 1
	if q.rowWidth() > a.W+1 {
		lines += (q.keyWidth() + keyRoom - 3) / max(1, keyRoom-2)
		if q.keyWidth() <= keyRoom {
			lines = 2
		}
	}
	classColumn := q.classColumn()
	q.Solutions.rows(lines, func(s queens.Solution) [][]canvas.Span {
		label := []canvas.Span{canvas.Normal(s.Label.String())}
		if s.Label == queens.Identity {
			label[0].Ink.Fg = canvas.Accent
		}
		if s.Class > 0 {
			class := canvas.PadRight(fmt.Sprintf("#%d", s.Class), classColumn)
			label = slices.Insert(label, 0, canvas.Tinted(canvas.Link, class))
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
