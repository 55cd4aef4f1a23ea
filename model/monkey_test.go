package model

import (
	"flag"
	"fmt"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	tea "github.com/charmbracelet/bubbletea"

	"boardwalk/model/internal/cubeui"
	"boardwalk/model/internal/deck"
	"boardwalk/model/internal/place"
	"boardwalk/model/internal/queensui"
	"boardwalk/model/internal/sliderui"
	"boardwalk/solver/queens"
	"boardwalk/solver/search"
	"boardwalk/solver/slider"
	"boardwalk/views"
)

var (
	monkeyEvents = flag.Int("events", 3000, "how many random events the monkey test sends")
	monkeySeed   = flag.Uint64("monkey", 1, "the monkey test's seed")
)

var (
	monkeyKeys = strings.Fields(
		`1 2 3 4 5 tab tab tab shift+tab left right right right up down down pgup pgdown home end enter enter enter
		esc esc backspace space + + - a b B c C d e E f g h i j k l m n N o p r R s t u v w x y z . ? / 0 5 9 é`,
	)
	monkeyPastes = []string{
		"1", "2", "5", "8", "12", "15", "18", "32", "33", "-1", "99999", "1.5",
		"4x4", "2x3", "16x16", "first", "spiral", "LRUD", "hard", "random", "greedy",
		"123456870", "4 1 3\n7 2 6\n5 8", "45634565", "1 2 3 1 2 3 2 2", "-1000000000000000 2 3 4 5 6 7 8",
		"S->A 2, S->B 1, A->C 1, B->C 4, C->G 5, h(A)=6", "S-A 0, A-A 1, G->S",
		"S->猫 1.5, 猫->G, start G", "#####\n#S3G#\n#####",
		"é猫👩‍🔬 \u0301", strings.Repeat("猫a", 32), "\x1b[2J", "", strings.Repeat("9", 5000),
	}
)

func (d *driver) randomEvent(random *search.Random) {
	switch kind := random.Below(100); {
	case kind < 6:
		d.randomBytes(random)
	case kind < 82:
		d.keys(monkeyKeys[random.Below(len(monkeyKeys))])
	case kind < 88:
		d.paste(monkeyPastes[random.Below(len(monkeyPastes))]).keys([]string{"enter", "enter esc"}[random.Below(2)])
	case kind < 97:
		button := []tea.MouseButton{
			tea.MouseButtonLeft, tea.MouseButtonLeft, tea.MouseButtonWheelUp, tea.MouseButtonWheelDown,
		}[random.Below(4)]
		x, y := random.Below(d.window.Size.W+1), random.Below(d.window.Size.H+1)
		d.send(tea.MouseMsg{X: x, Y: y, Action: tea.MouseActionPress, Button: button})
	default:
		d.resize(views.Size{W: random.Below(170), H: random.Below(50)})
	}
}

// stale says how the screen in front belongs to another input than the one in force, if it does.
func (d *driver) stale() string {
	var shown, wanted []string
	agree := func(a, b string) {
		shown = append(shown, a)
		wanted = append(wanted, b)
	}
	switch in := d.place().Part.(type) {
	case queensui.Part:
		size := fmt.Sprint(in.Problem.Size)
		switch scene := d.front.Scene().(type) {
		case views.QueensSolve:
			if solution, ok := scene.Solutions.Item(scene.Solutions.Current); ok {
				agree(
					fmt.Sprint(len(solution.Board), queens.CheckPeace(solution.Board.Queens(), in.Problem.Size)),
					size+" <nil>",
				)
			}
		case views.QueensPlay:
			if board := scene.Outlook.Completion; board != nil {
				for _, queen := range scene.Queens {
					agree(fmt.Sprint(len(board), board[queen.Row]), fmt.Sprint(size, " ", queen.Col))
				}
			}
		}
	case sliderui.Part:
		var results []slider.Result
		switch scene := d.front.Scene().(type) {
		case views.SliderSolve:
			results = scene.Results
		case views.SliderCompare:
			results = scene.Results
		case views.SliderTrace:
			agree(scene.State.Goal.String(), in.Problem.Goal.String())
		case views.SliderPlay:
			if moves := scene.Way.Moves; scene.Way.Outcome == search.Found {
				agree(slider.NewPath(scene.Board, moves).At(len(moves)).String(), in.Problem.Goal.String())
			}
		}
		for _, r := range results {
			agree(r.Problem.Start.String()+r.Problem.Goal.String(), in.Problem.Start.String()+in.Problem.Goal.String())
		}
	case cubeui.Part:
		if scene, ok := d.front.Scene().(views.CubeSolve); ok && !scene.Searching {
			agree(scene.Found.Search.Corners.String(), in.Numbers.String())
		}
	}
	if slices.Equal(shown, wanted) {
		return ""
	}
	return fmt.Sprint(shown, " in place of ", wanted)
}

func heapInUse() int64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.GC() // the second empties the pools
	runtime.ReadMemStats(&stats)
	return int64(stats.HeapAlloc)
}

const monkeyMemory = 48 << 20

func withLittleMemory(p *place.Place) { p.Memory = monkeyMemory }

// useAtRandom sends some events, and checks the screen after each.
func (d *driver) useAtRandom(random *search.Random, events int) {
	if d.keepIn == "" { // or a random text would name the file
		d.keepIn = filepath.Join(d.figureFolder, "kept.md")
	}
	for event := range events {
		d.randomEvent(random)
		d.drain()
		if frame := d.View(); !fits(frame, d.window.Size) || strings.Contains(frame, "\x1b[2J") {
			d.t.Fatalf("event %d: the frame is too large for %v, or has an escape:\n%s", event, d.window.Size, frame)
		}
		if stale := d.stale(); stale != "" {
			d.t.Fatalf("event %d: the screen shows %s", event, stale)
		}
	}
}

// A third of the events go to one long visit, a third begin on each kind of screen, and a third in lectures.
// Motion is on. TestMain checks that this leaves no goroutine behind.
func TestRandomUseBreaksNothing(t *testing.T) {
	const spell = 250
	before := heapInUse()
	random := search.NewRandom(*monkeySeed)
	share := *monkeyEvents / 3
	if testing.Short() {
		share /= 4
	}
	t.Run("one visit", func(t *testing.T) {
		d := drive(t, small, withLittleMemory)
		for left := share; left > 0; left -= spell {
			d.useAtRandom(random, min(left, spell))
			d.hideAll().holdsAtMost(before + monkeyMemory + patternTables + screensOwn)
			d.sync()
		}
	})
	for _, keys := range everyScreen {
		t.Run(keys, func(t *testing.T) {
			d := drive(t, small, withLittleMemory).keys(keys)
			d.useAtRandom(random, share/len(everyScreen)+1)
		})
	}
	for _, name := range deck.BuiltIn {
		t.Run(name, func(t *testing.T) {
			d := presenting(t, deck.Source{Name: name, BuiltIn: true}, withLittleMemory)
			const scenesVisited = 20
			for range scenesVisited {
				d.window.Close()
				d.openScene(random.Below(len(d.lecture.deck.Scenes)))
				d.sync()
				d.useAtRandom(random, share/len(deck.BuiltIn)/scenesVisited+1)
			}
		})
	}
	if grown := heapInUse() - before; grown > patternTables+8<<20 {
		t.Errorf("%d bytes were left behind", grown)
	}
}

func TestAnIdleScreenHasNoCommandRunning(t *testing.T) {
	if testing.Short() {
		t.Skip("a long sweep")
	}
	for _, keys := range []string{
		"", "s", "tab", "tab tab", "tab tab tab", "shift+tab", "2 b", "2 tab", "2 tab tab", "2 tab tab tab",
		"3", "4", "l", "space space",
	} {
		drive(t, small).keys(keys).settled()
	}
}
