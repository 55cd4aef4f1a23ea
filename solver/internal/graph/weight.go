package graph

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"boardwalk/solver/text"
)

// Weight is the W of f = g + W·h. The zero value is 1, which is no weight.
//
// A search that trusts h more looks at fewer states, and gives up its claim to a shortest path.
// Some node of a shortest path is always waiting or cut, with f = g + W·h ≤ W·(g + h) ≤ W·shortest.
// So no higher f is ever taken, and the path found is at most W times as long as a shortest one.
type Weight struct{ aboveOne Cost } // in thousandths

const (
	mostWeight = 100
	thousand   = 1000
)

// weightPattern has a point or a comma. "1,000" does not match, since it may mean a thousand.
var weightPattern = text.Pattern(`^\+?\d+(\.\d{0,3}0*|,\d{1,2})?$`)

// ParseWeight reads a number from 1 to 100, with up to three decimals.
func ParseWeight(typed string) (Weight, error) {
	digits := strings.TrimSpace(text.Plain(typed))
	number, err := strconv.ParseFloat(strings.Replace(digits, ",", ".", 1), 64)
	if err != nil || !weightPattern().MatchString(digits) || number < 1 || number > mostWeight {
		const advice = "give a number from 1 to %d with up to three decimals, such as 2 or 1.5"
		return Weight{}, fmt.Errorf("%s is not a weight; "+advice, text.Quote(typed), mostWeight)
	}
	return Weight{Cost(math.Round(number*thousand)) - thousand}, nil
}

// WholeWeight returns a weight without decimals.
func WholeWeight(times int) Weight { return Weight{Cost(times-1) * thousand} }

// Thousandths is a weight as a whole number.
func Thousandths(w Weight) int64 { return int64(thousand + w.aboveOne) }

func (w Weight) String() string { return decimal(Cost(Thousandths(w)), thousand) }

// IsSet reports whether the weight is above 1.
func (w Weight) IsSet() bool { return w.aboveOne > 0 }

// Formula writes f: "g + h", or "g + 1.5h".
func (w Weight) Formula() string {
	if w.IsSet() {
		return "g + " + w.String() + "h"
	}
	return "g + h"
}

// MostMoves is the longest path that a search with this weight can find, given the shortest.
func (w Weight) MostMoves(shortest int) int { return int(int64(shortest) * Thousandths(w) / thousand) }

// parts is how many parts of f make one Cost. A weighted f is in thousandths, so that its ties are true ties.
func (w Weight) parts() int64 {
	if w.IsSet() {
		return thousand
	}
	return 1
}

// f is g + W·h, in parts.
func (w Weight) f(g, h Cost) Cost {
	if w.IsSet() {
		return g*thousand + h*(thousand+w.aboveOne)
	}
	return g + h
}

// leastCost is the least that a cheapest path can cost, given that a search has come to this f.
func (w Weight) leastCost(f Cost) Cost {
	each := w.f(0, 1)
	return (f + each - 1) / each
}
