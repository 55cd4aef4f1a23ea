package model

import (
	"strings"
	"testing"

	"boardwalk/views"
)

func TestASquareThatLosesItsSupportIsNotCrossedAsAQueenCrossesIt(t *testing.T) {
	const cross, ring, key = "><", "()", "a queen attacks"
	figureOf := func(d *driver) string {
		figure, _ := views.FigureOf(d.front.Scene())
		return figure.SVG()
	}
	d := opened(t, small, "queens 12 --mode trace --algorithm arc-consistency --at 1").shows(cross, key).lacks(ring)
	if svg := figureOf(d); !strings.Contains(svg, "just crossed out") || strings.Contains(svg, "support<") {
		t.Errorf("the key of a queen's crosses is wrong:\n%s", svg)
	}
	for !strings.Contains(d.words(), "no support for") {
		d.keys("c").idle()
	}
	d.shows(ring, key).lacks(cross)
	svg := figureOf(d)
	if strings.Contains(svg, "just crossed out") || !strings.Contains(svg, "just lost its support") {
		t.Errorf("the key of a lost support is wrong:\n%s", svg)
	}
}
