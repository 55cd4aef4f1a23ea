package model

import (
	"boardwalk/model/internal/action"
	"boardwalk/model/internal/dialog"
	"boardwalk/model/internal/place"
	"boardwalk/views"
)

var aboutPanes = map[views.Pane]string{
	views.BoardPane:    "the picture of the state",
	views.CodePane:     "the pseudocode, with its lit line",
	views.FrontierPane: "what is waiting, in order",
	views.StackPane:    "what the search will come back to",
	views.TreePane:     "the tree as it grows",
	views.CountsPane:   "the numbers so far",
	views.ChartPane:    "the search's own chart or sums",
}

// panesKey works wherever there is a choice. Tree has the same key for a second search, and only one pane.
func (a *app) panesKey() action.Action {
	offered := place.Place{Part: a.puzzle().Input.Part(a.mode), Mode: a.mode}.Panes()
	return action.On("v", "panes", "choose the panes", a.offerPanes).
		When(len(offered) > 1 && !a.cue.onText && a.runningQuiz() == nil).HiddenUnless(a.mode == place.Trace)
}

func (a *app) offerPanes() {
	show := func(panes []views.Pane) { a.puzzle().Show(a.mode, panes) }
	describe := func(pane views.Pane) (name, detail string) { return pane.String(), aboutPanes[pane] }
	offered := a.place().Panes()
	usual := a.usualPanes()
	a.window.Offer("Panes", 0, func() []dialog.Choice {
		ticked := a.place().Show
		if ticked == nil {
			ticked = usual
		}
		reset := dialog.Choose("The usual panes", "those that suit this window", func() { show(nil) })
		return append(dialog.Ticks(offered, ticked, describe, show), reset)
	})
}

// usualPanes lists what the screen shows in this window when nothing is chosen.
func (a *app) usualPanes() (panes []views.Pane) {
	page := a.page()
	page.Show = nil
	for _, placed := range page.Panes() {
		panes = append(panes, placed.Pane)
	}
	if panes == nil { // it is drawn whole
		return a.place().Panes()
	}
	return panes
}
