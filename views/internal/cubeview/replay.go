package cubeview

import (
	"boardwalk/solver/cube"
	"boardwalk/solver/search"
	"boardwalk/views/internal/role"
	"boardwalk/views/internal/scene"
)

// Replay is the first arrangement of a class on its way to becoming another.
type Replay struct {
	Turns   []cube.Turn
	Made    int          // how many of them
	Corners cube.Corners // after those
	Motion  *scene.Motion[cube.Corners]
}

// picture marks the corner that began as a0, so that the eye can follow it.
func (r Replay) picture() Cube {
	marked := 0
	for _, turn := range r.Turns[:r.Made] {
		marked = turn.Of(marked)
	}
	color := func(corner int) role.Role {
		if corner == marked {
			return role.Current
		}
		return role.Tile
	}
	picture := Cube{Corners: r.Corners, Role: color, Cursor: -1}
	if r.Motion != nil && r.Made > 0 {
		picture.Turning = Turning{Turn: r.Turns[r.Made-1], Share: r.Motion.Progress}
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
func (r Replay) sentence(number int64, class int) scene.Sentence {
	if r.Made == 0 {
		return scene.Say("Start from the first arrangement of class #%d.", class)
	}
	turn := cubeTurnNames[r.Turns[r.Made-1]]
	if r.Made < len(r.Turns) {
		return scene.Say("%s. It is still class #%d.", turn, class).Stress(search.Neutral, turn)
	}
	return scene.Say("%s, and it is arrangement %d.", turn, number).Stress(search.Neutral, turn)
}
