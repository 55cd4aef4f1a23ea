package dialog

import (
	"fmt"
	"slices"

	"boardwalk/model/internal/action"
	"boardwalk/solver/search"
	"boardwalk/views"
)

// Choice is one row of a menu.
type Choice struct {
	views.Choice
	pick  func()
	stays bool
}

// Choose makes a row that does something when it is picked.
func Choose(name, detail string, pick func()) Choice {
	return Choice{Choice: views.Choice{Name: name, Detail: detail}, pick: pick}
}

// Staying keeps the menu open after the row is picked.
func (c Choice) Staying() Choice {
	c.stays = true
	return c
}

type menu struct {
	window  *Window
	title   string
	choices func() []Choice
	current int
}

// Offer opens a menu. Its choices are made afresh each time, so that they show the settings in force.
func (w *Window) Offer(title string, current int, choices func() []Choice) {
	w.Overlay = &menu{w, title, choices, max(0, current)}
}

// Describe gives a table's row its name and its detail in a menu.
type Describe[T any] func(T) (name, detail string)

// OfferTable offers the rows of a table, starting at the one in force.
func OfferTable[T fmt.Stringer](w *Window, title string, table []T, current T, describe Describe[T], pick func(T)) {
	w.Offer(title, slices.Index(search.Names(table), current.String()), func() []Choice {
		choices := make([]Choice, len(table))
		for i, row := range table {
			name, detail := describe(row)
			choices[i] = Choose(name, detail, func() { pick(row) })
		}
		return choices
	})
}

// Ticks makes the rows of a table into choices to tick and untick. The last tick cannot be taken away.
func Ticks[T fmt.Stringer](table, ticked []T, describe Describe[T], change func([]T)) []Choice {
	isTicked := func(row T) bool { return slices.Contains(search.Names(ticked), row.String()) }
	toggle := func(toggled T) {
		var now []T
		for _, row := range table {
			if isTicked(row) != (row.String() == toggled.String()) {
				now = append(now, row)
			}
		}
		if len(now) > 0 {
			change(now)
		}
	}
	choices := make([]Choice, len(table))
	for i, row := range table {
		box := "[ ] "
		if isTicked(row) {
			box = "[x] "
		}
		name, detail := describe(row)
		choices[i] = Choose(box+name, detail, func() { toggle(row) }).Staying()
	}
	return choices
}

func (m *menu) Actions() []action.Action {
	count := len(m.choices())
	m.current = min(m.current, count-1) // the list may have shrunk
	move := func(direction int) { m.current = (m.current + direction + count) % count }
	return []action.Action{
		action.OnPair("up down", "move", "", move),
		action.On("home pgup", "", "", func() { m.current = 0 }),
		action.On("end pgdown", "", "", func() { m.current = count - 1 }),
		action.On("enter space", "choose", "", m.pick).Labelled("enter"),
		action.On("esc q", "close", "", m.window.Close).Labelled("esc"),
	}
}

func (m *menu) pick() {
	chosen := m.choices()[m.current]
	if !chosen.stays {
		m.window.Close()
	}
	chosen.pick()
}

func (m *menu) Click(spot views.Spot) {
	if spot.Kind == views.SpotChoice {
		m.current = int(spot.Index)
		m.pick()
	}
}

func (m *menu) View() views.Overlay {
	view := views.Menu{Title: m.title, Current: m.current}
	for _, c := range m.choices() {
		view.Choices = append(view.Choices, c.Choice)
	}
	return view
}
