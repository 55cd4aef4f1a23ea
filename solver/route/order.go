package route

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"boardwalk/solver/text"
)

// Order is the order in which a search tries a state's neighbours.
// The zero value is alphabetical in a graph, and UDLR in a grid.
type Order struct{ spelling string }

const (
	alphabetical = "alphabetical"
	asGiven      = "given"
	usualMoves   = "UDLR"
)

// ParseOrder reads "alphabetical" or "given" for a graph, or the four directions for a grid, as letters or words.
func ParseOrder(typed string) (Order, error) {
	word := strings.ToLower(strings.TrimSpace(text.Plain(typed)))
	if word == alphabetical || word == asGiven {
		return Order{word}, nil
	}
	toLetters := strings.NewReplacer("up", "U", "down", "D", "left", "L", "right", "R")
	notLetter := func(r rune) bool { return !unicode.IsLetter(r) }
	letters := strings.ToUpper(strings.Join(strings.FieldsFunc(toLetters.Replace(word), notLetter), ""))
	if slices.Equal(slices.Sorted(slices.Values([]byte(letters))), []byte("DLRU")) {
		return Order{letters}, nil
	}
	const advice = "give alphabetical or given for a graph, or each of U, D, L and R once for a grid, such as LRUD"
	return Order{}, fmt.Errorf("%s is not an order; %s", text.Quote(typed), advice)
}

// String is empty for the zero value, whose meaning depends on the map.
func (o Order) String() string { return o.spelling }

// On names the order as it is on a map.
func (o Order) On(m *Map) string {
	switch {
	case o.spelling != "":
		return o.spelling
	case m.IsGrid():
		return usualMoves
	}
	return alphabetical
}

// Suits returns an error if the order is one for the other kind of map.
func (o Order) Suits(m *Map) error {
	forGraph := o.spelling == alphabetical || o.spelling == asGiven
	switch {
	case forGraph && m.IsGrid():
		return fmt.Errorf("the order %s is for a graph; for a grid give the four directions, such as LRUD", o)
	case o.spelling != "" && !forGraph && !m.IsGrid():
		return fmt.Errorf("the order %s is for a grid; for a graph give alphabetical or given", o)
	}
	return nil
}

// turns says when each direction is tried. The diagonals follow the straight moves: UL, UR, DL, DR.
func (o Order) turns(m *Map) (turns [8]int8) {
	for direction := range turns {
		turns[direction] = int8(direction)
	}
	for turn, letter := range o.On(m) {
		turns[strings.IndexRune(usualMoves, letter)] = int8(turn)
	}
	return turns
}
