package model

import (
	"strings"
	"testing"

	"boardwalk/model/internal/place"
	"boardwalk/model/internal/puzzles"
	"boardwalk/views"
)

func TestAFaultIsStatedUntilTheFirstKey(t *testing.T) {
	for _, words := range []string{
		"queens 4", "queens 4 --mode play", "queens 4 --class", "slider easy --algorithm bfs",
		"slider easy --mode play", "slider easy --mode trace", "permute abc", "cube 12345678 --mode play",
	} {
		at, err := puzzles.Read(t.Context(), strings.Fields(words+" --fault miscounted"))
		if err != nil {
			t.Fatal(err)
		}
		d := drive(t, views.Size{W: 80, H: 24}, func(p *place.Place) { *p = at })
		d.idle().shows("Fault: miscounted.").keys("right").lacks("miscounted")
		if strings.Contains(d.where(), "miscounted") {
			t.Errorf("%s: the place keeps it", words)
		}
	}
}
