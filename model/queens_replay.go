package model

import (
	"boardwalk/model/internal/player"
	"boardwalk/solver/queens"
	"boardwalk/views"
)

// replay plays the mirror and the turns that make a solution from its class's unique one.
type replay struct {
	player *player.Player
	images []queens.Symmetry // nil unless it is playing
	of     demand            // the solution that it began at
}

// begin starts from the unique solution, which itself goes through all eight symmetries.
func (r *replay) begin(label queens.Symmetry, of demand) {
	r.of = of
	r.images = []queens.Symmetry{queens.Identity}
	for s := queens.Identity + 1; s < queens.Symmetries; s++ {
		if label == queens.Identity || s <= label && s.Mirrored() == label.Mirrored() {
			r.images = append(r.images, s)
		}
	}
	r.player.Speed = -1
	r.player.MotionTime = player.TurnTime
	r.player.Bound(int64(len(r.images)), false) // one beyond the last image, which then has its turn on show
	r.player.Jump(0)
	r.player.Arrive()
	r.player.Play()
}

// sync ends the replay when it is over, or the viewer has moved on.
func (r *replay) sync(now demand) {
	r.player.Arrive()
	if r.of != now || r.player.AtEnd() {
		r.end()
	}
}

func (r *replay) playing() bool { return r.images != nil }

func (r *replay) end() {
	r.images = nil
	r.player.Pause()
}

func (r *replay) motion() *views.Motion[queens.Symmetry] {
	if !r.playing() {
		return nil
	}
	return player.Motion(r.player, func(step int64) (queens.Symmetry, bool) { return r.images[step], true })
}

func (r *replay) image() *queens.Symmetry {
	if !r.playing() {
		return nil
	}
	return &r.images[r.player.Shown]
}
