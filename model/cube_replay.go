package model

import (
	"slices"

	"boardwalk/solver/cube"
	"boardwalk/views"
)

// cubeReplay is a replay that also names its turns.
type cubeReplay struct {
	replay[cube.Corners]
	turns []cube.Turn
}

// beginTurning starts from the first of the class, which itself goes once round.
func (r *cubeReplay) beginTurning(first, goal cube.Corners, of listPosition) {
	r.turns, _ = first.TurnsTo(goal)
	if len(r.turns) == 0 {
		r.turns = slices.Repeat([]cube.Turn{cube.TurnRight}, 4)
	}
	states := []cube.Corners{first}
	for made, turn := range r.turns {
		states = append(states, states[made].Turned(turn))
	}
	r.begin(states, of)
}

func (r *cubeReplay) scene() *views.CubeReplay {
	if !r.playing() {
		return nil
	}
	return &views.CubeReplay{Corners: *r.shown(), Turns: r.turns, Made: int(r.player.Shown), Motion: r.motion()}
}
