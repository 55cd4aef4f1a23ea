package scene

import (
	"slices"
	"time"

	"boardwalk/solver/search"
	"boardwalk/solver/text"
	"boardwalk/views/internal/canvas"
	"boardwalk/views/internal/widget"
)

// Status is how a background search stands.
type Status struct {
	Outcome search.Outcome
	Paused  bool // it waits for the viewer to catch up
	Elapsed time.Duration
}

func (s Status) String() string {
	if s.Paused && s.Outcome == search.Running {
		return "paused"
	}
	return [...]string{
		search.Running: "searching", search.Found: "done", search.Exhausted: "done",
		search.Stopped: "stopped", search.Limit: "limit reached", search.Stuck: "stuck",
		search.CutOff: "cut off",
	}[s.Outcome]
}

// Done reports whether a search has come to its answer.
func Done(s Status) bool { return s.Outcome == search.Found || s.Outcome == search.Exhausted }

// Listing is a numbered sequence of which only a part may be at hand.
type Listing[T any] struct {
	Current, Len int64
	Item         func(n int64) (T, bool)
}

// CurrentItem is the item that the player stands on, if it is at hand.
func CurrentItem[T any](l Listing[T]) (item T, ok bool) {
	if l.Current < 1 || l.Current > l.Len {
		return item, false
	}
	return l.Item(l.Current)
}

// NumberedList makes the player's list, with each item after its number.
func NumberedList[T any](l Listing[T], lines int, item func(T) [][]canvas.Span) widget.List {
	width := NumberWidth(l)
	numbered := func(n int64) [][]canvas.Span {
		rows := widget.OneLine()
		if it, ok := l.Item(n); ok {
			rows = item(it)
		}
		return NumberRows(rows, n, width)
	}
	return widget.List{First: 1, Last: l.Len, Current: l.Current, Lines: lines, Spot: canvas.SpotItem, Item: numbered}
}

// NumberRows puts a number before the first row, and indents the others to match.
func NumberRows(rows [][]canvas.Span, n int64, width int) [][]canvas.Span {
	number := text.Number(n)
	for i := range rows {
		rows[i] = slices.Insert(rows[i], 0, canvas.Dim(canvas.PadLeft(number, width)+" "))
		number = ""
	}
	return rows
}

// NumberWidth is the width of the largest number that can be in sight.
func NumberWidth[T any](l Listing[T]) int {
	return len(text.Number(min(l.Len, l.Current+min(99, search.End-l.Current))))
}

// ListNote says where the player stands, for the corner of a pane.
func ListNote[T any](l Listing[T]) string {
	if l.Len == 0 {
		return ""
	}
	return widget.Position(l.Current, l.Len)
}
