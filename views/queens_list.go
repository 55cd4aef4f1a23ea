package views

import (
	"fmt"
	"slices"
	"strconv"

	"boardwalk/solver/queens"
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

func (q QueensSolve) drawList(a area) {
	title := "Solutions"
	if q.UniqueOnly {
		title = "Unique solutions"
	}
	note := q.Solutions.note()
	if note != "" && q.Growing {
		note += "+"
	}
	a = a.pane(title, note)
	if q.Solutions.Len == 0 {
		a.message(map[bool]string{true: "There is none.", false: "None found yet."}[q.Status.done()])
		return
	}
	// A row that is too wide puts its label first and its key below, on as many lines as that takes.
	keyRoom, lines := a.W+1-q.Solutions.numberWidth()-1, 1
	if q.rowWidth() > a.W+1 {
		lines += (q.keyWidth() + keyRoom - 3) / max(1, keyRoom-2)
		if q.keyWidth() <= keyRoom {
			lines = 2
		}
	}
	classColumn := q.classColumn()
	q.Solutions.rows(lines, func(s queens.Solution) [][]span {
		label := []span{normal(s.Label.String())}
		if s.Label == queens.Identity {
			label[0].ink.fg = accent
		}
		if s.Class > 0 {
			label = slices.Insert(label, 0, tinted(link, padRight(fmt.Sprintf("#%d", s.Class), classColumn)))
		}
		if lines == 1 {
			return oneLine(slices.Insert(label, 0, normal(s.Board.Key()+" "))...)
		}
		rows := oneLine(label...)
		for _, part := range splitKey(s.Board.Key(), keyRoom) {
			rows = append(rows, []span{dim(part)})
		}
		return rows
	}).draw(a)
}

// splitKey breaks a long key after commas.
func splitKey(key string, width int) []string {
	var parts []string
	for len(key) > width && width > 2 {
		cut := width
		for cut > width-2 && key[cut-1] != ',' {
			cut--
		}
		parts, key = append(parts, key[:cut]), key[cut:]
	}
	return append(parts, key)
}
