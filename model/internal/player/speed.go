package player

import (
	"fmt"
	"math"
)

// Speed is how fast a player plays, in notches above or below the usual speed.
type Speed int

// stepsPerSecond has each speed, the slowest first. The last is as fast as the sequence comes.
var stepsPerSecond = [...]float64{0.5, 1, 2, 4, 10, 30, 300, 3000, 30000, math.Inf(1)}

const (
	slowest   Speed = -2
	fullSpeed       = slowest + Speed(len(stepsPerSecond)-1)
)

// Speeds is the table of them.
func Speeds() (speeds []Speed) {
	for speed := slowest; speed <= fullSpeed; speed++ {
		speeds = append(speeds, speed)
	}
	return speeds
}

func (s Speed) perSecond() float64 { return stepsPerSecond[s-slowest] }

func (s Speed) String() string {
	if s == fullSpeed {
		return "full"
	}
	return fmt.Sprint(s.perSecond())
}

func (s Speed) label() string {
	if s == fullSpeed {
		return s.String()
	}
	return s.String() + "/s"
}

// SetSpeed takes the user's choice.
func (p *Player) SetSpeed(speed Speed) {
	p.Speed = speed
	p.chosen = true
}

// ChosenSpeed is nil unless the user has left the speed that suits the sequence.
func (p *Player) ChosenSpeed() *Speed {
	if p.Speed == p.usual {
		return nil
	}
	return new(p.Speed)
}

// SuitSpeedTo speeds a long sequence up, so that a class can watch all of it, unless the user has chosen a speed.
func (p *Player) SuitSpeedTo(length int64) {
	const longestWatch = 70 // seconds
	p.usual = 0
	for p.usual < fullSpeed-1 && float64(length) > longestWatch*p.usual.perSecond() {
		p.usual++
	}
	if !p.chosen {
		p.Speed = p.usual
	}
}
