package cube

import "slices"

// Turn is one move of the whole cube. Every symmetry is a mirror, or none, and then a few quarter turns.
type Turn int

// The turns. Each quarter turn is named for the way that the front face goes.
const (
	Mirror Turn = iota + 1 // left and right change places
	TurnRight
	TurnLeft
	TurnUp
	TurnDown
	TurnClockwise
	TurnAnticlockwise
)

// Of returns the corner to which the turn takes a corner.
func (t Turn) Of(corner int) int {
	right := corner & 1
	bottom := corner >> 1 & 1
	back := corner >> 2 & 1
	switch t {
	case Mirror:
		right = 1 - right
	case TurnRight:
		right, back = 1-back, right
	case TurnLeft:
		right, back = back, 1-right
	case TurnUp:
		bottom, back = back, 1-bottom
	case TurnDown:
		bottom, back = 1-back, bottom
	case TurnClockwise:
		right, bottom = 1-bottom, right
	case TurnAnticlockwise:
		right, bottom = bottom, 1-right
	}
	return right | bottom<<1 | back<<2
}

// Turned returns the cube after a turn.
func (c Corners) Turned(t Turn) (turned Corners) {
	for corner, number := range c {
		turned[t.Of(corner)] = number
	}
	return turned
}

// TurnsTo finds the fewest quarter turns that make another arrangement of this one, after a mirror
// if turning alone cannot. It returns false if the two are of different classes.
func (c Corners) TurnsTo(goal Corners) ([]Turn, bool) {
	if turns, found := quarterTurns(c, goal); found {
		return turns, true
	}
	if turns, found := quarterTurns(c.Turned(Mirror), goal); found {
		return slices.Insert(turns, 0, Mirror), true
	}
	return nil, false
}

// quarterTurns searches the cube's 24 rotations, breadth first.
func quarterTurns(start, goal Corners) ([]Turn, bool) {
	ways := map[Corners][]Turn{start: nil}
	frontier := []Corners{start}
	for len(frontier) > 0 {
		cube := frontier[0]
		frontier = frontier[1:]
		if cube == goal {
			return ways[cube], true
		}
		for turn := TurnRight; turn <= TurnAnticlockwise; turn++ {
			child := cube.Turned(turn)
			if _, reached := ways[child]; !reached {
				ways[child] = append(slices.Clone(ways[cube]), turn)
				frontier = append(frontier, child)
			}
		}
	}
	return nil, false
}
