package routeui

import (
	"boardwalk/model/internal/action"
	"boardwalk/model/internal/dialog"
	"boardwalk/model/internal/place"
	"boardwalk/model/internal/runner"
	"boardwalk/model/internal/screen"
	"boardwalk/solver/route"
	"boardwalk/solver/search"
	"boardwalk/solver/statespace"
	"boardwalk/views"
)

// compareScreen races the chosen searches on one map.
type compareScreen struct {
	screen.Comparison[statespace.Result]
	input    *input
	drawing  *views.RouteMap
	audit    route.Audit
	auditing runner.Job
}

// entrants share one lane, so that only one of them holds memory. Each is stopped after so many steps, or never for 0.
func (s setup) entrants(steps int64) (entrants []search.Entrant[statespace.Result]) {
	for _, algorithm := range s.searches() {
		entrant := algorithm.Entrant(s.ToSearch(), steps)
		if algorithm.Deepening { // it may take long, and the others must not wait for it
			entrant.Lane = 1
		}
		entrants = append(entrants, entrant)
	}
	return entrants
}

func newCompare(s screen.Scope, in *input) screen.Screen {
	c := &compareScreen{input: in, drawing: in.ready()}
	c.Comparison = screen.Comparison[statespace.Result]{Scope: s, Entrants: in.entrants(0)}
	c.Begin()
	runner.Compute(s.Work, &c.auditing, in.Audit, func(audit route.Audit) { c.audit = audit })
	return c
}

func (c *compareScreen) Actions() []action.Action { return c.Keys(c.choices) }

func (c *compareScreen) choices() []dialog.Choice {
	return dialog.Ticks(statespace.Algorithms, c.input.searches(), describe, func(ticked []statespace.Algorithm) {
		c.input.field = ticked
		c.input.Reset(place.Compare)
	})
}

func (c *compareScreen) Scene() views.Scene {
	return views.RouteCompare{Map: c.drawing, Results: c.Rows, Audit: c.audit}
}
