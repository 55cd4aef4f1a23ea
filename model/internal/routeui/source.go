package routeui

import (
	"path/filepath"
	"strings"

	"boardwalk/solver/route"
	"boardwalk/solver/text"
)

// source is where a map came from, so that a place can name it and need not spell it out.
// With neither a name nor a file, the map's own line says all.
type source struct {
	name, file string
	label      string // the title of the deck's block that it came from
	route.Options
}

const (
	romaniaName = "romania"
	mazeName    = "maze"
	randomName  = "random"
)

var builtIn = map[string]func() *route.Map{romaniaName: route.Romania, mazeName: route.Maze}

func (s source) isNamed() bool { return s.name != "" || s.file != "" }

func (s source) title(m *route.Map) string {
	switch {
	case s.name != "":
		return text.Capital(s.name)
	case s.file != "":
		return text.Safe(text.Shorten(filepath.Base(s.file)))
	case s.label != "":
		return text.Safe(text.Shorten(s.label))
	case m.IsGrid():
		return "Grid"
	}
	return "Graph"
}

// read takes the name of a built-in map, or the map itself. A random one is asked of the caller.
func read(typed string, options route.Options, random func() *route.Map) (*route.Map, source, error) {
	name := strings.ToLower(strings.TrimSpace(text.Plain(typed)))
	if name == randomName {
		m, err := random().WithEnds(options.Start, options.Goals)
		return m, source{}, err
	}
	if made, ok := builtIn[name]; ok {
		m, err := made().WithDiagonals(options.Diagonal).WithEnds(options.Start, options.Goals)
		return m, source{name: name, Options: options}, err
	}
	m, err := route.Read(typed, options)
	return m, source{}, err
}
