package routeui

import (
	"slices"

	"boardwalk/model/internal/place"
	"boardwalk/solver/route"
	"boardwalk/solver/search"
	"boardwalk/solver/statespace"
	"boardwalk/views"
)

// setup is the input that the screens and the commands share.
type setup struct {
	route.Problem // its Map is nil until the usual one is needed, so that the program starts without it
	source        source
	algorithm     statespace.Algorithm
	field         []statespace.Algorithm // for a comparison; nil for all that can be expected to end
	log           searchLog
}

// withMap fills in the usual map, unless there is one.
func (s setup) withMap() setup {
	if s.Map == nil {
		s.Map = route.Romania()
	}
	return s
}

// searches lists who takes part in a comparison. The deepening searches try every path, of which only
// a small graph has few enough.
func (s setup) searches() []statespace.Algorithm {
	const smallGraph = 30
	if s.field != nil {
		return s.field
	}
	small := s.Map == nil || !s.Map.IsGrid() && s.Map.Len() <= smallGraph
	endless := func(a statespace.Algorithm) bool { return a.Deepening && !small }
	return slices.DeleteFunc(slices.Clone(statespace.Algorithms), endless)
}

// part is the puzzle's part of a place.
type part struct {
	setup
	explainH bool // Solve points at what is wrong with h
	unsolved bool // Solve shows the problem alone
	inBlock  bool // the words leave the map to a deck's block
	picks    []statespace.State
	cursor   *statespace.State
}

func usual() part {
	return part{setup: setup{source: source{name: romaniaName}, algorithm: statespace.AStar}}
}

// About is what the help says of the puzzle.
func (part) About() place.About {
	return place.About{
		Name: "route", Title: "a route",
		Summary: "The cheapest way: your own graph or maze, romania, maze or random",
		Input:   "MAP", Example: romaniaName,
	}
}

// Parser returns a parser that writes this part.
func (p part) Parser(r *place.Reader) place.Parser { return newParser(r, p) }

// Subject leaves out all that stepping, playing and looking can change.
func (p part) Subject() place.Part { return part{setup: p.setup} }

// TracePanes lists the panes that Trace has.
func (part) TracePanes() []views.Pane {
	return []views.Pane{views.BoardPane, views.CodePane, views.FrontierPane, views.TreePane, views.CountsPane}
}

// QuestionKinds lists what Predict can ask.
func (p part) QuestionKinds() []search.Kind {
	if p.log.replay != nil {
		return nil
	}
	return p.algorithm.For(p.withMap().ToSearch()).Kinds()
}
