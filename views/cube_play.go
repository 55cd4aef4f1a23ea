package views

import (
	"slices"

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
	picture := figure.Cube{Corners: c.Corners, Color: color, Cursor: c.Cursor, Summed: unbalancedPair(c.Corners)}
	if m := c.Motion; m != nil {
		picture.Passing = figure.Pass(m.From[:], c.Corners[:], m.Progress)
	}
	return picture
}

func (c CubePlay) drawProjected(a canvas.Area) { projectCube(a, c.picture()) }

func (c CubePlay) draw(a canvas.Area) {
	rules := say("Swap the numbers on two corners at a time, until opposite faces have equal sums.\n\n" +
		"The two shaded faces are the first pair whose sums differ.")
	picture := c.picture()
	left, side := besideCube(a, picture)
	picture.Draw(left)
	stats := c.headline()
	gameRows := gameHeight(stats, rules, side.W)
	sums, game := side.SplitTop(max(side.H-gameRows, picture.SumsHeight(side.W)))
	picture.DrawSums(sums)
	drawGame(game, stats, rules, 0)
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
		return saySolved("Every face sums to %d, after %s.", c.Corners.Total()/2, text.Count(c.Swaps, "swap"))
	case c.Known && len(c.Way) == 0:
		return sayNoSolution(": no order of these numbers balances the cube.")
	}
	return say("The %s face sums to %d, but the %s face to %d. Swap two corners.",
		pair.Names[0], pair.Sums[0], pair.Names[1], pair.Sums[1])
}
