package model

import (
	"context"
	"fmt"
	"strings"
	"sync"
	"testing"
	"time"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/x/ansi"

	terminal "boardwalk/model/internal/input"
	"boardwalk/model/internal/place"
	"boardwalk/model/internal/puzzles"
	"boardwalk/model/internal/queensui"
	"boardwalk/views"
)

// driver plays Bubble Tea's part: it runs commands in the background and
// hands their messages to Update, one at a time.
type driver struct {
	*app
	t        testing.TB
	messages chan tea.Msg
	commands sync.WaitGroup
	pending  int // commands whose message has not been handed over
}

const patience = 30 * time.Second

var (
	small = views.Size{W: 80, H: 24}
	large = views.Size{W: 160, H: 45}
)

func drive(t testing.TB, size views.Size, changes ...func(*place.Place)) *driver {
	setup := puzzles.Opening()
	for _, change := range changes {
		change(&setup)
	}
	ctx, cancel := context.WithCancel(t.Context())
	d := &driver{app: newApp(ctx, setup), t: t, messages: make(chan tea.Msg)}
	d.figureFolder = t.TempDir()
	t.Cleanup(func() {
		cancel()
		d.commands.Wait()
	})
	d.launch(d.Init())
	d.resize(size)
	return d
}

func (d *driver) launch(command tea.Cmd) {
	if command == nil {
		return
	}
	d.pending++
	d.commands.Go(func() {
		select {
		case d.messages <- finished{command()}:
		case <-d.work.Context().Done():
		}
	})
}

// finished is a command's message, which may be nil.
type finished struct{ tea.Msg }

func (d *driver) send(msg tea.Msg) {
	if result, ok := msg.(finished); ok {
		d.pending--
		msg = result.Msg
	}
	switch msg.(type) {
	case tea.KeyMsg, tea.MouseMsg:
		msg = terminal.Events{msg}
	}
	commands, isBatch := msg.(tea.BatchMsg)
	if !isBatch {
		_, command := d.Update(msg)
		commands = []tea.Cmd{command}
	}
	for _, command := range commands {
		d.launch(command)
	}
	if d.work.Crash() != nil {
		d.t.Fatal(d.work.Crash())
	}
}

func (d *driver) resize(size views.Size) { d.send(tea.WindowSizeMsg{Width: size.W, Height: size.H}) }

var namedKeys = map[string]tea.KeyType{
	"left":      tea.KeyLeft,
	"right":     tea.KeyRight,
	"up":        tea.KeyUp,
	"down":      tea.KeyDown,
	"home":      tea.KeyHome,
	"end":       tea.KeyEnd,
	"pgup":      tea.KeyPgUp,
	"pgdown":    tea.KeyPgDown,
	"enter":     tea.KeyEnter,
	"esc":       tea.KeyEsc,
	"tab":       tea.KeyTab,
	"shift+tab": tea.KeyShiftTab,
	"space":     tea.KeySpace,
	"backspace": tea.KeyBackspace,
}

// keys presses named keys, and types every other word.
func (d *driver) keys(words string) *driver {
	for word := range strings.FieldsSeq(words) {
		if named, ok := namedKeys[word]; ok {
			d.send(tea.KeyMsg{Type: named})
			continue
		}
		for _, typed := range word {
			d.send(tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune{typed}})
		}
	}
	return d
}

func (d *driver) paste(pasted string) *driver {
	d.send(tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune(pasted), Paste: true})
	return d
}

// drain hands over the messages that are waiting.
func (d *driver) drain() {
	for {
		select {
		case msg := <-d.messages:
			d.send(msg)
		default:
			return
		}
	}
}

func (d *driver) text() string { return ansi.Strip(d.View()) }

// words is the screen with single spaces, so that a wrapped sentence still matches.
func (d *driver) words() string { return strings.Join(strings.Fields(d.text()), " ") }

func (d *driver) await(what string, done func() bool) *driver {
	d.t.Helper()
	for deadline := time.After(patience); !done(); {
		select {
		case msg := <-d.messages:
			d.send(msg)
		case <-deadline:
			d.t.Fatalf("still waiting for %s:\n%s", what, d.text())
		}
	}
	return d
}

// shows waits until the screen has each of the texts.
func (d *driver) shows(texts ...string) *driver {
	d.t.Helper()
	for _, wanted := range texts {
		d.await(wanted, func() bool { return strings.Contains(d.words(), wanted) })
	}
	return d
}

func (d *driver) lacks(unwanted string) *driver {
	d.t.Helper()
	if strings.Contains(d.words(), unwanted) {
		d.t.Fatalf("the screen shows %q:\n%s", unwanted, d.text())
	}
	return d
}

func (d *driver) idle() *driver {
	d.t.Helper()
	return d.await("the work to end", func() bool { return !d.front.Busy() })
}

func queensOfSize(size int) func(*place.Place) {
	return withPart(func(q *queensui.Part) { q.Problem.Size = size })
}

// withPart changes the puzzle's own part of a place, which must be of that puzzle.
func withPart[T place.Part](change func(*T)) func(*place.Place) {
	return func(p *place.Place) {
		part := p.Part.(T)
		change(&part)
		p.Part = part
	}
}

// screenOf is a puzzle's usual input, in a mode.
func screenOf(puzzle string, mode place.Mode) place.Place {
	p := puzzles.All[indexOf(puzzle)].Opening()
	p.Mode = mode
	return p
}

// settled waits until no command is left running. Hidden screens are given turns, since their work would wait.
func (d *driver) settled() *driver {
	d.t.Helper()
	for deadline := time.Now().Add(patience); d.pending > 0; {
		if time.Now().After(deadline) {
			d.t.Fatalf("still waiting for every command to end:\n%s", d.text())
		}
		for _, p := range d.puzzles {
			for _, open := range p.Screens() {
				open.Work.BringToFront()
				time.Sleep(time.Millisecond)
			}
		}
		if d.lecture != nil && d.lecture.next.puzzle != nil {
			d.lecture.next.screen.Work.BringToFront()
			time.Sleep(time.Millisecond)
		}
		d.drain()
	}
	d.sync()
	return d
}

func sizeName(size views.Size) string { return fmt.Sprintf("%dx%d", size.W, size.H) }
