package model

import (
	"strings"
	"testing"

	"github.com/muesli/termenv"

	"boardwalk/model/internal/place"
	"boardwalk/model/internal/queensui"
	"boardwalk/solver/queens"
)

func searchingBy(algorithm queens.Algorithm) func(*place.Place) {
	return withPart(func(q *queensui.Part) { q.Algorithm = algorithm })
}

func TestPredictWorksForTheConstraintSearches(t *testing.T) {
	drive(t, small, tracing("queens", 3), searchingBy(queens.PlainForwardChecking), predicting).
		shows("Where does the next queen go?").keys("a").shows("Right. Row 3 is the top free row")
	drive(t, small, tracing("queens", 3), searchingBy(queens.ForwardChecking), predicting).
		shows("Fewest squares, then").
		keys("a").shows("Not quite. Row 3 has 3 squares left, and row 5 has only 1.")
	drive(t, small, tracing("queens", 110), searchingBy(queens.ArcConsistency), predicting).
		shows("Arc 5→6").keys("b").
		shows("Right. A queen on row 5, column 3 attacks all that row 6 has left: columns 3 and 4.")
}

func TestAKeySkipsTheArcsThatChangeNothing(t *testing.T) {
	drive(t, small, tracing("queens", 77), searchingBy(queens.ArcConsistency)).idle().
		keys("c").shows("Arc 3→5: no support for row 3 at column 1.")
}

func TestPredictLightsOnlyItsChoices(t *testing.T) {
	mono := func(p *place.Place) { p.Look.Profile = termenv.Ascii }
	d := drive(t, small, mono).keys("tab g 30 enter").idle().keys("p").shows("next queen go?")
	if strings.Contains(d.text(), "[") {
		t.Errorf("a square with no letter is lit:\n%s", d.text())
	}
}
