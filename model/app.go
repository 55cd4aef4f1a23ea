// Package model is the Bubble Tea model: it owns all state, maps the keys and
// runs the searches in the background.
package model

import (
	"context"
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"boardwalk/model/internal/action"
	"boardwalk/model/internal/dialog"
	terminal "boardwalk/model/internal/input"
	"boardwalk/model/internal/place"
	"boardwalk/model/internal/player"
	"boardwalk/model/internal/puzzles"
	"boardwalk/model/internal/runner"
	"boardwalk/model/internal/screen"
	_ "boardwalk/model/noquery" // must load before Bubble Tea does
	"boardwalk/solver/search"
	"boardwalk/solver/text"
	"boardwalk/views"
)

// app is the root model. It routes each message to an overlay or the screen in front.
type app struct {
	window    *dialog.Window
	work      runner.Scope
	started   place.Place // for the look and the seed, which never change
	puzzles   []*screen.Puzzle
	current   int
	mode      place.Mode
	front     screen.Screen
	projector bool
	blank     bool                  // until the next key
	firstMode map[string]place.Mode // in which each puzzle was first seen, and states its problem
	course    course
	setAside  *workspace // nil unless a deck from the course is open
	animator  *player.Animator
	history   history
	lecture   *lecture // nil unless a deck is open
	cue       cue
	keepIn    string // the deck's file that k adds to; "" until it has been asked for
	writes    writes

	figureFolder string // where x saves; "" for the working folder
}

func newApp(ctx context.Context, p place.Place) *app {
	ctx = search.WithBudget(ctx, budgetOf(p))
	animator := &player.Animator{}
	if !p.NoMotion {
		ctx = player.WithAnimator(ctx, animator)
	}
	a := &app{
		window:    &dialog.Window{Theme: views.NewTheme(p.Look)},
		work:      runner.NewScope(ctx),
		started:   p,
		animator:  animator,
		projector: p.Projector,
		firstMode: map[string]place.Mode{},
	}
	a.puzzles = a.usualPuzzles()
	a.open(p)
	return a
}

// usualPuzzles makes every puzzle, with its usual input.
func (a *app) usualPuzzles() (made []*screen.Puzzle) {
	for _, entry := range puzzles.All {
		made = append(made, a.newPuzzle(entry.Opening().WithSeed(a.started.Seed)))
	}
	return made
}

// budgetOf is the memory that all the screens share.
func budgetOf(p place.Place) int64 { return search.Memory(p.Memory) }

// open goes to a place. Its input takes the place of that puzzle's.
func (a *app) open(p place.Place) {
	a.showPlain(a.install(a.puzzleAt(p)), p.Mode)
	a.window.Fault = text.Safe(p.Fault)
}

// puzzleAt makes a puzzle with a place's input, whose screen will open at that place.
func (a *app) puzzleAt(p place.Place) *screen.Puzzle {
	made := a.newPuzzle(p)
	made.OpenAt(p)
	return made
}

// newPuzzle makes a puzzle with a place's input. The --memory that the app was started with holds for every puzzle.
func (a *app) newPuzzle(p place.Place) *screen.Puzzle {
	p.Memory = a.started.Memory
	scope := screen.Scope{Window: a.window, Work: a.work, Visit: a.visit}
	return puzzles.All[indexOf(p.Puzzle())].Screens.NewPuzzle(scope, p)
}

// install puts a puzzle in the place of the one of its name, and returns its index.
func (a *app) install(p *screen.Puzzle) int {
	at := indexOf(p.Name)
	a.puzzles[at].Reset()
	a.puzzles[at] = p
	return at
}

func indexOf(name string) int {
	return slices.Index(search.Names(puzzles.All), name)
}

// place says where the user is.
func (a *app) place() place.Place {
	p := a.puzzle().Place(a.mode)
	p.Look = a.started.Look
	p.Theme = a.started.Theme
	p.NoMouse = a.started.NoMouse
	p.NoMotion = a.started.NoMotion
	p.Seed = a.started.Seed
	p.Projector = a.projector
	return p
}

func (a *app) puzzle() *screen.Puzzle { return a.puzzles[a.current] }

// player returns the player of the screen in front, or an empty one.
func (a *app) player() *player.Player {
	if s, ok := a.front.(screen.Sequenced); ok {
		return s.Sequence()
	}
	return player.New(a.work, "", 0)
}

// show brings a screen to the front. A tree that is reached from its trace opens on the trace's node.
func (a *app) show(puzzle int, mode place.Mode) {
	step := a.player().Shown
	fromTrace := a.mode == place.Trace && a.current == puzzle
	a.showPlain(puzzle, mode)
	if tree, ok := a.front.(screen.StepShower); ok && fromTrace {
		tree.ShowStep(step)
		a.sync()
	}
}

// showPlain brings a screen to the front as it was left.
func (a *app) showPlain(puzzle int, mode place.Mode) {
	a.player().Pause()
	a.cue.onText = false
	a.current = puzzle
	a.mode = a.puzzle().Nearest(mode)
	a.noteFirstMode()
	a.sync()
}

// visit opens another mode of the puzzle in front, at a position.
func (a *app) visit(mode place.Mode, position int64) {
	a.show(a.current, mode)
	a.player().Jump(position)
}

// sync opens the screen in front if it is new, and lets it start the work that its state needs.
func (a *app) sync() {
	if a.cue.onText {
		a.front = textScreen{}
		a.lecture.textWork.BringToFront()
		return
	}
	a.front = a.puzzle().Screen(a.mode)
	a.front.Sync()
}

func (a *app) Init() tea.Cmd {
	a.sync()
	return a.work.TakeQueued()
}

func (a *app) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	switch msg := msg.(type) {
	case runner.Event:
		msg()
	case tea.WindowSizeMsg:
		a.window.Size = views.Size{W: msg.Width, H: msg.Height}
	case tea.ResumeMsg:
		if !a.started.NoMouse {
			a.work.Queue(tea.EnableMouseCellMotion)
		}
	case terminal.Events:
		a.receive(msg)
	}
	a.sync()
	if a.lecture != nil {
		a.prepareNext()
	}
	return a, a.work.TakeQueued()
}

func (a *app) View() string {
	if a.blank {
		return ""
	}
	return a.page().String()
}

func (a *app) page() views.Page {
	page := views.Page{
		Size:      a.window.Size,
		Theme:     a.window.Theme,
		Puzzles:   views.Tabs{Current: a.current},
		Modes:     views.Tabs{Current: a.puzzle().Find(a.mode)},
		Scene:     a.front.Scene(),
		Show:      a.puzzle().Shown(a.mode),
		Notice:    a.window.Notice,
		Fault:     a.window.Fault,
		Aside:     a.history.offer,
		Slide:     a.slide(),
		Scrubber:  a.player().Scrubber(),
		Projector: a.projector,
	}
	for _, p := range a.puzzles {
		page.Puzzles.Names = append(page.Puzzles.Names, title(p.Name))
	}
	for _, mode := range a.puzzle().Modes() {
		page.Modes.Names = append(page.Modes.Names, title(mode))
	}
	switch overlay := a.window.Overlay; {
	case overlay != nil:
		page.Overlay = overlay.View()
		page.Keys = action.FootKeys(overlay.Actions())
	case a.projector:
		page.Keys = action.FootKeys(append(a.lectureKeys(), a.panesKey(), a.projectorKey()))
		page.LastKeys = action.FootKeys([]action.Action{a.helpKey()})
	default:
		page.Keys, page.LastKeys = a.foot()
		page.Statement = a.statement()
		page.Invitation = a.invitation()
	}
	return page
}

func title[T ~string](name T) string { return text.Capital(string(name)) }
