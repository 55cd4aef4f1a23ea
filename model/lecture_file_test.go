package model

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	tea "github.com/charmbracelet/bubbletea"

	terminal "boardwalk/model/internal/input"
	"boardwalk/model/internal/runner"
)

func (d *driver) rewrite(markdown string) *driver {
	d.t.Helper()
	if err := os.WriteFile(d.lecture.source.Name, []byte(markdown), 0o600); err != nil {
		d.t.Fatal(err)
	}
	return d.reread()
}

func (d *driver) reread() *driver {
	d.send(runner.Event(d.rereadDeck))
	return d.await("the deck", func() bool { return !d.lecture.reading.Running() })
}

func TestALectureOutlivesItsFile(t *testing.T) {
	for _, lose := range []func(string) error{os.Remove, func(path string) error { return os.Truncate(path, 0) }} {
		source := deckFile(t, sample)
		d := presenting(t, source).keys("pgdown").shows("step 5 of")
		if err := lose(source.Name); err != nil {
			t.Fatal(err)
		}
		d.keys("k New enter").shows("was gone or empty", "scene 4").reread().shows("What now?", "1 of 4", "step 5 of")
	}
}

func TestALectureIsNotAddedToAFileThatHasLostIt(t *testing.T) {
	d := presenting(t, deckFile(t, sample)).rewrite("Other notes\n").shows("The deck stays as it was")
	d.keys("k New enter").shows("could not be added", "no longer").keys("esc").reread().shows("1 of 3")
}

func TestAHalfMadeEditSwallowsNoSceneOfARunningLecture(t *testing.T) {
	d := presenting(t, deckFile(t, "## A\n## B\n## C\n")).keys("pgdown")
	d.rewrite("## A\n<!-- note\n## B\n## C\n").shows("The deck stays as it was", "line 2", "2 of 3")
	presenting(t, d.lecture.source).shows("Line 2:", "1 of 1")
}

func TestAnEditLeavesTheLectureOnItsSceneAmongNamesakes(t *testing.T) {
	const votes = "## Vote\nFirst.\n## Vote\nSecond.\n"
	presenting(t, deckFile(t, votes)).keys("pgdown").rewrite("## New\n"+votes).shows("Second.", "3 of 3")
}

// pressAndQuit runs no command, as when the app ends before any has begun.
func (d *driver) pressAndQuit(key rune) error {
	d.Update(terminal.Events{tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune{key}}})
	return d.writes.finish()
}

func TestAFigureIsSavedBeforeTheAppEnds(t *testing.T) {
	d := drive(t, small, queensOfSize(4)).settled()
	err := d.pressAndQuit('x')
	saved, _ := os.ReadFile(filepath.Join(d.figureFolder, "queens-solve-1.svg"))
	if !strings.Contains(string(saved), "</svg>") {
		t.Errorf("the figure is %q: %v", saved, err)
	}
	d.figureFolder = filepath.Join(d.figureFolder, "missing")
	if err := d.pressAndQuit('x'); !errors.Is(err, os.ErrNotExist) {
		t.Errorf("a failure at the end gives %v", err)
	}
}
