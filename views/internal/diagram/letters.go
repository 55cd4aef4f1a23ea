package diagram

import (
	"strconv"

	"boardwalk/views/internal/canvas"
	"boardwalk/views/internal/figure"
	"boardwalk/views/internal/vector"
)

// face is the style of a letter's tile or a cube's corner, by its colour on the screen:
// heavy while it is in play, dashed if its swap is skipped, and shaded once it is settled.
func face(color canvas.Color) vector.Style {
	switch color {
	case canvas.Gold:
		return filled(heavy, amber)
	case canvas.Rose:
		return vector.Style{Fill: vector.White, Stroke: red, Width: 2, Dashed: true}
	case canvas.HomeTile:
		return filled(outline, pale)
	}
	return filled(outline, vector.White)
}

// WalkKey explains, under a picture of a swap walk, the faces that its places have.
func WalkKey(picture vector.Drawing, places int, color func(place int) canvas.Color) vector.Drawing {
	meanings := []struct {
		color canvas.Color
		words string
	}{{canvas.HomeTile, "settled"}, {canvas.Gold, "in this swap"}, {canvas.Rose, "equal, so not swapped"}}
	var entries []vector.Drawing
	for _, meaning := range meanings {
		for place := range places {
			if color(place) == meaning.color {
				entries = append(entries, keyEntry(swatch(face(meaning.color)), meaning.words))
				break
			}
		}
	}
	return withKey(picture, entries...)
}

// Letters draws a text as tiles, each over the number of its place.
func Letters(l figure.Letters) vector.Drawing {
	const side, mostAcross = 32, 12
	tiles := make([]vector.Drawing, len(l.Items.Order))
	for place := range tiles {
		name := figure.Visible(l.Items.Name(place))
		tile := vector.Drawing{W: side, H: side}
		center := pt(side/2, side/2)
		tile.Add(square(center, side, face(l.Color(place))))
		tile.Add(write(center, vector.Middle, name, sized(Plain, 19).Fitting(name, side-6)))
		tiles[place] = vector.Column(3, tile, vector.Label(strconv.Itoa(place), Small))
	}
	return vector.Grid(mostAcross, 6, tiles...)
}
