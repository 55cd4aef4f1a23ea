package slider

import (
	"fmt"
	"strings"

	"boardwalk/solver/text"
)

// Goal is what a board should become: a named pattern, which suits any shape,
// or one board. The zero value is "last", the tiles in order and then the gap.
type Goal struct {
	named int // an index into namedGoals
	board Board
}

var namedGoals = []struct {
	name  string
	cells func(Shape) []int // the homes of tiles 1, 2, 3 and so on
}{
	{"last", func(s Shape) []int { return countFrom(0, s.Cells()-1) }},
	{"first", func(s Shape) []int { return countFrom(1, s.Cells()-1) }},
	{"spiral", spiralCells},
}

func countFrom(first, count int) []int {
	numbers := make([]int, count)
	for i := range numbers {
		numbers[i] = first + i
	}
	return numbers
}

func spiralCells(shape Shape) []int {
	clockwise := [...]Move{Right, Down, Left, Up}
	cells := []int{0}
	visited := map[int]bool{0: true}
	for turns := 0; len(cells) < shape.Cells()-1; {
		next, ok := shape.neighbour(cells[len(cells)-1], clockwise[turns%4])
		if !ok || visited[next] {
			turns++
			continue
		}
		cells = append(cells, next)
		visited[next] = true
	}
	return cells
}

// ParseGoal reads "last", "first", "spiral" or a board. A flat list of tiles
// takes the given shape, if there is one.
func ParseGoal(typed string, shape Shape) (Goal, error) {
	name := strings.ToLower(strings.TrimSpace(text.Plain(typed)))
	for i, named := range namedGoals {
		if name == named.name {
			return Goal{named: i}, nil
		}
	}
	board, err := Parse(typed, shape)
	if err != nil {
		return Goal{}, fmt.Errorf("the goal is not last, first, spiral or a board: %w", err)
	}
	return Goal{board: board}, nil
}

// Shape is the shape that the goal demands; it is zero for a named pattern.
func (g Goal) Shape() Shape { return g.board.Shape }

// For returns the goal as a board of the given shape.
func (g Goal) For(shape Shape) (Board, error) {
	switch g.board.Shape {
	case shape:
		return g.board, nil
	case Shape{}:
		return namedBoard(g.named, shape), nil
	}
	return Board{}, fmt.Errorf(
		"the board is %s but the goal is %s; give a goal of the same shape, or last, first or spiral",
		shape, g.board.Shape)
}

// usualGoal has the tiles in order, and then the gap.
func usualGoal(shape Shape) Board { return namedBoard(0, shape) }

func namedBoard(named int, shape Shape) Board {
	tiles := make([]byte, shape.Cells())
	for i, cell := range namedGoals[named].cells(shape) {
		tiles[cell] = byte(i + 1)
	}
	return Board{shape, string(tiles)}
}

// String writes the goal in a form that ParseGoal reads back.
func (g Goal) String() string {
	if g.board == (Board{}) {
		return namedGoals[g.named].name
	}
	return g.board.String()
}

// Instead names the goals that a board can reach, when g is the default goal
// and the board cannot reach it: it was probably written for one of them.
func (g Goal) Instead(board Board) []string {
	if g != (Goal{}) || ParityOf(board, usualGoal(board.Shape)).Solvable() {
		return nil
	}
	var names []string
	for i, named := range namedGoals {
		if ParityOf(board, namedBoard(i, board.Shape)).Solvable() {
			names = append(names, named.name)
		}
	}
	return names
}
