package views

import (
	"fmt"
	"strings"

	"boardwalk/solver/cube"
	"boardwalk/solver/text"
)

// CubePlay is the Cube screen in Play mode.
type CubePlay struct {
	Corners      cube.Corners
	Cursor, Held int // Held is -1 for none
	Swaps        int
	Way          []cube.Corners // to the nearest balanced cube
	Known        bool           // Way has been looked for
	Hinting      bool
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

func (c CubePlay) figure() cubeFigure {
	hinted := c.hinted()
	return cubeFigure{c.Corners, func(corner int) color {
		switch {
		case corner == c.Held:
			return gold
		case corner == c.Cursor:
			return cursorSquare
		case c.Corners.Balanced(), hinted != nil && (corner == hinted[0] || corner == hinted[1]):
			return homeTile
		}
		return lightSquare
	}, c.Cursor}
}

func (c CubePlay) spotlight(a area) { c.figure().draw(a) }

func (c CubePlay) draw(a area) {
	const faces = 6
	rest := drawGame(drawCube(a, c.figure()), c.headline(),
		"Swap the numbers on two corners at a time, until opposite faces have equal sums.\n\nThe front is a0 to a3, the left face has the even corners, and the top has a0, a1, a4 and a5.", faces)
	var sums []figure
	for _, pair := range c.Corners.Pairs() {
		for side, name := range pair.Names {
			var terms []string
			for corner, number := range c.Corners {
				if corner>>pair.Axis&1 == side {
					terms = append(terms, fmt.Sprint(number))
				}
			}
			sums = append(sums, figure{label: padRight(name, 7) + strings.Join(terms, " + "), value: fmt.Sprint(pair.Sums[side])})
		}
	}
	rest.pane("Each face", "").spacedFigures(sums)
}

func (c CubePlay) headline() []figure {
	left := figure{"Fewest still needed", text.Number(len(c.Way)), accent}
	if !c.Known {
		left.value = "…"
	} else if len(c.Way) == 0 && !c.Corners.Balanced() {
		left.value = "no way"
	}
	return []figure{counted("Swaps made", c.Swaps), left}
}

func (c CubePlay) sentence() string {
	pair, unbalanced := c.Corners.Unbalanced()
	switch hinted := c.hinted(); {
	case hinted != nil:
		return fmt.Sprintf("Hint: swap corners a%d and a%d.", hinted[0], hinted[1])
	case c.Held >= 0:
		return fmt.Sprintf("You hold the %d on corner a%d. Pick the corner to swap it with.", c.Corners[c.Held], c.Held)
	case !unbalanced:
		return fmt.Sprintf("Solved. Every face sums to %d, after %s.", c.Corners.Total()/2, text.Count(c.Swaps, "swap"))
	case c.Known && len(c.Way) == 0:
		return "There is no solution: no order of these numbers balances the cube."
	}
	return fmt.Sprintf("The %s face sums to %d, but the %s face to %d. Pick two corners to swap.", pair.Names[0], pair.Sums[0], pair.Names[1], pair.Sums[1])
}
