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
