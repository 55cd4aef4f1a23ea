package graph

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"boardwalk/solver/text"
)

// DepthLimit is the most moves that depth-first search may make. The zero value is no limit.
type DepthLimit struct {
	moves int32
	set   bool
}

const mostDepthLimit = 1_000_000

// ParseDepthLimit reads a number of moves, or "none".
func ParseDepthLimit(typed string) (DepthLimit, error) {
	if strings.EqualFold(strings.TrimSpace(typed), DepthLimit{}.String()) {
		return DepthLimit{}, nil
	}
	moves, err := text.ParseWhole(typed, 0, mostDepthLimit)
	if err != nil {
		const advice = "give a number of moves from 0 to %s, such as 20, or none"
		return DepthLimit{}, fmt.Errorf("%w; "+advice, err, text.Number(mostDepthLimit))
	}
	return DepthLimit{moves: int32(moves), set: true}, nil
}

// IsSet reports whether there is a limit.
func (d DepthLimit) IsSet() bool { return d.set }

// Moves is the greatest depth that is allowed.
func (d DepthLimit) Moves() int {
	if !d.set {
		return math.MaxInt32
	}
	return int(d.moves)
}

func (d DepthLimit) String() string {
	if !d.set {
		return "none"
	}
	return strconv.Itoa(d.Moves())
}
