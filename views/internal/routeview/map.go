// Package routeview draws Route's screens.
package routeview

import (
	"sync"

	"boardwalk/solver/route"
	"boardwalk/solver/statespace"
	"boardwalk/views/internal/pathview"
	"boardwalk/views/internal/searchview"
)

// Map is a problem made ready to draw. Its picture is laid out when it is first needed, and then kept.
type Map struct {
	title   string
	problem route.Problem
	space   statespace.Space
	picture func() pathview.Picture
}

// NewMap prepares a problem for every screen.
func NewMap(problem route.Problem, title string) *Map {
	m := &Map{title: title, problem: problem, space: problem.Space()}
	m.picture = sync.OnceValue(func() pathview.Picture {
		if problem.Map.IsGrid() {
			return newGridPicture(problem.Map)
		}
		return newGraphPicture(problem, m.space)
	})
	return m
}

// Trace is Route in Trace mode.
func Trace(m *Map, rules string, t searchview.Trace[statespace.Snapshot]) pathview.Trace {
	return pathview.Trace{
		TraceScene: searchview.TraceScene[statespace.Snapshot]{Trace: t},
		Space:      m.space,
		Picture:    m.picture(),
		Heading:    m.title,
		Rules:      rules,
		States:     m.problem.Map.Len(),
	}
}

// Tree makes a search's tree ready to draw. The space is the search's own, whose h may not be the map's.
func Tree(m *Map, t *statespace.Tree, title string, space statespace.Space) *searchview.SearchTree {
	return pathview.Tree(t, title, space, m.picture(), m.problem.Map.IsGrid())
}
