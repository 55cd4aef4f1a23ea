package model

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/synctest"

	"boardwalk/model/internal/deck"
	"boardwalk/model/internal/place"
	"boardwalk/views"
)

// layout is where the panes stand, and where each titled frame begins, which covers a scene that is drawn whole.
func (d *driver) layout() (places []string) {
	for _, placed := range d.page().Panes() {
		places = append(places, fmt.Sprint(placed))
	}
	for y, line := range strings.Split(d.text(), "\n") {
		cells := []rune(line)
		for x := range cells {
			if strings.HasPrefix(string(cells[x:min(x+3, len(cells))]), "╭─ ") {
				places = append(places, fmt.Sprint("frame at ", x, ",", y))
			}
		}
	}
	return places
}

// holdsStill clicks through a scene. A vote is a screen of its own, so only the steps round it are compared.
func (d *driver) holdsStill(index int) {
	scene := d.lecture.deck.Scenes[index]
	var first []string
	var firstText string
	for d.cue.scene == index && d.window.Notice == "" {
		d.settled()
		if quiz := d.runningQuiz(); scene.Live() && (quiz == nil || !quiz.Open()) && d.page().Overlay == nil {
			now := d.layout()
			if firstText == "" {
				first, firstText = now, d.text()
			}
			if !slices.Equal(now, first) {
				d.t.Errorf("%s moves from %v to %v:\n%s\n%s", scene.Title, first, now, firstText, d.text())
				first, firstText = now, d.text()
			}
			d.lacks("No room for")
		}
		d.keys("pgdown")
	}
}

func TestNoPaneMovesWithinAScene(t *testing.T) {
	for _, name := range deck.BuiltIn {
		for _, size := range []views.Size{classWindow, large} {
			t.Run(name+"/"+sizeName(size), func(t *testing.T) {
				if testing.Short() && size == large {
					t.Skip("a long sweep")
				}
				t.Parallel()
				synctest.Test(t, func(t *testing.T) {
					d := presenting(t, deck.Source{Name: name, BuiltIn: true}, func(p *place.Place) {
						p.NoMotion = true
						p.Projector = true
					})
					d.resize(size)
					for i := range d.lecture.deck.Scenes {
						d.holdsStill(i)
					}
					d.shows("This is the last scene.")
				})
			})
		}
	}
}
