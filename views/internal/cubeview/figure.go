package cubeview

import (
	"fmt"
	"slices"

	"boardwalk/solver/text"
	"boardwalk/views/internal/diagram"
	"boardwalk/views/internal/role"
	"boardwalk/views/internal/scene"
	"boardwalk/views/internal/vector"
	"boardwalk/views/internal/walkview"
)

func (c Solve) Figure() vector.Drawing {
	picture := Cube{Corners: c.Numbers, Role: func(int) role.Role { return role.Tile }}
	now, found := scene.CurrentItem(c.listing())
	switch {
	case c.Searching:
		return cubeFigure(picture)
	case !found:
		return diagram.Captioned(cubeFigure(picture), "No arrangement balances the cube", c.Found.WhyNone())
	}
	picture.Corners = now.Corners
	picture.Summed = new(now.Corners.Pairs()[c.Pair])
	name := "Arrangement"
	if c.UniqueOnly {
		name = "Unique arrangement"
	}
	title := fmt.Sprintf("%s %s of %s", name, text.Number(c.At), text.Number(c.listing().Len))
	return diagram.Captioned(cubeFigure(picture), title)
}

func (c cubeTrace) Figure() vector.Drawing {
	colors := walkview.Roles(c.State.Snapshot)
	picture := cubeFigure(Cube{Corners: c.State.Corners, Role: colors})
	return c.Captioned(walkview.Key(picture, len(c.State.Corners), colors))
}

func (c cubeTrace) PaneFigure(name scene.PaneName) (string, vector.Drawing) {
	if name == scene.Stack {
		return walkview.StackFigure(c.State.Snapshot)
	}
	return c.TraceScene.PaneFigure(name)
}

func (c Play) Figure() vector.Drawing {
	hinted := c.hinted()
	picture := cubeFigure(Cube{Corners: c.Corners, Role: func(corner int) role.Role {
		if corner == c.Held || slices.Contains(hinted, corner) {
			return role.Current
		}
		return role.Tile
	}})
	switch {
	case hinted != nil:
		return diagram.Captioned(picture, fmt.Sprintf("Hint: swap corners a%d and a%d", hinted[0], hinted[1]))
	case c.Swaps > 0:
		return diagram.Captioned(picture, "After "+text.Count(c.Swaps, "swap"))
	}
	return picture
}
