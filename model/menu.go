package model

import (
	"fmt"
	"slices"

	"boardwalk/solver/search"
	"boardwalk/views"
)

// choice is one row of a menu.
type choice struct {
	views.Choice
	pick  func()
	stays bool // the menu stays open after it
}

func choose(name, detail string, pick func()) choice {
	return choice{Choice: views.Choice{Name: name, Detail: detail}, pick: pick}
}

func (c choice) staying() choice {
	c.stays = true
	return c
}

// menu offers choices. They are made afresh each time, so that they show the settings in force.
type menu struct {
	host    *host
	title   string
	choices func() []choice
	current int
}

func (h *host) offer(title string, current int, choices func() []choice) {
	h.overlay = &menu{h, title, choices, max(0, current)}
}

// offerTable offers the rows of a table, starting at the one in force.
func offerTable[T fmt.Stringer](h *host, title string, table []T, current T, about func(T) string, pick func(T)) {
	at := slices.IndexFunc(table, func(row T) bool { return row.String() == current.String() })
	h.offer(title, at, func() []choice {
		choices := make([]choice, len(table))
		for i, row := range table {
			choices[i] = choose(row.String(), about(row), func() { pick(row) })
		}
		return choices
	})
}

func (m *menu) actions() []action {
	count := len(m.choices())
	return []action{
		onPair("up down", "move", "", func(direction int) { m.current = (m.current + direction + count) % count }),
		onEach("home end pgup pgdown", "", "", func(which int) { m.current = which % 2 * (count - 1) }),
		on("enter space", "choose", "", m.pick).labelled("enter"),
		on("esc q", "close", "", func() { m.host.overlay = nil }).labelled("esc"),
	}
}

func (m *menu) pick() {
	chosen := m.choices()[m.current]
	if !chosen.stays {
		m.host.overlay = nil
	}
	chosen.pick()
}

func (m *menu) click(spot views.Spot) {
	if spot.Kind == views.SpotChoice {
		m.current = int(spot.Index)
		m.pick()
	}
}

func (m *menu) view() views.Overlay {
	view := views.Menu{Title: m.title, Current: m.current}
	for _, c := range m.choices() {
		view.Choices = append(view.Choices, c.Choice)
	}
	return view
}

// ticks offers rows of a table to tick and untick. The last tick cannot be taken away.
func ticks[T fmt.Stringer](table, ticked []T, about func(T) string, change func([]T)) []choice {
	has := func(row T) bool { return slices.Contains(search.Names(ticked), row.String()) }
	choices := make([]choice, len(table))
	for i, row := range table {
		box := "[ ] "
		if has(row) {
			box = "[x] "
		}
		choices[i] = choose(box+row.String(), about(row), func() {
			if now := slices.DeleteFunc(slices.Clone(table), func(other T) bool { return has(other) == (other.String() == row.String()) }); len(now) > 0 {
				change(now)
			}
		}).staying()
	}
	return choices
}
