package model

import (
	"fmt"
	"strings"
	"testing"
	"testing/synctest"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/x/ansi"

	"boardwalk/model/internal/place"
	"boardwalk/model/internal/puzzles"
	"boardwalk/solver/search"
)

// at opens the app on a place that is written as its arguments.
func at(t testing.TB, words ...string) func(*place.Place) {
	t.Helper()
	p, err := puzzles.Read(t.Context(), words)
	if err != nil {
		t.Fatalf("%q: %v", words, err)
	}
	return func(s *place.Place) { *s = p }
}

// The inputs are small, so that every search is soon at its end.
var (
	wanderStarts = []string{
		"queens 6", "queens 5 --fixed 0,0 --mode play", "queens 6 --algorithm min-conflicts --seed 4 --mode trace",
		"queens 5 --algorithm hill-climbing --start 00000 --sideways 2 --restarts 1 --seed 4 --mode trace",
		"slider 152/043", "slider 450/123 --mode play", "slider 123/540 --mode trace", "slider 405/123 --goal first",
		"slider 450/123 --weight 1.25 --depth-limit 5 --searches idastar,astar:w=1,dfs:d=none,dfs",
		"queens 5 --mode tree", "slider 152/043 --mode tree --versus astar",
		"route S->A:2,S->B:1,A->C:1,B->C:4,C->G:5,h(A)=6 --mode play", "route romania --start Lugoj --skip expanded",
		"route #####/#S.3#/#.#.#/#..G# --mode play", "route maze --diagonal --mode tree --versus greedy",
		"permute abbc --mode trace", "permute -- -a-b", "cube 1,1,1,1,2,2,2,2 --mode play", "cube -1,1,1,1,-1,1,1,1",
	}
	wanderKeys = strings.Split("tab|tab|shift+tab|left|right|right|right|up|down|down|pgdown|home|end|enter|enter|"+
		"backspace|+|-|a|a down enter|b|B|c|d|f|n|N|p|p|r|R|t|u|z|g 3 enter|o down down enter down enter|"+
		"o end up up enter|o end up up up enter|o end up up up up enter|"+
		"o down down down enter lrud enter|o enter spiral enter|w|o end up enter 1.5 enter|"+
		"o end up enter 1 enter|o end enter 4 enter|o end enter none enter|v enter|y|e|E", "|")
)

func TestAnyPlaceWrittenOutAndReadBackDrawsTheSameScreen(t *testing.T) {
	t.Parallel()
	rounds, presses := 3, 20
	if testing.Short() {
		rounds, presses = 1, 6
	}
	random := search.NewRandom(*monkeySeed)
	for round := range rounds * len(wanderStarts) {
		synctest.Test(t, func(t *testing.T) {
			history := wanderStarts[round%len(wanderStarts)]
			d := drive(t, small, at(t, strings.Fields(history)...)).settled()
			reopened := map[string]string{} // the screen that each place gave, since a comparison is slow to run again
			for range presses {
				keys := wanderKeys[random.Below(len(wanderKeys))]
				history += " | " + keys
				d.wander(keys)
				words := d.place().Words()
				written := fmt.Sprintf("%q", words)
				if reopened[written] == "" {
					reopened[written] = drive(t, small, at(t, words...)).settled().withoutStatement()
				}
				if again := reopened[written]; again != d.withoutStatement() {
					t.Fatalf("%s gives\n%s\nbut %s gives\n%s", history, d.text(), written, ansi.Strip(again))
				}
			}
		})
	}
}

// wander presses keys, and then takes away what is no part of a place: a dialog, a notice and a blank screen.
func (d *driver) wander(keys string) {
	for key := range strings.FieldsSeq(keys) {
		if _, typing := d.window.Overlay.(interface{ Edit(tea.KeyMsg) }); typing || len(key) == 1 ||
			namedKeys[key] != 0 {
			d.keys(key).settled()
		}
	}
	d.window.Close()
	d.window.Notice = ""
	d.history.offer = ""
	d.blank = false
}

func TestPlacesAreWrittenAsPeopleWouldTypeThem(t *testing.T) {
	for keys, want := range map[string]string{
		"g 4 enter c":                   "queens 8 --at 4 --class",
		"tab tab tab enter right enter": "queens 8 --mode play --moves 0,0/0,1 --cursor 0,1",
		"tab p d": "queens 8 --seed 0 --mode trace --predict --ask mixed --asking next " +
			"--choice 4 --answered --score 0/1 --missed 0:next",
		"2 b":                               "slider 813402765 --algorithm bfs",
		"2 b o end up up up up enter esc d": "slider 813402765 --goal-test generate --searches bfs:expand,dfs --row 2",
		"2 w o end enter 9 enter d": "slider 813402765 --depth-limit 9 " +
			"--searches astar:linear-conflict:w=2,dfs --row 2",
		"2 tab tab tab up left":        "slider 813402765 --mode play --moves DR",
		"4 shift+tab enter down enter": "cube 1,2,3,4,5,6,7,8 --mode play --moves 0,2 --cursor 2",
		"4 f":                          "cube 1,2,3,4,5,6,7,8 --faces left-right",
	} {
		d := drive(t, small).settled()
		d.wander(keys)
		if got := strings.Join(d.place().Words(), " "); got != want {
			t.Errorf("%s: %s, want %s", keys, got, want)
		}
	}
}

func TestAPlaceNamesTheAppsOwnLimitOnTheSize(t *testing.T) {
	for _, size := range []string{"33", "20000"} {
		_, err := puzzles.Read(t.Context(), []string{"queens", size, "--algorithm", "min-conflicts"})
		if err == nil || !strings.Contains(err.Error(), "from 1 to 32") {
			t.Errorf("size %s: %v", size, err)
		}
	}
}
