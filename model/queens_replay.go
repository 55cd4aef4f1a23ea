package model

import "boardwalk/solver/queens"

// replay plays the mirror and the turns that make a solution from its class's unique one.
type replay struct {
	player *player
	images []queens.Symmetry // nil unless it is playing
	of     demand            // the solution that it began at
}

// begin starts from the unique solution, which itself goes through all eight symmetries.
func (r *replay) begin(label queens.Symmetry, of demand) {
	r.images, r.of = []queens.Symmetry{queens.Identity}, of
	for s := queens.Identity + 1; s < queens.Symmetries; s++ {
		if label == queens.Identity || s <= label && s.Mirrored() == label.Mirrored() {
			r.images = append(r.images, s)
		}
	}
	r.player.at, r.player.shown, r.player.speed = 0, 0, 1
	r.player.bound(int64(len(r.images)), false) // one beyond the last image, which then has its turn on show
	r.player.play()
}

// sync ends the replay when it is over, or the viewer has moved on.
func (r *replay) sync(now demand) {
	if r.player.arrive(); r.of != now || r.player.atEnd() {
		r.end()
	}
}

func (r *replay) end() {
	r.images = nil
	r.player.pause()
}

func (r *replay) image() *queens.Symmetry {
	if r.images == nil {
		return nil
	}
	return &r.images[r.player.shown]
}
