package views

import (
	"time"

	"boardwalk/solver/search"
	"boardwalk/solver/text"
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
		search.Stopped: "stopped", search.Limit: "limit reached",
	}[s.Outcome]
}

func (s Status) done() bool { return s.Outcome == search.Found || s.Outcome == search.Exhausted }

// Listing is a numbered sequence of which only a part may be at hand.
type Listing[T any] struct {
	Current, Len int64
	Item         func(n int64) (T, bool)
}

func (l Listing[T]) current() (item T, ok bool) {
	if l.Current < 1 || l.Current > l.Len {
		return item, false
	}
	return l.Item(l.Current)
}

// rows makes the player's list, with each item after its number.
func (l Listing[T]) rows(lines int, item func(T) [][]span) list {
	width := l.numberWidth()
	return list{first: 1, last: l.Len, current: l.Current, lines: lines, pick: SpotItem, item: func(n int64) [][]span {
		rows := oneLine()
		if it, ok := l.Item(n); ok {
			rows = item(it)
		}
		number := text.Number(n)
		for i := range rows {
			rows[i] = append([]span{dim(padLeft(number, width) + " ")}, rows[i]...)
			number = ""
		}
		return rows
	}}
}

// numberWidth is the width of the largest number that can be in sight.
func (l Listing[T]) numberWidth() int {
	return len(text.Number(min(l.Len, l.Current+min(99, search.End-l.Current))))
}

func (l Listing[T]) note() string {
	if l.Len == 0 {
		return ""
	}
	return position(l.Current, l.Len)
}
