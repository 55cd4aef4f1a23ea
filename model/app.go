// Package model is the Bubble Tea model: it owns all state, maps the keys and
// runs the searches in the background.
package model

import (
	"context"
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	_ "boardwalk/model/noquery" // must load before Bubble Tea does
	"boardwalk/views"
)

// app is the root model. It routes each message to an overlay or the screen in front.
type app struct {
	scope
	puzzles   []*puzzle
	current   int
	mode      Mode
	front     screen
	projector bool
	course    course
}

func newApp(ctx context.Context, setup Setup) *app {
	a := &app{scope: scope{&host{theme: views.NewTheme(setup.Look)}, ctx}}
	a.puzzles, a.projector = newPuzzles(a.scope, setup), setup.Projector
	a.open(setup)
	return a
}

func (a *app) indexOf(name string) int {
	return slices.IndexFunc(a.puzzles, func(p *puzzle) bool { return p.name == name })
}

// open goes to the puzzle, mode and position of a setup.
func (a *app) open(setup Setup) {
	a.show(a.indexOf(setup.Puzzle), setup.Mode)
	if solve, ok := a.front.(*sliderSolve); ok && (setup.Slider.Algorithm != nil || setup.At > 0) {
		solve.add(solve.input.Traced())
	}
	a.player().at = max(a.player().first, setup.At)
}

func (a *app) puzzle() *puzzle { return a.puzzles[a.current] }

// player returns the player of the screen in front, or an empty one.
func (a *app) player() *player {
	if s, ok := a.front.(sequenced); ok {
		return s.sequence()
	}
	return newPlayer(a.scope, "", 0)
}

func (a *app) show(puzzle int, mode Mode) {
	a.player().pause()
	a.current = puzzle
	a.mode = a.puzzle().modes[a.puzzle().find(mode)].mode
	a.sync()
}

func (a *app) sync() {
	a.front = a.puzzle().screen(a.mode)
	a.front.sync()
}

func (a *app) Init() tea.Cmd { return a.settle() }

func (a *app) settle() tea.Cmd {
	a.sync()
	cmds := a.queued
	a.queued = nil
	return tea.Batch(cmds...)
}

func (a *app) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	switch msg := msg.(type) {
	case event:
		msg()
	case tea.WindowSizeMsg:
		a.size = views.Size{W: msg.Width, H: msg.Height}
	case tea.ResumeMsg:
		a.queue(tea.EnableMouseCellMotion)
	case tea.MouseMsg:
		a.mouse(msg)
	case tea.KeyMsg:
		for _, pressed := range splitKeys(msg) {
			a.press(pressed)
			a.sync()
		}
	}
	return a, a.settle()
}

func (a *app) View() string { return a.page().String() }

func (a *app) page() views.Page {
	page := views.Page{
		Projector: a.projector, Size: a.size, Theme: a.theme, Scene: a.front.scene(), Notice: a.notice, Scrubber: a.player().scrubber(),
		Puzzles: views.Tabs{Current: a.current}, Modes: views.Tabs{Current: a.puzzle().find(a.mode)},
	}
	for _, p := range a.puzzles {
		page.Puzzles.Names = append(page.Puzzles.Names, title(p.name))
	}
	for _, row := range a.puzzle().modes {
		page.Modes.Names = append(page.Modes.Names, title(row.mode))
	}
	switch {
	case a.overlay != nil:
		page.Overlay, page.Keys = a.overlay.view(), footKeys(a.overlay.actions())
	case a.projector:
		page.Keys = footKeys([]action{a.projectorKey()})
	default:
		page.Keys, page.LastKeys = a.keyMap().foot()
	}
	return page
}
