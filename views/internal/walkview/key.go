package walkview

import (
	"boardwalk/views/internal/diagram"
	"boardwalk/views/internal/role"
	"boardwalk/views/internal/vector"
)

// FaceStyle is the style of a letter's tile or a cube's corner, by its role:
// heavy while it is in play, dashed if its swap is skipped, and shaded once it is settled.
func FaceStyle(color role.Role) vector.Style {
	switch color {
	case role.Current:
		return diagram.Filled(diagram.Heavy, role.Current)
	case role.Conflict:
		return vector.Style{Fill: role.Paper, Stroke: role.Conflict, Width: 2, Dashed: true}
	case role.Settled:
		return diagram.Filled(diagram.Outline, role.Settled)
	}
	return diagram.Filled(diagram.Outline, role.Tile)
}

// Key explains, under a picture of a swap walk, the faces that its places have.
func Key(picture vector.Drawing, places int, color func(place int) role.Role) vector.Drawing {
	meanings := []struct {
		color role.Role
		words string
	}{{role.Settled, "settled"}, {role.Current, "in this swap"}, {role.Conflict, "equal, so not swapped"}}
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
