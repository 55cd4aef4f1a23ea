// Package player is the one way through a sequence: solutions, moves or steps.
package player

import (
	"cmp"
	"math"
	"time"

	"boardwalk/model/internal/runner"
	"boardwalk/solver/search"
	"boardwalk/solver/text"
	"boardwalk/views"
)

// Player is a position in a sequence, which it can also play through.
type Player struct {
	Noun        string
	Tally       string // labels the position in place of Noun, where it is a count and not a number
	First, Last int64  // Last is the furthest position known to exist
	Open        bool   // more may follow it
	Endless     bool   // and "end" should not wait for them
	Listed      bool   // up and down move in it too
	Steered     bool   // the screen moves it, so its own keys are off
	At          int64  // the position asked for
	Shown       int64  // the one on the screen, which trails it during a seek
	Speed       Speed
	MotionTime  time.Duration
	usual       Speed // for this sequence
	chosen      bool  // Speed is the user's choice

	scope    runner.Scope
	animator *Animator // nil where motion is off
	playing  bool
	stepping bool // At was reached by a step, not by a jump or fast playback
	timer    runner.Job
}

// New returns a player at the first position of a sequence that has no other yet.
func New(scope runner.Scope, noun string, first int64) *Player {
	animator, _ := scope.Context().Value(animatorKey{}).(*Animator)
	return &Player{
		Noun: noun, First: first, Last: first, At: first, Shown: first, MotionTime: StepTime,
		scope: scope, animator: animator,
	}
}

// Sequence lets a screen that embeds a player hand it out.
func (p *Player) Sequence() *Player { return p }

// Bound tells the player how far its sequence is known to go.
func (p *Player) Bound(last int64, open bool) {
	p.Last = max(p.First, last)
	p.Open = open
	p.GoTo(p.At)
}

// Arrive tells the player that the screen shows as much of the sequence as exists.
func (p *Player) Arrive() { p.show(min(p.At, p.Last)) }

// GoTo asks for a position, or the nearest that exists.
func (p *Player) GoTo(position int64) {
	p.At = max(p.First, position)
	if !p.Open {
		p.At = min(p.At, p.Last)
	}
}

// Seeking reports whether the screen has yet to reach the position asked for.
func (p *Player) Seeking() bool { return p.At != p.Shown }

// Playing reports whether the player moves on by itself.
func (p *Player) Playing() bool { return p.playing }

// AtEnd reports whether the screen shows the last position.
func (p *Player) AtEnd() bool { return !p.Open && p.Shown == p.Last }

// Usable reports whether there is anywhere to go.
func (p *Player) Usable() bool { return p.Open || p.Last > p.First }

// Jump pauses and goes to a position.
func (p *Player) Jump(position int64) {
	p.Pause()
	p.GoTo(position)
}

// Move pauses and goes so many positions forward or back.
func (p *Player) Move(by int64) {
	p.Pause()
	if p.At == search.End && p.Open {
		p.At = p.Shown
	}
	p.advance(by)
	p.stepping = by == 1 || by == -1
}

func (p *Player) advance(by int64) { p.GoTo(p.At + min(by, search.End-p.At)) }

// Pause stops playing.
func (p *Player) Pause() {
	if p.playing && p.Seeking() {
		p.At = p.Shown
	}
	p.playing = false
	p.stepping = false
	p.timer.Drop()
}

// Halt pauses, and gives up a seek where it stands.
func (p *Player) Halt() {
	p.Pause()
	p.At = p.Shown
}

// Play moves on by itself, from the start if it stands at the end.
func (p *Player) Play() {
	if p.AtEnd() {
		p.Jump(p.First)
	}
	p.playing = true
	p.scheduleTick()
}

func (p *Player) tickInterval() time.Duration {
	return max(search.ReportEvery, time.Duration(float64(time.Second)/p.Speed.perSecond()))
}

func (p *Player) scheduleTick() { runner.After(p.scope, &p.timer, p.tickInterval(), p.tick) }

func (p *Player) tick() {
	p.stepping = p.tickInterval() > p.MotionTime
	switch {
	case p.Speed == fullSpeed:
		p.GoTo(search.End)
	case !p.Seeking():
		p.advance(int64(math.Round(p.Speed.perSecond() * p.tickInterval().Seconds())))
	}
	p.playing = p.Open || p.At < p.Last
	if p.playing {
		p.scheduleTick()
	}
}

func (p *Player) changeSpeed(by Speed) {
	p.SetSpeed(max(slowest, min(p.Speed+by, fullSpeed)))
	if p.playing {
		p.Pause()
		p.Play()
	}
}

// Scrubber is what the page draws, or nil if there is nowhere to go.
func (p *Player) Scrubber() *views.Scrubber {
	if !p.Usable() {
		return nil
	}
	state := "paused, " + p.Speed.label()
	switch {
	case p.playing:
		state = "playing " + p.Speed.label()
	case p.At == search.End && p.Seeking():
		state = "to the end"
	case distance(p.At, p.Shown) > search.Margin:
		state = "to " + text.Number(p.At)
	}
	noun := cmp.Or(p.Tally, p.Noun)
	return &views.Scrubber{Noun: noun, At: p.Shown, First: p.First, Last: p.Last, Open: p.Open, State: state}
}

func distance(a, b int64) int64 { return max(a-b, b-a) }
