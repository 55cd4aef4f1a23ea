package model

import (
	"slices"

	"boardwalk/model/internal/player"
	"boardwalk/solver/cube"
	"boardwalk/views"
)

// cubeReplay plays the mirror and the turns that make an arrangement from the first of its class.
type cubeReplay struct {
	player *player.Player
	first  cube.Corners
	turns  []cube.Turn // nil unless it is playing
	of     demand      // the arrangement that it began at
}

// begin starts from the first of the class, which itself goes once round.
func (r *cubeReplay) begin(first, goal cube.Corners, of demand) {
	r.first = first
	r.of = of
	r.turns, _ = first.TurnsTo(goal)
	if len(r.turns) == 0 {
		r.turns = slices.Repeat([]cube.Turn{cube.TurnRight}, 4)
	}
	r.player.Speed = -1
	r.player.MotionTime = player.TurnTime
	r.player.Bound(int64(len(r.turns))+1, false) // one beyond the last turn, which then has its time on show
	r.player.Jump(0)
	r.player.Arrive()
	r.player.Play()
}

// sync ends the replay when it is over, or the viewer has moved on.
func (r *cubeReplay) sync(now demand) {
	if r.playing() && (r.of != now || r.player.At == r.player.Last) {
		r.end()
	}
	r.player.Arrive()
}

func (r *cubeReplay) playing() bool { return r.turns != nil }

func (r *cubeReplay) end() {
	r.turns = nil
	r.player.Halt()
}

func (r *cubeReplay) after(turns int64) (cube.Corners, bool) {
	corners := r.first
	for _, turn := range r.turns[:turns] {
		corners = corners.Turned(turn)
	}
	return corners, true
}

func (r *cubeReplay) scene() *views.CubeReplay {
	if !r.playing() {
		return nil
	}
	now, _ := r.after(r.player.Shown)
	return &views.CubeReplay{
		Corners: now, Turns: r.turns, Made: int(r.player.Shown), Motion: player.Motion(r.player, r.after),
	}
}
