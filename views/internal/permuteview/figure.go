package permuteview

import (
	"fmt"
	"strconv"

	"boardwalk/solver/text"
	"boardwalk/views/internal/diagram"
	"boardwalk/views/internal/scene"
	"boardwalk/views/internal/vector"
	"boardwalk/views/internal/walkview"
)

// lettersFigure draws a text as tiles, each over the number of its place.
func lettersFigure(l Letters) vector.Drawing {
	const side, mostAcross = 32, 12
	tiles := make([]vector.Drawing, len(l.Items.Order))
	for place := range tiles {
		name := walkview.Visible(l.Items.Name(place))
		tile := vector.Drawing{W: side, H: side}
		center := diagram.Pt(side/2, side/2)
		tile.Add(diagram.Square(center, side, walkview.FaceStyle(l.Role(place))))
		tile.Add(diagram.Write(center, vector.Middle, name, diagram.Sized(diagram.Plain, 19).Fitting(name, side-6)))
		tiles[place] = vector.Column(3, tile.Described(name), vector.Label(strconv.Itoa(place), diagram.Small))
	}
	return vector.Grid(mostAcross, 6, tiles...)
}

func (p Solve) Figure() vector.Drawing {
	title := fmt.Sprintf("Permutation %s of %s", text.Number(p.List.Current), approximate(p.Items.Count(), 26))
	if p.List.Current == 1 {
		return diagram.Captioned(lettersFigure(p.letters()), title)
	}
	return diagram.Captioned(lettersFigure(p.letters()), title, "Heavy tiles differ from the one before.")
}

func (p permuteTrace) Figure() vector.Drawing {
	colors := walkview.Roles(p.State)
	letters := lettersFigure(Letters{Items: p.State.Items, Role: colors})
	return p.Captioned(walkview.Key(letters, len(p.State.Order), colors))
}

func (p permuteTrace) PaneFigure(name scene.PaneName) (string, vector.Drawing) {
	if name == scene.Stack {
		return walkview.StackFigure(p.State)
	}
	return p.TraceScene.PaneFigure(name)
}
