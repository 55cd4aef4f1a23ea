// Package inputtest sends bytes through the input layer and Bubble Tea's parser, without a terminal.
package inputtest

import (
	"io"
	"testing"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"boardwalk/model/internal/input"
)

// Silence is a piece that stands for a pause, in which an Esc stops waiting for the rest of a sequence.
const Silence = ""

// lastKey is F20, which ends the parsing.
const lastKey = "\x1b[34~"

// pieces gives each of its strings in a read of its own.
type pieces []string

func (p *pieces) Read(buffer []byte) (int, error) {
	for len(*p) > 0 && (*p)[0] == Silence {
		*p = (*p)[1:]
	}
	if len(*p) == 0 {
		return 0, io.EOF
	}
	n := copy(buffer, (*p)[0])
	(*p)[0] = (*p)[0][n:]
	if (*p)[0] == "" {
		*p = (*p)[1:]
	}
	return n, nil
}

func (p *pieces) Ready(time.Duration) bool { return len(*p) > 0 && (*p)[0] != Silence }

// recorder is a model that keeps its messages.
type recorder []tea.Msg

func (r *recorder) Init() tea.Cmd { return nil }
func (r *recorder) View() string  { return "" }

func (r *recorder) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	if pressed, ok := msg.(tea.KeyMsg); ok && pressed.Type == tea.KeyF20 {
		return r, tea.Quit
	}
	*r = append(*r, msg)
	return r, nil
}

// Parse returns the messages that Bubble Tea makes of bytes which reach a Reader in pieces.
func Parse(t testing.TB, sent ...string) []tea.Msg {
	t.Helper()
	source := append(append(pieces{}, sent...), lastKey)
	var messages recorder
	program := tea.NewProgram(&messages,
		tea.WithInput(input.NewReader(&source)), tea.WithoutRenderer(), tea.WithoutSignalHandler())
	defer time.AfterFunc(time.Minute, program.Kill).Stop()
	if _, err := program.Run(); err != nil {
		t.Fatalf("parsing %.200q: %v", sent, err)
	}
	return messages
}

// Burst passes messages through a Filter all at once, and then pauses. It delivers the events that come out.
func Burst(system input.System, typing func() bool, messages []tea.Msg, deliver func(input.Events)) {
	var latest input.Pause
	filter := input.Filter{
		System: system,
		Typing: typing,
		Remind: func(_ time.Duration, pause input.Pause) { latest = pause },
	}
	apply := func(msg tea.Msg) {
		if events, ok := filter.Apply(msg, time.Time{}).(input.Events); ok {
			deliver(events)
		}
	}
	for _, msg := range messages {
		apply(msg)
	}
	apply(latest)
}
