package place

import (
	"fmt"
	"slices"

	"boardwalk/model/internal/flags"
	"boardwalk/solver/search"
	"boardwalk/solver/text"
	"boardwalk/views"
)

var everyPane = []views.Pane{
	views.BoardPane, views.CodePane, views.FrontierPane, views.StackPane,
	views.TreePane, views.CountsPane, views.ChartPane,
}

// Panes lists the panes that the place's screen has.
func (p Place) Panes() []views.Pane {
	switch p.Mode {
	case Trace:
		return p.Part.TracePanes()
	case Tree:
		return []views.Pane{views.TreePane}
	case Compare:
		return []views.Pane{views.ChartPane}
	}
	return []views.Pane{views.BoardPane, views.CountsPane}
}

// Showing gives the place those of some panes that its screen has, each of them once.
func (p Place) Showing(panes []views.Pane) Place {
	p.Show = nil
	for _, pane := range panes {
		if slices.Contains(p.Panes(), pane) && !slices.Contains(p.Show, pane) {
			p.Show = append(p.Show, pane)
		}
	}
	return p
}

func (r *Reader) showFlag() flags.Flag {
	p := &r.Place
	show := flags.List("pane", "the panes to show, with commas between them", everyPane,
		func(panes []views.Pane) { p.Show = panes })
	show.Name = "show"
	show.Value = "PANES"
	return show.WrittenBy(func() string { return JoinNames(p.Show) })
}

// checkPanes refuses a pane that the screen does not have.
func (p Place) checkPanes() error {
	for _, pane := range p.Show {
		if slices.Contains(p.Panes(), pane) {
			continue
		}
		advice := ""
		if p.Mode != Trace && slices.Contains(p.Part.TracePanes(), pane) {
			advice = "; --mode trace has that one"
		}
		return fmt.Errorf("--show: this screen of %s has no %s pane, only %s%s",
			p.Puzzle(), pane, text.List(search.Names(p.Panes()), "and"), advice)
	}
	return nil
}
