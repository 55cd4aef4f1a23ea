package views

import (
	"fmt"
	"slices"

	"boardwalk/solver/permute"
	"boardwalk/solver/text"
	"boardwalk/views/internal/canvas"
	"boardwalk/views/internal/diagram"
	"boardwalk/views/internal/figure"
	"boardwalk/views/internal/vector"
)

// This file holds the figures of the two puzzles that the swap walk solves.

func walkColors(s permute.Snapshot) func(place int) canvas.Color {
	return func(place int) canvas.Color { return figure.WalkColor(s, place) }
}

func (p PermuteSolve) figure() vector.Drawing {
	title := fmt.Sprintf("Permutation %s of %s", text.Number(p.List.Current), approximate(p.Items.Count(), 26))
	if p.List.Current == 1 {
		return diagram.Captioned(diagram.Letters(p.letters()), title)
	}
	return diagram.Captioned(diagram.Letters(p.letters()), title, "Heavy tiles differ from the one before.")
}

func (p permuteTrace) figure() vector.Drawing {
	colors := walkColors(p.State)
	letters := diagram.Letters(figure.Letters{Items: p.State.Items, Color: colors})
	return p.captioned(diagram.WalkKey(letters, len(p.State.Order), colors))
}

func (c CubeSolve) figure() vector.Drawing {
	picture := figure.Cube{Corners: c.Numbers, Color: func(int) canvas.Color { return canvas.LightSquare }}
	now, found := c.listing().current()
	switch {
	case c.Searching:
		return diagram.Cube(picture)
	case !found:
		return diagram.Captioned(diagram.Cube(picture), "No arrangement balances the cube", c.Found.WhyNone())
	}
	picture.Corners = now.Corners
	picture.Summed = new(now.Corners.Pairs()[c.Pair])
	name := "Arrangement"
	if c.UniqueOnly {
		name = "Unique arrangement"
	}
	title := fmt.Sprintf("%s %s of %s", name, text.Number(c.At), text.Number(c.listing().Len))
	return diagram.Captioned(diagram.Cube(picture), title)
}

func (c cubeTrace) figure() vector.Drawing {
	colors := walkColors(c.State.Snapshot)
	picture := diagram.Cube(figure.Cube{Corners: c.State.Corners, Color: colors})
	return c.captioned(diagram.WalkKey(picture, len(c.State.Corners), colors))
}

func (c CubePlay) figure() vector.Drawing {
	hinted := c.hinted()
	picture := diagram.Cube(figure.Cube{Corners: c.Corners, Color: func(corner int) canvas.Color {
		if corner == c.Held || slices.Contains(hinted, corner) {
			return canvas.Gold
		}
		return canvas.LightSquare
	}})
	switch {
	case hinted != nil:
		return diagram.Captioned(picture, fmt.Sprintf("Hint: swap corners a%d and a%d", hinted[0], hinted[1]))
	case c.Swaps > 0:
		return diagram.Captioned(picture, "After "+text.Count(c.Swaps, "swap"))
	}
	return picture
}
