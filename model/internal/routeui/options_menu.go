package routeui

import (
	"cmp"
	"slices"

	"boardwalk/model/internal/dialog"
	"boardwalk/model/internal/place"
	"boardwalk/solver/route"
	"boardwalk/solver/text"
)

func (in *input) offerOptions() { options.Offer(in.Window, "Options", in) }

func (in *input) Parser() *parser { return newParser(place.NewReader(), part{setup: in.setup}) }

func (in *input) Change(read func(*parser) error) error {
	p := in.Parser()
	if err := read(p); err != nil {
		return err
	}
	if err := p.Check(); err != nil {
		return err
	}
	in.use(p.setup)
	return nil
}

// withEnds returns the setup with another start or other goals, as they are typed.
func (s setup) withEnds(start, goals string) (setup, error) {
	moved, err := s.Map.WithEnds(start, goals)
	if err != nil {
		return s, err
	}
	s.Map = moved
	if s.source.isNamed() {
		s.source.Start = cmp.Or(start, s.source.Start)
		s.source.Goals = cmp.Or(goals, s.source.Goals)
	}
	return s, nil
}

func (in *input) moveEnds(start, goals string) error {
	moved, err := in.withEnds(start, goals)
	if err == nil {
		in.use(moved)
	}
	return err
}

func (in *input) askStart() {
	example := in.Map.Name(in.Map.Start())
	in.Window.Ask(dialog.Prompt{
		Title: "Start", Hint: "A node's name, or a square as row,column from 0, such as " + example + ".",
		Accept: func(typed string) error { return in.moveEnds(typed, "") },
	})
}

func (in *input) askGoals() {
	example := in.Map.Name(in.Map.Goals()[0])
	in.Window.Ask(dialog.Prompt{
		Title: "Goal", Hint: "One node or square, such as " + example + ", or several with spaces between them.",
		Accept: func(typed string) error { return in.moveEnds("", typed) },
	})
}

func (in *input) goalsDetail() string {
	if goals := in.Map.Goals(); len(goals) > 1 {
		return text.Count(len(goals), "goal")
	}
	return in.Map.Name(in.Map.Goals()[0])
}

func (in *input) diagonalsDetail() string {
	switch {
	case in.Map.HasDiagonals():
		return "on: eight moves, a diagonal costs √2"
	case in.Map.IsGrid():
		return "off: four moves"
	}
	return "only on a grid"
}

func (in *input) toggleDiagonals() {
	if !in.Map.IsGrid() {
		in.Window.Notice = "Only a grid has diagonal moves. Press m for a maze."
		return
	}
	s := in.setup
	s.Map = s.Map.WithDiagonals(!s.Map.HasDiagonals())
	if s.source.name != "" {
		s.source.Diagonal = s.Map.HasDiagonals()
	} else { // a file may bring diagonals of its own, which no flag takes away
		s.source = source{}
	}
	in.use(s)
}

func (in *input) offerHeuristics() {
	unsuited := func(h route.Heuristic) bool { return h.Suits(in.Map) != nil }
	table := slices.DeleteFunc(slices.Clone(route.Heuristics), unsuited)
	describe := func(h route.Heuristic) (name, detail string) { return h.String(), h.About() }
	dialog.OfferTable(in.Window, "Heuristic", table, in.Heuristic.On(in.Map), describe, func(h route.Heuristic) {
		s := in.setup
		s.Heuristic = h
		in.use(s)
	})
}
