package model

import (
	"fmt"
	"strings"
	"testing"
	"testing/synctest"

	"boardwalk/solver/queens"
	"boardwalk/solver/slider"
	"boardwalk/views"
)

// trivialInputs are those with nothing to search, or nothing to find, under each algorithm.
func trivialInputs() []string {
	inputs := []string{"permute a", "permute aa", "cube 1,1,1,1,1,1,1,1", "cube 0,0,0,0,0,0,0,1"}
	boards := []string{"1", "2", "4 --fixed 0,1/1,3/2,0/3,2", "4 --fixed 0,1/1,3/2,0", "4 --fixed 0,0/1,2"}
	for _, algorithm := range queens.Racers() {
		for _, board := range boards {
			inputs = append(inputs, fmt.Sprintf("queens %s --algorithm %s --seed 1", board, algorithm.Name))
		}
	}
	for _, algorithm := range slider.Algorithms {
		for _, board := range []string{"12/30", "21/30", "12/03"} {
			inputs = append(inputs, fmt.Sprintf("slider %s --algorithm %s", board, algorithm.Name))
		}
	}
	return inputs
}

// Random use seldom meets these, since it takes many keys to fix queens that fill a board.
func TestATrivialInputCanBeSteppedAskedAboutAndDrawn(t *testing.T) {
	if testing.Short() {
		t.Skip("a long sweep")
	}
	t.Parallel()
	const keys = "end tab p a enter a enter esc home n end p esc home right p z z esc " +
		"tab u down right n c home z z enter"
	for _, input := range trivialInputs() {
		synctest.Test(t, func(t *testing.T) {
			d := drive(t, small, at(t, strings.Fields(input)...)).settled()
			for key := range strings.FieldsSeq(keys) {
				d.keys(key).settled().window.Close()
				frame := d.View()
				if !fits(frame, small) || strings.Contains(frame, "%!") || strings.Contains(frame, "NaN") {
					t.Fatalf("%s, after %s:\n%s", input, key, d.text())
				}
				views.FigureOf(d.front.Scene())
			}
		})
	}
}
