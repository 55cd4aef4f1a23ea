package input_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"boardwalk/model/internal/input"
	"boardwalk/model/internal/input/inputtest"
)

// names writes the events of one burst, with a paste in brackets.
func names(system input.System, typing bool, messages []tea.Msg) string {
	var all []string
	inputtest.Burst(system, func() bool { return typing }, messages, func(events input.Events) {
		for _, event := range events {
			if click, ok := event.(tea.MouseMsg); ok {
				event = tea.MouseEvent(click)
			}
			all = append(all, fmt.Sprint(event))
		}
	})
	return strings.Join(all, "|")
}

func read(t *testing.T, pieces ...string) string {
	t.Helper()
	return names(input.Stream, false, inputtest.Parse(t, pieces...))
}

func TestASequenceIsWholeWhereverItIsSplit(t *testing.T) {
	for sent, want := range map[string]string{
		"\x1b[<65;32;14M":                 "wheel down",
		"\x1b[Ma!!":                       "wheel down",
		"\x1b\x1b[<0;3;4Mx":               "esc|left press|x",
		"\x1b[<0;3;4m\x1b[<32;3;4M":       "",
		"\x1bOH\x1bOF\x1bOA\x1bOM":        "home|end|up|enter",
		"\x1bOE\x1b[?1;2c":                "",
		"\x1b[5~\x1b[1;5C\x1b[[A":         "pgup|ctrl+right|f1",
		"\x1bq":                           "esc|q",
		"up猫\xffé":                        "u|p|猫|é",
		"\x1b[200~1 2\r\x1bOH猫\x1b[201~q": "[1 2\r\x1bOH猫]|q",
	} {
		for cut := 1; cut <= len(sent); cut++ {
			if got := read(t, sent[:cut], sent[cut:]); got != want {
				t.Errorf("%q cut at %d gives %q, want %q", sent, cut, got, want)
			}
		}
	}
}

func TestLongRunsOfSequencesStayWhole(t *testing.T) {
	for sent, name := range map[string]string{"\x1b[<65;32;14M": "wheel down", "\x1b": "esc", "\x1bOF": "end"} {
		if got := read(t, strings.Repeat(sent, 500)) + "|"; got != strings.Repeat(name+"|", 500) {
			t.Errorf("500 times %q gives %q", sent, got)
		}
	}
}

func TestALateTailIsNeverTyped(t *testing.T) {
	for _, c := range []struct{ head, tail, want string }{
		{"\x1b[<65;3", "2;14M", "wheel down"},
		{"\x1b", "[<65;32;14M", "esc|wheel down"},
		{"\x1b", "[", "esc|["},
		{"\x1bO", "x", "esc|O|x"},
	} {
		sent := []string{c.head, inputtest.Silence, c.tail}
		if got := read(t, sent...); got != c.want {
			t.Errorf("%q gives %q, want %q", sent, got, c.want)
		}
	}
}

func TestAPasteIsCutJustPastTheLimit(t *testing.T) {
	fits := strings.Repeat("1 ", input.LongestPaste/2)
	for sent, want := range map[string]string{
		"\x1b[200~" + fits + "\x1b[201~q":        "[" + fits + "]|q",
		"\x1b[200~" + fits + fits + "\x1b[201~q": "[" + fits + "1]|q",
		fits + fits + "\x1b[C":                   "[" + fits + "1]|right",
	} {
		if got := read(t, sent); got != want {
			t.Errorf("%d bytes give %d, want %d", len(sent), len(got), len(want))
		}
	}
}

func TestABurstIsKeysOrAPaste(t *testing.T) {
	for _, c := range []struct {
		sent            string
		system          input.System
		typing, isPaste bool
	}{
		{sent: "123456708", isPaste: true},
		{sent: "[1, 2, 3, 0]", isPaste: true},
		{sent: "-3 -2 -1 0 0 1 2 3", isPaste: true},
		{sent: "4\t1\t3\r\n7\t2\t6\r\n5\t8\t\r\n", isPaste: true},
		{sent: "Start 8 7 6\r5 4 3\r2 1 0", isPaste: true},
		{sent: "4 1 3\r7 2 6\r5 8 0", typing: true, isPaste: true},
		{sent: strings.Repeat("9", 20000), typing: true, isPaste: true},
		{sent: "123456708\r", typing: true},
		{sent: "14\r2b", typing: true},
		{sent: "2hd\tg9\rz"},
		{sent: "4i-1 2 3 4 1 2 3 6\ru"},
		{sent: "2222222"},
		{sent: "mississippi", system: input.Console, isPaste: true},
		{sent: "2b", system: input.Console},
		{sent: "++++++", system: input.Console},
	} {
		got := names(c.system, c.typing, inputtest.Parse(t, c.sent))
		isPaste := got == "["+c.sent+"]"
		isKeys := strings.Count(got, "|") == len(c.sent)-1
		if isPaste != c.isPaste || isKeys == c.isPaste {
			t.Errorf("%.40q gives %.80q", c.sent, got)
		}
	}
}

func character(r rune, alt bool) tea.Msg {
	return tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune{r}, Alt: alt}
}

func TestTheKeysOfWindows(t *testing.T) {
	for want, messages := range map[string][]tea.Msg{
		"":  {character(0, true)},                                            // Alt alone
		"[": {character(0, false), character(0, true), character('[', true)}, // AltGr is Ctrl and Alt
		"😀": {character(0xD83D, false), character(0xDE00, false)},
	} {
		if got := names(input.Console, true, messages); got != want {
			t.Errorf("%v gives %q, want %q", messages, got, want)
		}
	}
}

func TestAKeyHeldDownActsWhileItIsHeld(t *testing.T) {
	filter := input.Filter{
		System: input.Console,
		Typing: func() bool { return false },
		Remind: func(time.Duration, input.Pause) {},
	}
	const repeats, interval = 99, 15 * time.Millisecond
	acted := 0
	for i := range repeats {
		now := time.Time{}.Add(time.Duration(i) * interval)
		events, _ := filter.Apply(character('n', false), now).(input.Events)
		acted += len(events)
		if waiting := i + 1 - acted; waiting > 2 {
			t.Fatalf("%d keys wait after %d", waiting, i+1)
		}
	}
}
