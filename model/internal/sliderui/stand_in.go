package sliderui

import (
	"cmp"
	"fmt"

	"boardwalk/model/internal/place"
	"boardwalk/solver/slider"
	"boardwalk/solver/text"
)

func needsTables(h slider.Heuristic) bool { return h.StandIn() != h }

// traceable puts a stand-in in the place of a heuristic that needs tables.
// A screen must open at once, and they take a second.
func traceable(s Search) Search {
	if h := s.Algorithm.Waiting(s.Problem).Problem.Heuristic; needsTables(h) {
		s.Problem.Heuristic = h.StandIn()
	}
	return s
}

// Warning names a heuristic that was asked for, and that the screen of a place will not use.
func (p Part) Warning(at place.Place) string {
	named := p.Problem.Heuristic
	if at.Mode == place.Solve && p.Row < len(p.Searches) {
		named = cmp.Or(p.Searches[p.Row].Problem.Heuristic, named)
	}
	rival, err := ParseSearch(at.Tree.Versus, p.Problem)
	if err == nil && at.Mode == place.Tree && !needsTables(named) {
		named = rival.Problem.Heuristic
	}
	switch {
	case named == slider.Yours && p.ExplainH && at.Mode != place.Compare && at.Mode != place.Tree:
		return "your h has no share for each tile, so manhattan is explained instead"
	case !needsTables(named) || at.Mode == place.Compare:
		return ""
	case at.Mode == place.Trace || at.Mode == place.Tree:
		const format = "%s mode cannot use the %s heuristic, so %s stands in for it"
		return fmt.Sprintf(format, text.Capital(at.Mode.String()), named, named.StandIn())
	case p.ExplainH:
		const format = "the %s heuristic has no share for each tile, so %s is explained instead"
		return fmt.Sprintf(format, named, named.StandIn())
	case at.Mode == place.Play:
		return fmt.Sprintf("Play mode picks the search for its hints itself, and ignores the %s heuristic", named)
	}
	return ""
}

// warn shows the warning, if there is one, for the screen of a mode.
func (in *input) warn(mode place.Mode) {
	at := place.Place{Mode: mode, Part: in.Part(mode)}
	at.Tree.Versus = in.Versus
	if warning := at.Warning(); warning != "" {
		in.Window.Notice = text.Sentence(warning)
	}
}
