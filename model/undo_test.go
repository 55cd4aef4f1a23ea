package model

import (
	"strings"
	"testing"
	"testing/synctest"

	"boardwalk/solver/search"
)

func (d *driver) where() string { return strings.Join(d.place().Words(), " ") }

func TestBackspaceUndoesWhatReplacedTheInputOrTheSearch(t *testing.T) {
	for start, keys := range map[string]string{
		"slider 413726580 --algorithm bfs --at 3":                    "e",
		"slider 413726580 --algorithm bfs":                           "d",
		"slider 413726580 --mode trace --at 9":                       "d",
		"slider medium --mode tree --versus astar --at 20":           "r",
		"queens 8 --at 4 --class":                                    "s 5 enter",
		"queens 8 --at 4":                                            "s 8 enter",
		"queens 6 --mode trace --at 4":                               "a down enter",
		"queens 6 --mode play --moves 0,1/1,3":                       "s 5 enter",
		"queens 6 --mode compare --algorithm min-conflicts --seed 1": "t",
		"permute abbc --at 5":                                        "i xyz enter",
	} {
		synctest.Test(t, func(t *testing.T) {
			d := drive(t, small, at(t, strings.Fields(start)...)).settled().lacks("Backspace")
			want := d.View()
			d.keys(keys).settled().shows("Backspace goes back.")
			if got := d.keys("backspace").settled().View(); got != want {
				t.Errorf("%s, after %s and backspace, shows\n%s", start, keys, d.text())
			}
			d.keys("home backspace").shows("There is nothing to undo.")
		})
	}
}

// Predict turns the input's keys off, so only a paste can replace the input there.
func TestBackspaceBringsBackAnOpenQuestion(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		d := drive(t, small, at(t, "queens", "6", "--mode", "trace", "--at", "4", "--predict")).settled()
		want := d.View()
		d.paste("5").keys("enter").settled().shows("Backspace goes back.")
		if d.keys("backspace").settled().View() != want {
			t.Errorf("it shows\n%s", d.text())
		}
	})
}

func TestUndoBringsBackTheHiddenScreensAndTheOtherPuzzle(t *testing.T) {
	d := drive(t, small, at(t, "slider", "413726580", "--mode", "play", "--moves", "LL")).settled()
	d.keys("tab tab e backspace shift+tab shift+tab").settled()
	if want := "slider 413726580 --mode play --moves LL"; d.where() != want {
		t.Errorf("the game is now %s", d.where())
	}
	d.keys("1").settled().readLesson("Why your node count").keys("enter").shows("Press l for the course.")
	d.keys("backspace").settled().shows("queen").keys("2").settled()
	if want := "slider 413726580 --mode play --moves LL"; d.where() != want {
		t.Errorf("after a lesson's link the game is %s", d.where())
	}
}

func TestBackspaceInPlayFirstUndoesMoves(t *testing.T) {
	d := drive(t, small, at(t, "slider", "413726580", "--mode", "play")).settled().keys("m up left")
	for _, want := range []string{"813402765 --mode play --moves D", "813402765 --mode play", "413726580 --mode play"} {
		if d.keys("backspace").settled(); d.where() != "slider "+want {
			t.Errorf("%s, want %s", d.where(), want)
		}
	}
}

func TestUndoGoesBackManyTimes(t *testing.T) {
	changes := []string{"e", "r", "R", "tab", "o enter spiral enter", "o down enter 2x3 enter"}
	random := search.NewRandom(*monkeySeed)
	count := 30
	if testing.Short() {
		count = 8
	}
	synctest.Test(t, func(t *testing.T) {
		d := drive(t, small, at(t, "slider", "413726580", "--mode", "trace")).settled()
		var places []string
		for range count {
			places = append(places, d.where())
			d.keys(changes[random.Below(len(changes))]).settled()
		}
		for i := len(places) - 1; i >= 0; i-- {
			if d.keys("backspace").settled(); d.where() != places[i] {
				t.Fatalf("place %d is %s, want %s", i, d.where(), places[i])
			}
		}
	})
}

func TestTheOfferToUndoNeverCutsTheSentence(t *testing.T) {
	d := drive(t, small).keys("2 tab tab").settled().keys("v enter").settled()
	d.shows("166 times fewer.", "Backspace goes back.", "? help")
	d.keys("z e").settled().shows("Backspace goes back.", "z full view")
}
