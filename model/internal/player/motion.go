package player

import (
	"context"
	"time"

	"boardwalk/model/internal/runner"
	"boardwalk/views"
)

// How long a motion lasts.
const (
	StepTime = 200 * time.Millisecond
	TurnTime = 600 * time.Millisecond // of a whole board or cube
)

const (
	frameTime = time.Second / 50
	// repeatTime is less than lies between two presses of a key, and more than between two repeats of a held one.
	repeatTime = 90 * time.Millisecond
)

// Animator times the one motion that an app has under way. A player is already at its new
// position when a motion begins, so nothing but the picture depends on it.
type Animator struct {
	moving   *Player // nil at rest
	from     int64
	began    time.Time
	progress float64
	timer    runner.Job
}

type animatorKey struct{}

// WithAnimator gives motion to the players whose scopes come from the context. Others have none.
func WithAnimator(ctx context.Context, a *Animator) context.Context {
	return context.WithValue(ctx, animatorKey{}, a)
}

// Moving reports whether a motion is under way.
func (a *Animator) Moving() bool { return a.moving != nil }

// Finish ends the motion at once.
func (a *Animator) Finish() {
	a.moving = nil
	a.timer.Drop()
}

func (a *Animator) begin(p *Player, from int64) {
	keyIsHeld := time.Since(a.began) < repeatTime
	a.began = time.Now()
	if !keyIsHeld {
		a.moving = p
		a.from = from
		a.advance()
	}
}

// advance takes the progress from the clock, so a slow terminal gets fewer frames in the same time.
func (a *Animator) advance() {
	share := time.Since(a.began).Seconds() / a.moving.MotionTime.Seconds()
	if share >= 1 {
		a.Finish()
		return
	}
	a.progress = ease(share)
	runner.After(a.moving.scope, &a.timer, frameTime, a.advance)
}

// ease starts and ends gently.
func ease(share float64) float64 { return share * share * (3 - 2*share) }

// show puts a position on the screen, with a motion if a single step leads there.
// Only the screen in front is synced, so a hidden one starts none.
func (p *Player) show(position int64) {
	from := p.Shown
	p.Shown = position
	if position == from {
		return
	}
	p.endMotion()
	if p.animator != nil && p.stepping && distance(from, position) == 1 {
		p.animator.begin(p, from)
	}
}

func (p *Player) moving() bool { return p.animator != nil && p.animator.moving == p }

func (p *Player) endMotion() {
	if p.moving() {
		p.animator.Finish()
	}
}

// Motion is what a scene needs to draw the player's motion, or nil at rest. It asks stateAt for the old state.
func Motion[State any](p *Player, stateAt func(position int64) (State, bool)) *views.Motion[State] {
	if !p.moving() {
		return nil
	}
	a := p.animator
	from, known := stateAt(a.from)
	if !known {
		return nil
	}
	return &views.Motion[State]{From: from, Progress: a.progress, Backward: a.from > p.Shown}
}
