package model

import (
	"strings"
	"testing"

	"github.com/charmbracelet/x/ansi"
	"github.com/muesli/termenv"
	"pgregory.net/rapid"

	"boardwalk/views"
)

// everyScreen lists the keys that lead to each kind of screen.
var everyScreen = []string{
	"",
	"c",
	"m",
	"?",
	"s abc enter",
	"a",
	"s 1 enter",
	"s 3 enter",
	"s 12 enter c",
	"s 32 enter esc",
	"2",
	"2 b d right",
	"2 i 123456870 enter b",
	"2 o",
	"2 o down enter 16x16 enter",
	"2 o down enter 2x9 enter",
	"2 i 11 enter",
	"tab g 21 enter",
	"s 32 enter tab g 5000 enter",
	"a down enter tab g 99 enter",
	"2 tab g 40 enter",
	"2 o down enter 16 enter tab right right",
	"3",
	"3 tab g 9 enter",
	"3 i " + strings.Repeat("abcdefgh", 8) + " enter end",
	"3 i " + strings.Repeat("abcdefgh", 8) + " enter tab n",
	"5",
	"5 y z",
	"5 tab g 9 enter p",
	"5 a end enter tab g 9 enter p",
	"5 tab tab u",
	"5 tab tab v enter",
	"5 tab tab tab enter enter t",
	"5 shift+tab",
	"5 m",
	"5 m tab g 40 enter z",
	"5 m tab tab",
	"5 m tab tab tab enter n",
	"5 m shift+tab z",
	"2 shift+tab",
	"2 tab tab tab t",
	"tab tab u",
	"tab tab v end enter z",
	"s 4 enter tab tab",
	"2 tab tab",
	"2 tab tab v enter",
	"3 tab tab z",
	"4 tab tab",
	"2 tab a end enter g 30 enter",
	"2 o down enter 5 enter shift+tab esc",
	"z",
	"2 b z",
	"3 z",
	"4 tab z",
	"2 shift+tab z",
	"l",
	"l enter right",
	"/ tab end",
	"l down down down enter",
	"tab p a",
	"2 tab p",
	"3 tab p z",
	"shift+tab",
	"tab tab tab enter down enter",
	"s 13 enter tab tab tab",
	"s 32 enter tab tab tab t",
	"tab a end enter g 9 enter",
	"tab a down down enter n left left",
	"tab a down down down down enter g 110 enter",
	"tab a down down down down enter g 113 enter z",
	"s 32 enter tab a down down down down enter g 50 enter p",
	"s 4 enter shift+tab t",
	"s 4 enter shift+tab c",
	"tab tab tab h enter",
	"a end up enter tab g 4 enter",
	"a end up enter tab p z",
	"s 1 enter a end up enter tab right z",
	"s 32 enter esc tab a end up enter g 8 enter",
	"a end up up enter tab g 9 enter z",
	"a end up up up enter tab p",
	"o end enter 0 enter",
	"4 right",
	"4 tab n",
	"4 shift+tab enter t",
	"4 i 1,2,3,4,5,6,7,-1000000000000000 enter",
}

var everyLook = []views.Look{
	{},
	{Background: views.Light, Profile: termenv.ANSI},
	{Profile: termenv.Ascii},
	{ASCII: true, Profile: termenv.ANSI256},
}

func fits(frame string, size views.Size) bool {
	lines := strings.Split(frame, "\n")
	for _, line := range lines {
		if ansi.StringWidth(line) > size.W {
			return false
		}
	}
	return len(lines) <= max(1, size.H)
}

func TestEveryScreenFitsEveryWindow(t *testing.T) {
	t.Parallel()
	for i, keys := range everyScreen {
		if testing.Short() && i%5 != 0 {
			continue
		}
		t.Run(keys, func(t *testing.T) {
			d := drive(t, small).idle()
			for word := range strings.FieldsSeq(keys) {
				d.keys(word).drain()
			}
			d.idle()
			rapid.Check(t, func(t *rapid.T) {
				size := views.Size{
					W: rapid.IntRange(0, 220).Draw(t, "width"),
					H: rapid.IntRange(0, 70).Draw(t, "height"),
				}
				look := rapid.SampledFrom(everyLook).Draw(t, "look")
				d.window.Theme = views.NewTheme(look)
				d.resize(size)
				frame := d.View()
				if !fits(frame, size) {
					t.Fatalf("the frame is too large:\n%s", frame)
				}
				if at := strings.IndexFunc(frame, func(r rune) bool { return r > '~' }); look.ASCII && at >= 0 {
					t.Fatalf("%.1q is not ASCII", frame[at:])
				}
			})
		})
	}
}

func BenchmarkFrame(b *testing.B) {
	for name, keys := range map[string]string{
		"queens14": "s 14 enter", "queens32": "s 32 enter", "slider": "2 o down enter 4 enter b",
	} {
		b.Run(name, func(b *testing.B) {
			d := drive(b, large).keys(keys)
			for b.Loop() {
				d.drain()
				d.View()
			}
		})
	}
}

func TestEveryMenuHasRoomForItsDetails(t *testing.T) {
	for _, keys := range []string{
		"a", "o", "tab tab v", "shift+tab a", "shift+tab t a",
		"2 a", "2 o", "2 o down down enter", "2 tab tab v", "2 shift+tab a",
	} {
		d := drive(t, small, queensOfSize(4))
		for key := range strings.FieldsSeq(keys) {
			if key == "v" { // which is off until the tree is built
				d.idle()
			}
			d.keys(key)
		}
		menu := d.window.Overlay.View().(views.Menu)
		if detail := menu.Choices[menu.Current].Detail; !strings.Contains(d.text(), detail) {
			t.Errorf("%s does not show %q:\n%s", keys, detail, d.text())
		}
	}
}
