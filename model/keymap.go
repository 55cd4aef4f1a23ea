package model

import (
	"slices"
	"strconv"
	"strings"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"boardwalk/model/internal/action"
	"boardwalk/model/internal/place"
	"boardwalk/model/internal/screen"
	"boardwalk/views"
)

// keyMap is every key that works on the screen in front. Earlier groups win.
type keyMap struct {
	blank           action.Action
	lecture, arrows []action.Action
	screen, player  []action.Action
	stop            action.Action
	app, last       []action.Action
}

func (a *app) keyMap() keyMap {
	own := append(a.front.Actions(), a.inputKeys()...)
	own = append(own, a.panesKey())
	if a.cue.onText {
		own = nil
	}
	taken := append(a.lectureKeys(), own...)
	return keyMap{
		blank:   a.blankKey(),
		lecture: a.lectureKeys(),
		arrows:  a.arrowKeys(),
		screen:  own,
		player:  action.Without(a.player().Keys(a.window, func() int { return a.page().ListRows() }), taken),
		stop:    a.stopKey().When(a.stoppable()),
		app: []action.Action{
			a.undoKey(),
			a.projectorKey(),
			action.On("l", "course", "the course", a.offerCourse),
			a.glossaryKey(),
			a.puzzleKeys(),
			a.keepKey(),
			a.figureKey().When(!a.cue.onText),
		},
		last: []action.Action{
			action.OnPair("tab shift+tab", "mode", "next mode", func(direction int) { a.changeMode(-direction) }),
			a.helpKey(),
			action.On("q", "quit", "quit", func() { a.work.Queue(tea.Quit) }),
		},
	}
}

// inputKeys are off during Predict, where a slip beside an answer's key would replace the puzzle.
func (a *app) inputKeys() []action.Action {
	if a.runningQuiz() != nil {
		return nil
	}
	return a.puzzle().Input.Actions()
}

func (a *app) stoppable() bool { return a.front.Busy() || a.player().Playing() }

func (a *app) stopKey() action.Action {
	return action.On("esc", "stop", "stop a search", func() {
		a.player().Halt()
		a.front.Stop()
	})
}

func (a *app) puzzleKeys() action.Action {
	digits := make([]string, len(a.puzzles))
	for i := range digits {
		digits[i] = strconv.Itoa(i + 1)
	}
	choose := func(which int) { a.show(which, a.mode) }
	label := "1-" + digits[len(digits)-1]
	return action.OnEach(strings.Join(digits, " "), "puzzle", "pick a puzzle", choose).Labelled(label)
}

func (a *app) changeMode(by int) {
	modes := a.puzzle().Modes()
	a.show(a.current, modes[(a.puzzle().Find(a.mode)+by+len(modes))%len(modes)])
}

func (a *app) helpKey() action.Action {
	return action.On("?", "help", "this help", a.openHelp)
}

func (a *app) openHelp() { a.window.Overlay = helpOverlay{a} }

func (a *app) projectorKey() action.Action {
	short := "projector"
	if a.projector {
		short = "full view"
	}
	return action.On("z", short, "projector view", func() {
		a.projector = !a.projector
		if a.lecture != nil {
			a.lecture.projector = a.projector
		}
	})
}

// blankKey is a clicker's blank button, which sends either key. An open question keeps b as an answer.
func (a *app) blankKey() action.Action {
	q := a.runningQuiz()
	asking := q != nil && q.Open()
	keys := "b ."
	if asking {
		keys = "."
	}
	return action.On(keys, "", "blank the screen", func() {
		a.player().Pause()
		a.blank = true
	}).When(a.projector || a.lecture != nil)
}

func (k keyMap) all() []action.Action {
	first := slices.Concat([]action.Action{k.blank}, k.lecture, k.arrows)
	return slices.Concat(first, k.screen, k.player, []action.Action{k.stop}, k.app, k.last)
}

// foot orders the keys by their use. In a wide window the screen's own keys do not crowd out the projector's.
func (a *app) foot() (keys, last []key.Binding) {
	const leading, wide = 2, 100
	k := a.keyMap()
	if a.window.Size.W >= wide {
		k.last = slices.Insert(k.last, 0, a.projectorKey())
		k.app = action.Without(k.app, k.last)
	}
	step, play := k.player[:1], k.player[1:leading]
	moving := slices.Concat(step, play, []action.Action{k.stop})
	if a.mode == place.Solve && !a.player().Playing() { // Solve has better to show than its answers in turn
		moving = slices.Concat(step, []action.Action{k.stop}, a.front.Actions(), play)
	}
	first := slices.Concat([]action.Action{k.blank}, k.lecture, moving)
	ordered := slices.Concat(first, k.screen, k.app, k.player[leading:])
	return action.FootKeys(ordered), action.FootKeys(k.last)
}

// helpOverlay lists the keys of the screen behind it.
type helpOverlay struct{ app *app }

func (h helpOverlay) Actions() []action.Action {
	return []action.Action{
		h.app.glossaryKey(),
		action.On("esc ? q enter space", "close", "", h.app.window.Close).Labelled("esc"),
	}
}

func (h helpOverlay) View() views.Overlay {
	a := h.app
	keys := a.keyMap()
	help := views.Help{{Title: title(a.puzzle().Name) + ": " + title(a.mode), Keys: action.HelpKeys(keys.screen)}}
	if a.projector || a.lecture != nil {
		help[0].Keys = action.HelpKeys(action.Override(keys.blank, keys.screen))
	}
	if a.runningQuiz() != nil {
		help[0].Title = title(a.puzzle().Name) + ": Predict"
	}
	if a.cue.onText {
		help[0].Title = "A page of text"
	}
	help[0].Keys = append(help[0].Keys, action.HelpKeys(keys.lecture)...)
	if p := a.player(); p.Usable() && !p.Steered {
		help = append(help, views.KeyGroup{Title: title(p.Noun) + "s", Keys: action.HelpKeys(keys.player)})
	}
	everywhere := slices.Concat(keys.app, []action.Action{a.stopKey()}, keys.last)
	return append(help, views.KeyGroup{Title: "Everywhere", Keys: action.HelpKeys(everywhere)})
}

// runningQuiz returns the quiz of the screen in front, or nil.
func (a *app) runningQuiz() *screen.Quiz {
	if s, ok := a.front.(screen.Questioning); ok {
		return s.RunningQuiz()
	}
	return nil
}
