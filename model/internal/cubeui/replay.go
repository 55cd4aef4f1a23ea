package cubeui

import (
	"slices"

	"boardwalk/model/internal/screen"
	"boardwalk/solver/cube"
	"boardwalk/views"
)

// turningReplay is a replay that also names its turns.
type turningReplay struct {
	screen.Replay[cube.Corners]
	turns []cube.Turn
}

// beginTurning starts from the first of the class, which itself goes once round.
func (r *turningReplay) beginTurning(first, goal cube.Corners, of screen.ListPosition) {
	r.turns, _ = first.TurnsTo(goal)
	if len(r.turns) == 0 {
		r.turns = slices.Repeat([]cube.Turn{cube.TurnRight}, 4)
	}
	states := []cube.Corners{first}
	for made, turn := range r.turns {
		states = append(states, states[made].Turned(turn))
	}
	r.Begin(states, of)
}

func (r *turningReplay) Scene() *views.CubeReplay {
	if !r.Playing() {
		return nil
	}
	return &views.CubeReplay{Corners: *r.Shown(), Turns: r.turns, Made: int(r.Player.Shown), Motion: r.Motion()}
}
