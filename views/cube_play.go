package views

import (
	"fmt"
	"slices"
	"strings"

	"boardwalk/solver/cube"
	"boardwalk/solver/text"
	"boardwalk/views/internal/canvas"
	"boardwalk/views/internal/figure"
	"boardwalk/views/internal/widget"
)

// CubePlay is the Cube screen in Play mode.
type CubePlay struct {
	Corners      cube.Corners
	Cursor, Held int // Held is -1 for none
	Swaps        int
	Way          []cube.Corners // to the nearest balanced cube
	Known        bool           // Way has been looked for
	Hinting      bool
	Motion       *Motion[cube.Corners]
}

// hinted lists the two corners that the hint would swap.
func (c CubePlay) hinted() (corners []int) {
	for corner := range c.Corners {
		if c.Hinting && len(c.Way) > 0 && c.Way[0][corner] != c.Corners[corner] {
			corners = append(corners, corner)
		}
	}
	return corners
}

func (c CubePlay) picture() figure.Cube {
	hinted := c.hinted()
	color := func(corner int) canvas.Color {
		switch {
		case corner == c.Held:
			return canvas.Gold
		case corner == c.Cursor:
			return canvas.CursorSquare
		case c.Corners.Balanced(), slices.Contains(hinted, corner):
			return canvas.HomeTile
		}
		return canvas.LightSquare
	}
	return figure.Cube{Corners: c.Corners, Color: color, Cursor: c.Cursor}
}

func (c CubePlay) drawProjected(a canvas.Area) { c.picture().Draw(a) }

func (c CubePlay) draw(a canvas.Area) {
	const faces = 6
	rules := say("Swap the numbers on two corners at a time, until opposite faces have equal sums.\n\n" +
		"The front is a0 to a3, the left face has the even corners, and the top has a0, a1, a4 and a5.")
	beside := drawCube(a, c.picture())
	rest := drawGame(beside, c.headline(), rules, faces)
	var sums []widget.Stat
	for _, pair := range c.Corners.Pairs() {
		for side, name := range pair.Names {
			var terms []string
			for corner, number := range c.Corners {
				if corner>>pair.Axis&1 == side {
					terms = append(terms, fmt.Sprint(number))
				}
			}
			label := canvas.PadRight(name, 7) + strings.Join(terms, " + ")
			sums = append(sums, widget.Stat{Label: label, Value: fmt.Sprint(pair.Sums[side])})
		}
	}
	widget.DrawSpacedStats(widget.Pane(rest, "Each face", ""), sums)
}

func (c CubePlay) headline() []widget.Stat {
	left := widget.KeyStat("Fewest still needed", text.Number(len(c.Way)))
	if !c.Known {
		left.Value = "…"
	} else if len(c.Way) == 0 && !c.Corners.Balanced() {
		left.Value = "no way"
	}
	return []widget.Stat{widget.CountStat("Swaps made", c.Swaps), left}
}

func (c CubePlay) sentence() sentence {
	pair, unbalanced := c.Corners.Unbalanced()
	switch hinted := c.hinted(); {
	case hinted != nil:
		return say("Hint: swap corners a%d and a%d.", hinted[0], hinted[1])
	case c.Held >= 0:
		return say("You hold the %d on corner a%d. Pick the corner to swap it with.", c.Corners[c.Held], c.Held)
	case !unbalanced:
		return solved("Every face sums to %d, after %s.", c.Corners.Total()/2, text.Count(c.Swaps, "swap"))
	case c.Known && len(c.Way) == 0:
		return noSolution(": no order of these numbers balances the cube.")
	}
	return say("The %s face sums to %d, but the %s face to %d. Pick two corners to swap.",
		pair.Names[0], pair.Sums[0], pair.Names[1], pair.Sums[1])
}
