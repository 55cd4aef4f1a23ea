package walkview

import (
	"boardwalk/views/internal/diagram"
	"boardwalk/views/internal/role"
	"boardwalk/views/internal/vector"
)

// FaceStyle is the style of a letter's tile or a cube's corner, by its colour on the screen:
// heavy while it is in play, dashed if its swap is skipped, and shaded once it is settled.
func FaceStyle(color role.Role) vector.Style {
	switch color {
	case role.Gold:
		return diagram.Filled(diagram.Heavy, diagram.Amber)
	case role.Rose:
		return vector.Style{Fill: vector.White, Stroke: diagram.Red, Width: 2, Dashed: true}
	case role.HomeTile:
		return diagram.Filled(diagram.Outline, diagram.Pale)
	}
	return diagram.Filled(diagram.Outline, vector.White)
}

// Key explains, under a picture of a swap walk, the faces that its places have.
func Key(picture vector.Drawing, places int, color func(place int) role.Role) vector.Drawing {
	meanings := []struct {
		color role.Role
		words string
	}{{role.HomeTile, "settled"}, {role.Gold, "in this swap"}, {role.Rose, "equal, so not swapped"}}
	var entries []vector.Drawing
	for _, meaning := range meanings {
		for place := range places {
			if color(place) == meaning.color {
				entries = append(entries, diagram.KeyEntry(diagram.Swatch(FaceStyle(meaning.color)), meaning.words))
				break
			}
		}
	}
	return diagram.WithKey(picture, entries...)
}
