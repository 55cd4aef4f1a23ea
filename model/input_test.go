package model

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	tea "github.com/charmbracelet/bubbletea"

	terminal "boardwalk/model/internal/input"
	"boardwalk/model/internal/input/inputtest"
	"boardwalk/model/internal/puzzles"
	"boardwalk/solver/search"
)

// burst sends messages through the input layer, with no pause between them.
func (d *driver) burst(system terminal.System, messages ...tea.Msg) {
	inputtest.Burst(system, d.typing, messages, func(events terminal.Events) { d.send(events) })
}

var monkeyBytes = []string{
	"\x1b[<65;32;14M", "\x1b[<64;1;1M", "\x1b[<0;20;9M\x1b[<0;20;9m", "\x1b[C", "\x1b[6~", "\x1bOH", "\x1bOF", "\x1b[Z",
	"\x1b[200~4 1 3\r7 2 6\r5 8\x1b[201~", "123456708", "1 2\r3 0\r", "2b", "é猫", "\t", "\x1b\x1b[A",
}

// randomBytes sends a burst that is split at random places, and checks that the splits change nothing.
func (d *driver) randomBytes(random *search.Random) {
	sent := monkeyBytes[random.Below(len(monkeyBytes))]
	sent += strings.Repeat(monkeyBytes[random.Below(len(monkeyBytes))], random.Below(4))
	var pieces []string
	for rest := sent; rest != ""; {
		length := 1 + random.Below(min(len(rest), 12))
		pieces = append(pieces, rest[:length])
		rest = rest[length:]
	}
	system := []terminal.System{terminal.Stream, terminal.Console}[random.Below(2)]
	split := inputtest.Parse(d.t, pieces...)
	got, want := d.eventNames(system, split), d.eventNames(system, inputtest.Parse(d.t, sent))
	if !slices.Equal(got, want) {
		d.t.Fatalf("%q gives %q, and in one piece %q", pieces, got, want)
	}
	d.burst(system, split...)
}

func (d *driver) eventNames(system terminal.System, messages []tea.Msg) (names []string) {
	inputtest.Burst(system, d.typing, messages, func(events terminal.Events) {
		for _, event := range events {
			switch event := event.(type) {
			case tea.KeyMsg:
				names = append(names, event.String())
			case tea.MouseMsg:
				names = append(names, event.String())
			}
		}
	})
	return names
}

func TestAltGrTypesIntoAPromptOnWindows(t *testing.T) {
	d := drive(t, small).keys("3 i x")
	for _, typed := range "\x00[" {
		d.burst(terminal.Console, tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune{typed}, Alt: true})
	}
	d.keys("y").shows("x[y")
}

func TestAClickerBlanksTheProjectorUntilTheNextKey(t *testing.T) {
	for _, button := range []string{"b", "."} {
		d := drive(t, small).keys("2 d").shows("57,704").keys("z").settled()
		before := d.View()
		if d.keys(button).View() != "" {
			t.Errorf("%s leaves\n%s", button, d.text())
		}
		if d.keys("pgdown").settled().View() != before {
			t.Errorf("after %s the screen comes back as\n%s", button, d.text())
		}
		d.keys("?").shows("b . blank the screen")
	}
}

func TestAnOpenQuestionKeepsItsAnswerInTheProjector(t *testing.T) {
	d := drive(t, small).keys("tab p").shows("Where does").keys("z b")
	if d.blank || d.place().Predict.Asked != 1 {
		t.Errorf("b was not the answer:\n%s", d.text())
	}
}

func TestEveryHelpSaysHowToSelectText(t *testing.T) {
	d := drive(t, small)
	for i := range puzzles.All {
		for range d.keys(strconv.Itoa(i + 1)).puzzle().Modes() {
			d.keys("tab ?").shows("--no-mouse").keys("esc")
		}
	}
}

func TestAPasteIsTakenWholeOrRefused(t *testing.T) {
	padded := "4 1 3 7 2 6 5 8 0" + strings.Repeat("  \r\n", 15_000)
	drive(t, small).keys("2").paste(padded).keys("enter b").shows("a path of 8 moves")
	drive(t, small).keys("3").paste(strings.Repeat("a", 5000)).shows("limit of 4,096 characters")
}
