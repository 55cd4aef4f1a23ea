//go:build unix

package cli

import (
	"bytes"
	"os/exec"
	"regexp"
	"strings"
	"testing"
)

func TestATrackpadOnlyScrolls(t *testing.T) {
	openApp(t).shows("Solutions 92").press(strings.Repeat("\x1b[<65;32;14M", 22)).shows("solution 23 of 92").
		press("\x1bOF").shows("solution 92 of 92").press("\x1bOH").shows("solution 1 of 92")
}

func TestAPasteThatComesAsKeystrokes(t *testing.T) {
	openApp(t, "slider").shows("Searches").press("123456708").shows("> 123456708").
		press(enter + "b").shows("a path of 1 move")
	openApp(t, "slider").shows("Searches").press("i").shows("esc cancel").
		press("4 1 3\r7 2 6\r5 8 0\r").shows("> 413726580").press(enter + "b").shows("a path of 8 moves")
}

func TestAHugePasteIsRefusedAndLeavesNoKeysBehind(t *testing.T) {
	marked := "\x1b[200~" + strings.Repeat("q 1\r", 500_000) + "\x1b[201~"
	openApp(t).shows("Solutions 92").press(marked).shows("limit of 64 KiB").
		press("5" + enter).shows("Solutions 10")
	openApp(t, "permute").shows("abbc").press("i").shows("esc cancel").
		press(strings.Repeat("12 ", 7000)).shows("limit of 4,096 characters")
}

func openAppWith(t *testing.T, environment string, args ...string) *terminal {
	t.Helper()
	command := exec.Command(binary, args...)
	command.Env = strings.Fields(environment)
	return openTerminal(t, command)
}

// output quits, and returns all that the app wrote.
func (tm *terminal) output() []byte {
	tm.t.Helper()
	tm.press("q").shows("To come back")
	tm.mu.Lock()
	defer tm.mu.Unlock()
	return bytes.Clone(tm.raw)
}

func TestTheLookSuitsTheTerminal(t *testing.T) {
	beyondASCII, colour := regexp.MustCompile(`[^[:ascii:]]`), regexp.MustCompile(`[\[;][34]8;[25];`)
	for environment, want := range map[string]struct{ unicode, colour bool }{
		"":                             {true, true},
		"LANG=C LC_CTYPE=C.UTF-8":      {true, true},
		"LC_ALL=C LANG=en_US.UTF-8":    {false, true},
		"LANG=de_DE.ISO-8859-1":        {false, true},
		"TERM=vt100":                   {false, false},
		"TERM=vte-256color COLORTERM=": {true, true},
	} {
		written := openAppWith(t, environment).shows("Solutions 92").output()
		if beyondASCII.Match(written) != want.unicode || colour.Match(written) != want.colour {
			t.Errorf("with %q, want %+v:\n%q", environment, want, written)
		}
	}
}

func TestWideLinesGiveTheASCIIFrame(t *testing.T) {
	const lastWords = "q quit"
	plain := openApp(t, "queens", "--ascii", "--no-motion").shows("solution 1 of 92", "Unique 12", lastWords)
	wide := openAppWith(t, "RUNEWIDTH_EASTASIAN=1", "--no-motion").shows("solution 1 of 92", "Unique 12", lastWords)
	// The time differs between runs.
	timed := regexp.MustCompile(`(?m)^.*Time.*$`)
	frame := func(tm *terminal) string {
		tm.press(right).shows("solution 2 of 92")
		tm.mu.Lock()
		defer tm.mu.Unlock()
		return timed.ReplaceAllString(tm.emulator.String(), "")
	}
	if got, want := frame(wide), frame(plain); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

func TestNoMouseLeavesTheMouseToTheTerminal(t *testing.T) {
	reportMouse := []byte("\x1b[?1002h")
	tm := openApp(t).shows("Solutions 92").press("?").shows("--no-mouse").press("\x1b").shows("Solutions 92")
	if !bytes.Contains(tm.output(), reportMouse) {
		t.Error("the mouse is off without the flag")
	}
	tm = openApp(t, "--no-mouse").shows("Solutions 92")
	if bytes.Contains(tm.output(), reportMouse) {
		t.Error("the mouse is on with the flag")
	}
	tm.shows("boardwalk queens 8 --no-mouse")
}
