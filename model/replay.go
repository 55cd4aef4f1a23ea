package model

import (
	"boardwalk/model/internal/player"
	"boardwalk/views"
)

// replay plays the mirror and the turns that make a solution from the first of its class.
type replay[State any] struct {
	player *player.Player
	states []State      // nil unless it is playing
	of     listPosition // the solution that it began at
}

func (r *replay[State]) begin(states []State, of listPosition) {
	r.states = states
	r.of = of
	r.player.Speed = -1
	r.player.MotionTime = player.TurnTime
	r.player.Bound(int64(len(states)), false) // one beyond the last state, which then has its time on show
	r.player.Jump(0)
	r.player.Arrive()
	r.player.Play()
}

// sync ends the replay when it is over, or the viewer has moved on.
func (r *replay[State]) sync(now listPosition) {
	if r.playing() && (r.of != now || r.player.At == r.player.Last) {
		r.end()
	}
	r.player.Arrive()
}

func (r *replay[State]) playing() bool { return r.states != nil }

func (r *replay[State]) end() {
	r.states = nil
	r.player.Halt()
}

// shown is the state on the screen, or nil unless it is playing.
func (r *replay[State]) shown() *State {
	if !r.playing() {
		return nil
	}
	return &r.states[r.player.Shown]
}

func (r *replay[State]) motion() *views.Motion[State] {
	if !r.playing() {
		return nil
	}
	return player.Motion(r.player, func(step int64) (State, bool) { return r.states[step], true })
}
