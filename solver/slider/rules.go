package slider

import (
	"cmp"
	"fmt"
	"strings"
	"unicode"

	"boardwalk/solver/internal/graph"
	"boardwalk/solver/text"
)

// Rules are the choices that make correct programs count nodes differently.
// The zero value is the handout's.
type Rules struct {
	Order    Order
	GoalTest GoalTest
}

// Order is the order in which the gap tries its moves. The zero value is UDLR.
type Order struct{ letters string }

func (o Order) String() string { return cmp.Or(o.letters, moveLetters) }

// ParseOrder reads the four directions, as letters or words.
func ParseOrder(typed string) (Order, error) {
	toLetters := strings.NewReplacer("UP", "U", "DOWN", "D", "LEFT", "L", "RIGHT", "R")
	isSeparator := func(r rune) bool { return unicode.IsSpace(r) || unicode.IsPunct(r) }
	letters := toLetters.Replace(strings.ToUpper(text.Plain(typed)))
	letters = strings.Join(strings.FieldsFunc(letters, isSeparator), "")
	for _, order := range Orders() {
		if order.String() == letters {
			return order, nil
		}
	}
	return Order{}, fmt.Errorf("%s is not an order; give each of U, D, L and R once, such as LRUD", text.Quote(typed))
}

// Orders lists all 24, the default first.
func Orders() []Order {
	prefixes := []string{""}
	for range moveLetters {
		var longer []string
		for _, prefix := range prefixes {
			for _, letter := range moveLetters {
				if !strings.ContainsRune(prefix, letter) {
					longer = append(longer, prefix+string(letter))
				}
			}
		}
		prefixes = longer
	}
	orders := make([]Order, len(prefixes)) // the first, UDLR, stays the zero value
	for i := 1; i < len(orders); i++ {
		orders[i] = Order{prefixes[i]}
	}
	return orders
}

// GoalTest is when a search compares a state with the goal.
type GoalTest = graph.GoalTest

// The two moments.
const (
	OnExpand   = graph.OnExpand
	OnGenerate = graph.OnGenerate
)

// GoalTests is the table of them.
var GoalTests = []GoalTest{OnExpand, OnGenerate}

// DepthLimit is the most moves that depth-first search may make. The zero value is no limit.
type DepthLimit = graph.DepthLimit

// ParseDepthLimit reads a number of moves, or "none".
func ParseDepthLimit(typed string) (DepthLimit, error) { return graph.ParseDepthLimit(typed) }

// Skip is which states a search does not look at again. Package statespace lists the rules.
type Skip = graph.Skip

// Ties is which of two equal nodes leaves a heap first. Package statespace lists the rules.
type Ties = graph.Ties

// Follows reports whether the algorithm has a use for a rule for skipping. A deepening
// search keeps no closed set, and the two ends of a bidirectional one must know all that they have seen.
func (a Algorithm) Follows(skip Skip) bool {
	switch {
	case a.Name == Bidirectional.Name:
		return skip == graph.SkipReached
	case a.Deepening:
		return skip != graph.SkipExpanded
	}
	return true
}

// Forgets reports whether the problem's rule for skipping lets a search expand one state again and again.
func (p Problem) Forgets() bool { return p.Skip == graph.SkipCycles || p.Skip == graph.SkipNothing }

// WithUsualRules has the usual rules for skipping and for ties.
func (p Problem) WithUsualRules() Problem {
	p.Skip = graph.SkipReached
	p.Ties = graph.LowerH
	return p
}

// OwnRules names the rules for skipping and for ties, where they are not the usual ones.
func (p Problem) OwnRules() (named []string) {
	if p.Skip != graph.SkipReached {
		named = append(named, "skip "+p.Skip.String())
	}
	if p.Ties != graph.LowerH {
		named = append(named, "ties "+p.Ties.String())
	}
	return named
}
