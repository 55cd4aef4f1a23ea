package mark

import (
	"strconv"
	"strings"

	"boardwalk/solver/slider"
)

// addRow takes a line of cells: a whole board, a row of one, or numbers that turn out to be neither.
func (f *sliderFile) addRow(l line) {
	if len(l.whole) >= f.shape.Cells() {
		if board, err := slider.Parse(l.whole, f.shape); err == nil {
			f.flushRows()
			f.addBoard(l.number, board)
			return
		}
	}
	f.rows = append(f.rows, l)
	if len(f.rows) < f.shape.Rows {
		return
	}
	var rows strings.Builder
	for _, row := range f.rows {
		rows.WriteString(row.whole + "\n")
	}
	board, err := slider.Parse(rows.String(), f.shape)
	if err != nil {
		f.dropRow()
		return
	}
	f.addBoard(f.rows[0].number, board)
	f.rows = nil
}

func (f *sliderFile) addBoard(number int, board slider.Board) {
	a := f.now()
	if n := len(a.boards); n > 0 {
		if last := a.boards[n-1].value; last == board ||
			!oneMoveApart(last, board) && strings.Contains(f.heading, "goal") {
			f.heading = ""
			return
		}
	} else if strings.Contains(f.heading, "goal") && !strings.Contains(f.heading, "path") {
		f.heading = ""
		return
	}
	a.boards = append(a.boards, at[slider.Board]{number, board})
	f.heading = ""
}

func (f *sliderFile) dropRow() {
	if numbers, ok := integers(tokens(f.rows[0].rest)); ok && !f.rows[0].prompted {
		if len(numbers) == 1 && f.shape.Small() {
			numbers, _ = digitsOf(strconv.FormatInt(numbers[0], 10))
		}
		for _, tile := range numbers {
			f.now().loose = append(f.now().loose, at[int]{f.rows[0].number, int(tile)})
		}
	}
	f.rows = f.rows[1:]
}

func (f *sliderFile) flushRows() {
	for len(f.rows) > 0 {
		f.dropRow()
	}
}

func oneMoveApart(from, to slider.Board) bool {
	for move := range slider.Right + 1 {
		if next, ok := from.Slide(move); ok && next == to {
			return true
		}
	}
	return false
}
