package slider

import (
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"

	"boardwalk/solver/text"
)

// Cost is a number of moves in thousandths, so that a weighted f is exact and ties are true ties.
type Cost int64

const oneMove Cost = 1000

func (c Cost) String() string {
	whole := text.Number(c / oneMove)
	if c%oneMove == 0 {
		return whole
	}
	return whole + strings.TrimRight(fmt.Sprintf(".%03d", c%oneMove), "0")
}

// Weight is the W of f = g + W·h. The zero value is 1, which is no weight.
//
// A search that trusts h more looks at fewer states, and gives up its claim to a shortest path.
// Some node of a shortest path is always waiting or cut, with f = g + W·h ≤ W·(g + h) ≤ W·shortest.
// So no higher f is ever taken, and the path found is at most W times as long as a shortest one.
type Weight struct{ aboveOne Cost }

const mostWeight = 100

// decimal has a point or a comma. "1,000" does not match, since it may mean a thousand.
var decimal = regexp.MustCompile(`^\+?\d+(\.\d{0,3}0*|,\d{1,2})?$`)

// ParseWeight reads a number from 1 to 100, with up to three decimals.
func ParseWeight(typed string) (Weight, error) {
	digits := strings.TrimSpace(text.Plain(typed))
	number, err := strconv.ParseFloat(strings.Replace(digits, ",", ".", 1), 64)
	if err != nil || !decimal.MatchString(digits) || number < 1 || number > mostWeight {
		const advice = "give a number from 1 to %d with up to three decimals, such as 2 or 1.5"
		return Weight{}, fmt.Errorf("%s is not a weight; "+advice, text.Quote(typed), mostWeight)
	}
	return Weight{Cost(math.Round(number*float64(oneMove))) - oneMove}, nil
}

func wholeWeight(times int) Weight { return Weight{Cost(times-1) * oneMove} }

func (w Weight) factor() Cost   { return oneMove + w.aboveOne }
func (w Weight) String() string { return w.factor().String() }

// IsSet reports whether the weight is above 1.
func (w Weight) IsSet() bool { return w.aboveOne > 0 }

// f is g + W·h.
func (w Weight) f(g, h int) Cost { return Cost(g)*oneMove + Cost(h)*w.factor() }

// Formula writes f: "g + h", or "g + 1.5h".
func (w Weight) Formula() string {
	if w.IsSet() {
		return "g + " + w.String() + "h"
	}
	return "g + h"
}

// MostMoves is the longest path that a search with this weight can find, given the shortest.
func (w Weight) MostMoves(shortest int) int { return int(w.f(0, shortest) / oneMove) }

// fewestMoves is the least length of a shortest path, given that a search has come to this f.
func (w Weight) fewestMoves(f Cost) int { return int((f + w.factor() - 1) / w.factor()) }
