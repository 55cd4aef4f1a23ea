package model

import (
	"strings"
	"testing"
)

func TestEachPuzzleStatesItsProblemWhenItIsFirstOpened(t *testing.T) {
	d := drive(t, small).shows("Place 8 queens so that none attacks another. New here? l starts the course")
	d.keys("s 5 enter").shows("Place 5 queens").lacks("New here?")
	d.keys("tab").lacks("Place 5 queens")
	d.keys("2").shows("Slide the tiles from 813 4_2 765 to 123 456 78_, in the fewest moves.")
	d.keys("3").shows(`List every order of "abbc", each only once.`)
	d.keys("4").shows("Put 1 2 3 4 5 6 7 8 on the corners, with equal sums on opposite faces.")
	d.keys("5").shows("Find the cheapest way through the graph, from Arad to Bucharest.")
}

func TestTheStatementIsTrueToTheInputAndHidesNothing(t *testing.T) {
	for words, texts := range map[string][]string{
		"queens 8 --fixed b4":                    {"Place 8 queens, 1 of them fixed, so"},
		"queens 3":                               {"Place 3 queens", "no solution"},
		"queens 6 --fault wrong":                 {"Place 6 queens", "Fault: wrong."},
		"slider easy --goal first":               {"from 1_3 526 478 to _12 345 678,"},
		"slider medium --algorithm bfs":          {"Slide the tiles", "expanding 5,960"},
		"slider random --size 4x4":               {"Slide the 15 tiles into the goal's order"},
		"cube 100 200 300 400 500 600 700 800":   {"Put the eight numbers on the corners", "opposite faces."},
		"route romania --start Iasi --goal Arad": {"from Iasi to Arad."},
		"route S-A,S-B --goal A,B":               {"from S to any of 2 goals."},
	} {
		drive(t, small, at(t, strings.Fields(words)...)).shows(texts...)
	}
}

// withoutStatement is the screen less the one line that depends on how the user came to it.
func (d *driver) withoutStatement() string {
	page := d.page()
	page.Statement = ""
	return page.String()
}
