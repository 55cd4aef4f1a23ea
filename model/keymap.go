package model

import (
	"slices"
	"strconv"
	"strings"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"boardwalk/views"
)

// keyMap is every key that works on the screen in front. Earlier groups win.
type keyMap struct {
	screen, player, app, last []action
	stop                      action
}

func (a *app) keyMap() keyMap {
	digits := make([]string, len(a.puzzles))
	for i := range digits {
		digits[i] = strconv.Itoa(i + 1)
	}
	modes, player := a.puzzle().modes, a.player()
	return keyMap{
		screen: append(a.front.actions(), a.puzzle().input.actions()...),
		player: player.actions(func() int { return a.page().ListRows() }),
		stop: on("esc", "stop", "stop a search", func() {
			player.halt()
			a.front.stop()
		}).when(a.front.busy() || player.playing),
		app: []action{
			onEach(strings.Join(digits, " "), "puzzle", "choose a puzzle", func(which int) { a.show(which, a.mode) }).
				labelled("1-" + digits[len(digits)-1]),
			a.projectorKey(),
			on("l", "lessons", "lessons", func() { a.offerLessons(a.course.current) }),
		},
		last: []action{
			onPair("tab shift+tab", "mode", "next mode", func(direction int) {
				a.show(a.current, modes[(a.puzzle().find(a.mode)-direction+len(modes))%len(modes)].mode)
			}).when(len(modes) > 1),
			on("?", "help", "this help", func() { a.overlay = helpOverlay{a} }),
			on("q", "quit", "quit", func() { a.queue(tea.Quit) }),
		},
	}
}

func (a *app) projectorKey() action {
	short := "projector"
	if a.projector {
		short = "full view"
	}
	return on("z", short, "projector view", func() { a.projector = !a.projector })
}

func (k keyMap) all() []action {
	return slices.Concat(k.screen, k.player, []action{k.stop}, k.app, k.last)
}

func (k keyMap) foot() (keys, last []key.Binding) {
	const leading = 2
	return footKeys(slices.Concat(k.player[:leading], []action{k.stop}, k.screen, k.player[leading:], k.app)), footKeys(k.last)
}

// helpOverlay lists the keys of the screen behind it.
type helpOverlay struct{ app *app }

func (h helpOverlay) actions() []action {
	return []action{on("esc ? q enter space", "close", "", func() { h.app.overlay = nil }).labelled("esc")}
}

func (h helpOverlay) view() views.Overlay {
	k := h.app.keyMap()
	help := views.Help{{Title: title(h.app.puzzle().name) + ": " + title(h.app.mode), Keys: helpKeys(k.screen)}}
	if p := h.app.player(); p.usable() && !p.steered {
		help = append(help, views.KeyGroup{Title: title(h.app.player().noun) + "s", Keys: helpKeys(k.player)})
	}
	return append(help, views.KeyGroup{Title: "Everywhere", Keys: helpKeys(slices.Concat(k.app, []action{k.stop.when(true)}, k.last))})
}
