package cubeview

import (
	"slices"

	"boardwalk/solver/cube"
	"boardwalk/solver/text"
	"boardwalk/views/internal/canvas"
	"boardwalk/views/internal/picture"
	"boardwalk/views/internal/role"
	"boardwalk/views/internal/scene"
	"boardwalk/views/internal/widget"
)

// Play is the Cube screen in Play mode.
type Play struct {
	Corners      cube.Corners
	Cursor, Held int // Held is -1 for none
	Swaps        int
	Way          []cube.Corners // to the nearest balanced cube
	Known        bool           // Way has been looked for
	Hinting      bool
	Motion       *scene.Motion[cube.Corners]
}

// hinted lists the two corners that the hint would swap.
func (c Play) hinted() (corners []int) {
	for corner := range c.Corners {
		if c.Hinting && len(c.Way) > 0 && c.Way[0][corner] != c.Corners[corner] {
			corners = append(corners, corner)
		}
	}
	return corners
}

func (c Play) picture() Cube {
	hinted := c.hinted()
	color := func(corner int) role.Role {
		switch {
		case corner == c.Held:
			return role.Current
		case corner == c.Cursor:
			return role.Cursor
		case c.Corners.Balanced(), slices.Contains(hinted, corner):
			return role.Settled
		}
		return role.Tile
	}
	drawn := Cube{Corners: c.Corners, Role: color, Cursor: c.Cursor, Summed: unbalancedPair(c.Corners)}
	if m := c.Motion; m != nil {
		drawn.Passing = picture.Pass(m.From[:], c.Corners[:], m.Progress)
	}
	return drawn
}

func (c Play) Panes(view scene.View) []scene.Pane {
	return scene.BoardAndCounts(view, func(a canvas.Area) { projectCube(a, c.picture()) }, c.Headline())
}

func (c Play) Draw(a canvas.Area) {
	rules := scene.Say("Swap the numbers on two corners at a time, until opposite faces have equal sums.\n\n" +
		"The two shaded faces are the first pair whose sums differ.")
	picture := c.picture()
	left, side := besideCube(a, picture)
	picture.Draw(left)
	stats := c.Headline()
	gameRows := scene.GameHeight(stats, rules, side.W)
	sums, game := side.SplitTop(max(side.H-gameRows, picture.SumsHeight(side.W)))
	picture.DrawSums(sums)
	scene.DrawGame(game, stats, rules, 0)
}

func (c Play) Headline() []widget.Stat {
	left := widget.KeyStat("Fewest still needed", text.Number(len(c.Way)))
	if !c.Known {
		left.Value = "…"
	} else if len(c.Way) == 0 && !c.Corners.Balanced() {
		left.Value = "no way"
	}
	return []widget.Stat{widget.CountStat("Swaps made", c.Swaps), left}
}

func (c Play) Sentence() scene.Sentence {
	pair, unbalanced := c.Corners.Unbalanced()
	switch hinted := c.hinted(); {
	case hinted != nil:
		return scene.Say("Hint: swap corners a%d and a%d.", hinted[0], hinted[1])
	case c.Held >= 0:
		return scene.Say("You hold the %d on corner a%d. Pick the corner to swap it with.", c.Corners[c.Held], c.Held)
	case !unbalanced:
		return scene.SaySolved("Every face sums to %d, after %s.", c.Corners.Total()/2, text.Count(c.Swaps, "swap"))
	case c.Known && len(c.Way) == 0:
		return scene.SayNoSolution(": no order of these numbers balances the cube.")
	}
	return scene.Say("The %s face sums to %d, but the %s face to %d. Swap two corners.",
		pair.Names[0], pair.Sums[0], pair.Names[1], pair.Sums[1])
}
