package screen

import (
	"boardwalk/model/internal/action"
	"boardwalk/model/internal/player"
	"boardwalk/views"
)

// Replay plays the mirror and the turns that make a solution from the first of its class.
type Replay[State any] struct {
	Player *player.Player
	states []State      // nil unless it is playing
	of     ListPosition // the solution that it began at
}

// Begin plays the states, from the first.
func (r *Replay[State]) Begin(states []State, of ListPosition) {
	r.states = states
	r.of = of
	r.Player.Speed = -1
	r.Player.MotionTime = player.TurnTime
	r.Player.Bound(int64(len(states)), false) // one beyond the last state, which then has its time on show
	r.Player.Jump(0)
	r.Player.Arrive()
	r.Player.Play()
}

// Sync ends the replay when it is over, or the viewer has moved on.
func (r *Replay[State]) Sync(now ListPosition) {
	if r.Playing() && (r.of != now || r.Player.At == r.Player.Last) {
		r.End()
	}
	r.Player.Arrive()
}

// Playing reports whether the replay is on the screen.
func (r *Replay[State]) Playing() bool { return r.states != nil }

// End takes the replay off the screen.
func (r *Replay[State]) End() {
	r.states = nil
	r.Player.Halt()
}

// Shown is the state on the screen, or nil unless it is playing.
func (r *Replay[State]) Shown() *State {
	if !r.Playing() {
		return nil
	}
	return &r.states[r.Player.Shown]
}

// Motion is the way from the state before, or nil at rest.
func (r *Replay[State]) Motion() *views.Motion[State] {
	if !r.Playing() {
		return nil
	}
	return player.Motion(r.Player, func(step int64) (State, bool) { return r.states[step], true })
}

// ListPosition is how far the viewer has come, in all the solutions or the unique ones.
type ListPosition struct {
	At     int64
	Unique bool
}

// FilterKeys switch a list between all its items and the unique ones.
func FilterKeys(items string, unique bool, filter func(unique bool)) []action.Action {
	return []action.Action{
		action.On("u", "unique", "unique "+items+" only", func() { filter(true) }).When(!unique),
		action.On("d", "all", "display all "+items, func() { filter(false) }).When(unique),
	}
}
