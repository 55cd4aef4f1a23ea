package views

import (
	"boardwalk/solver/cube"
	"boardwalk/solver/search"
	"boardwalk/views/internal/canvas"
	"boardwalk/views/internal/figure"
)

// CubeReplay is the first arrangement of a class on its way to becoming another.
type CubeReplay struct {
	Turns   []cube.Turn
	Made    int          // how many of them
	Corners cube.Corners // after those
	Motion  *Motion[cube.Corners]
}

// picture marks the corner that began as a0, so that the eye can follow it.
func (r CubeReplay) picture() figure.Cube {
	marked := 0
	for _, turn := range r.Turns[:r.Made] {
		marked = turn.Of(marked)
	}
	color := func(corner int) canvas.Color {
		if corner == marked {
			return canvas.Gold
		}
		return canvas.LightSquare
	}
	picture := figure.Cube{Corners: r.Corners, Color: color, Cursor: -1}
	if r.Motion != nil && r.Made > 0 {
		picture.Turning = figure.Turning{Turn: r.Turns[r.Made-1], Share: r.Motion.Progress}
	}
	return picture
}

var cubeTurnNames = map[cube.Turn]string{
	cube.Mirror:            "Mirror it, left for right",
	cube.TurnRight:         "Turn the front to the right",
	cube.TurnLeft:          "Turn the front to the left",
	cube.TurnUp:            "Turn the front to the top",
	cube.TurnDown:          "Turn the front to the bottom",
	cube.TurnClockwise:     "Turn it clockwise",
	cube.TurnAnticlockwise: "Turn it anticlockwise",
}

// sentence tells of the latest turn toward the arrangement that has a number in the list.
func (r CubeReplay) sentence(number int64, class int) sentence {
	if r.Made == 0 {
		return say("Start from the first arrangement of class #%d.", class)
	}
	turn := cubeTurnNames[r.Turns[r.Made-1]]
	if r.Made < len(r.Turns) {
		return say("%s. It is still class #%d.", turn, class).stress(search.Neutral, turn)
	}
	return say("%s, and it is arrangement %d.", turn, number).stress(search.Neutral, turn)
}
