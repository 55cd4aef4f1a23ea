package read

import (
	"fmt"
	"slices"
	"strings"

	"boardwalk/solver/route"
	"boardwalk/solver/statespace"
	"boardwalk/solver/text"
)

// gridSquare is a row and a column, or a move by so many of each.
type gridSquare struct{ row, col int }

var (
	compass = map[string]gridSquare{
		"u": {-1, 0}, "d": {1, 0}, "l": {0, -1}, "r": {0, 1},
		"n": {-1, 0}, "s": {1, 0}, "w": {0, -1}, "e": {0, 1},
	}
	compassLetters = strings.NewReplacer(
		"up", "u", "down", "d", "left", "l", "right", "r", "north", "n", "south", "s", "west", "w", "east", "e")
	compassArrows = strings.NewReplacer(
		"↑", " u ", "↓", " d ", "←", " l ", "→", " r ", "↖", " ul ", "↗", " ur ", "↙", " dl ", "↘", " dr ")
	hyphenated = text.Pattern(`(?i)\b(up|down|north|south)[-_](left|right|west|east)\b`)
	letterRun  = text.Pattern(`^([udlr]+|[nswe]+)$`)
)

func (r RouteReader) gridList(value string) (*NodeList, fit) {
	if !strings.ContainsFunc(value, isInWord) {
		value = compassArrows.Replace(value)
	}
	if r.of.HasDiagonals() {
		value = hyphenated().ReplaceAllString(value, "$1$2")
	}
	tokens := slices.DeleteFunc(tokensOf(value), func(t token) bool { return t.kind == symbol })
	if slices.ContainsFunc(tokens, token.isNumber) {
		return squaresIn(value)
	}
	return r.movesOf(tokens)
}

func squaresIn(value string) (*NodeList, fit) {
	list := &NodeList{Unsure: isAbridged(value)}
	var f fit
	var numbers []int
	tokens := tokensOf(value)
	for i, t := range tokens {
		switch t.kind {
		case whole:
			numbers = append(numbers, signedValue(tokens, i))
		case word, decimal:
			f.strays = append(f.strays, t.text)
		}
	}
	for pair := range slices.Chunk(numbers[:len(numbers)/2*2], 2) {
		list.squares = append(list.squares, gridSquare{pair[0], pair[1]})
	}
	if len(squarePattern().FindAllStringIndex(value, -1)) != len(list.squares) || len(numbers)%2 == 1 {
		return list, fit{strays: []string{value}}
	}
	if pointsBack(value) {
		slices.Reverse(list.squares)
	}
	f.items = len(list.squares)
	return list, f
}

var squarePattern = text.Pattern(`\d+(\s*,\s*-?\d+|\s+\d+\s*[)\]])`)

// movesOf follows directions from the start. Where there are diagonals, the word UL is one move.
func (r RouteReader) movesOf(words []token) (*NodeList, fit) {
	list := &NodeList{Moves: true}
	var f fit
	rows, cols, _ := r.of.Squares()
	at := gridSquare{int(r.of.Start()) / cols, int(r.of.Start()) % cols}
	squares := []gridSquare{at}
	for _, w := range words {
		letters := compassLetters.Replace(strings.ToLower(w.text))
		if !letterRun().MatchString(letters) {
			f.strays = append(f.strays, w.text)
			continue
		}
		turns := len(letters) == 2 && (compass[letters[:1]].row == 0) != (compass[letters[1:]].row == 0)
		isDiagonal := turns && r.of.HasDiagonals()
		list.Unsure = list.Unsure || r.of.HasDiagonals() && len(letters) > 2
		for i, letter := range letters {
			move := compass[string(letter)]
			at = gridSquare{at.row + move.row, at.col + move.col}
			if !isDiagonal || i == 1 {
				squares = append(squares, at)
			}
		}
	}
	f.items = len(squares) - 1
	list.States, list.Outside = squareNotations[0].states(squares, rows, cols)
	return list, f
}

// squareNotation is one of the ways in which programs write a square.
type squareNotation struct {
	about  string
	square func(first, second, rows int) gridSquare
}

var squareNotations = []squareNotation{
	{"", func(row, col, _ int) gridSquare { return gridSquare{row, col} }},
	{"as a column and then a row", func(x, y, _ int) gridSquare { return gridSquare{y, x} }},
	{"as x and y, with y growing upward", func(x, y, rows int) gridSquare { return gridSquare{rows - 1 - y, x} }},
	{"counted from 1", func(row, col, _ int) gridSquare { return gridSquare{row - 1, col - 1} }},
	{"as a column and then a row, counted from 1", func(x, y, _ int) gridSquare { return gridSquare{y - 1, x - 1} }},
}

// states stops at the first square that is off the grid, and names it.
func (n squareNotation) states(written []gridSquare, rows, cols int) (states []statespace.State, outside string) {
	for _, each := range written {
		at := n.square(each.row, each.col, rows)
		if at.row < 0 || at.row >= rows || at.col < 0 || at.col >= cols {
			return states, fmt.Sprintf("%d,%d", at.row, at.col)
		}
		states = append(states, statespace.State(at.row*cols+at.col))
	}
	return states, ""
}

// placeSquares decides once for a file how it writes a square: the usual way, unless another fits the ends
// and the walls better.
func (f *routeFile) placeSquares() {
	var lists []*NodeList
	for _, a := range f.Answers {
		lists = append(lists, a.Path, a.Order)
	}
	lists = slices.DeleteFunc(lists, func(list *NodeList) bool { return list == nil || list.squares == nil })
	if len(lists) == 0 {
		return
	}
	best := slices.MaxFunc(squareNotations, func(a, b squareNotation) int {
		return slices.Compare(f.fitOf(a, lists), f.fitOf(b, lists))
	})
	f.Squares = best.about
	rows, cols, _ := f.of.Squares()
	for _, list := range lists {
		list.States, list.Outside = best.states(list.squares, rows, cols)
	}
}

// fitOf counts the lists' ends that are the start or a goal, and then the lists that have only open squares.
func (f *routeFile) fitOf(notation squareNotation, lists []*NodeList) []int {
	rows, cols, costs := f.of.Squares()
	isEnd := func(square statespace.State) bool { return square == f.of.Start() || f.of.IsGoal(square) }
	isWall := func(square statespace.State) bool { return costs[square] == route.Wall }
	ends, open := 0, 0
	for _, list := range lists {
		for _, end := range []gridSquare{list.squares[0], list.squares[len(list.squares)-1]} {
			if states, _ := notation.states([]gridSquare{end}, rows, cols); slices.ContainsFunc(states, isEnd) {
				ends++
			}
		}
		states, outside := notation.states(list.squares, rows, cols)
		if outside == "" && !slices.ContainsFunc(states, isWall) {
			open++
		}
	}
	return []int{ends, open}
}
