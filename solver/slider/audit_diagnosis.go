package slider

import (
	"fmt"
	"math"
	"slices"
)

// formula is a way in which students work out h, with what to tell them of it.
type formula struct {
	says string
	h    func(tiles []byte) float64
}

// diagnose names a formula only if it gives every one of the values, and no other does.
// A right one is named before any mistake that happens to give the same.
func (v *Values) diagnose() string {
	if v.name != Yours {
		return ""
	}
	goal := v.Goal()
	for _, formulas := range [][]formula{rightFormulas(goal), v.mistakes()} {
		matching := slices.DeleteFunc(formulas, func(f formula) bool { return !v.follows(f) })
		switch {
		case len(matching) == 1:
			return matching[0].says
		case len(matching) > 1:
			return ""
		}
	}
	return ""
}

func (v *Values) follows(f formula) bool {
	const twoDecimals = 0.00501
	for state := range v.census.distances() {
		if math.Abs(f.h(v.census.boards.tiles(state))-v.at(state)) > twoDecimals {
			return false
		}
	}
	return true
}

// tileCost is what a tile adds that stands so many rows and columns from home, in a board of some width.
type tileCost func(rows, cols, width float64) float64

func isAway(rows, cols, _ float64) float64       { return min(1, math.Abs(rows)+math.Abs(cols)) }
func stepsHome(rows, cols, _ float64) float64    { return math.Abs(rows) + math.Abs(cols) }
func straightHome(rows, cols, _ float64) float64 { return math.Hypot(rows, cols) }

// measures are the sums over the tiles that are right.
var measures = []struct {
	name string
	cost tileCost
}{
	{"the number of misplaced tiles", isAway},
	{"Manhattan distance", stepsHome},
	{"straight-line distance", straightHome},
}

func sumOver(goal Board, cost tileCost, withGap bool) func([]byte) float64 {
	width := goal.Cols
	costs := make([][]float64, goal.Cells()) // by tile and cell
	for home, tile := range goal.Tiles() {
		costs[tile] = make([]float64, goal.Cells())
		for cell := 0; (tile != Gap || withGap) && cell < goal.Cells(); cell++ {
			costs[tile][cell] = cost(float64(cell/width-home/width), float64(cell%width-home%width), float64(width))
		}
	}
	return func(tiles []byte) (sum float64) {
		for cell, tile := range tiles {
			sum += costs[tile][cell]
		}
		return sum
	}
}

func rightFormulas(goal Board) []formula {
	conflicts := linearConflict(goal)
	withConflicts := func(tiles []byte) float64 { return float64(conflicts.of(tiles)) }
	formulas := []formula{
		{"Your h is Manhattan distance with linear conflicts.", withConflicts},
		{"Your h is 0 on every board, so A* is a blind search with it.", func([]byte) float64 { return 0 }},
	}
	for _, m := range measures {
		formulas = append(formulas, formula{"Your h is " + m.name + ".", sumOver(goal, m.cost, false)})
	}
	return formulas
}

// slips are wrong costs for a tile. Each is looked for with the gap and without.
var slips = []struct {
	what, advice string
	cost         tileCost
}{
	{
		"counts the tiles that are at home", "Count those that are not",
		func(rows, cols, width float64) float64 { return 1 - isAway(rows, cols, width) },
	},
	{
		"is each tile's distance from home along the list", "Count its rows and its columns apart",
		func(rows, cols, width float64) float64 { return math.Abs(rows*width + cols) },
	},
	{
		"is Manhattan distance with fractions of rows", "Find a cell's row by whole division (// in Python)",
		func(rows, cols, width float64) float64 { return math.Abs(rows+cols/width) + math.Abs(cols) },
	},
	{
		"lets a tile's rows and columns cancel out", "Take abs of each before you add them",
		func(rows, cols, _ float64) float64 { return math.Abs(rows + cols) },
	},
	{
		"adds up squared distances", "Take the root of each, or add rows and columns as they are",
		func(rows, cols, _ float64) float64 { return rows*rows + cols*cols },
	},
	{
		"adds Manhattan distance and the misplaced tiles", "Both count the same moves, so take the larger",
		func(rows, cols, width float64) float64 {
			return stepsHome(rows, cols, width) + isAway(rows, cols, width)
		},
	},
}

func (v *Values) mistakes() []formula {
	goal := v.Goal()
	formulas := []formula{{
		"Your h adds 2 for each pair of tiles in conflict. Add 2 for each tile that must leave its line, " +
			"since one that leaves can end two conflicts.",
		conflictsByPairs(goal),
	}}
	formulas = append(formulas, gapOffTheBoard(goal, -1, goal.Cols-1), gapOffTheBoard(goal, 0, -1))
	for _, slip := range slips {
		formulas = append(formulas,
			formula{fmt.Sprintf("Your h %s. %s.", slip.what, slip.advice), sumOver(goal, slip.cost, false)},
			formula{
				fmt.Sprintf("Your h %s, and counts the gap. %s, and leave the gap out.", slip.what, slip.advice),
				sumOver(goal, slip.cost, true),
			})
	}
	for _, m := range measures {
		says := fmt.Sprintf("Your h is %s with the gap counted as a tile. Leave the gap out.", m.name)
		formulas = append(formulas, formula{says, sumOver(goal, m.cost, true)})
		formulas = append(formulas, towardOtherGoals(goal, m.name, m.cost)...)
		formulas = append(formulas, v.multipleOf(m.name, sumOver(goal, m.cost, false)))
	}
	return formulas
}

// gapOffTheBoard is Manhattan distance that finds the gap's home as it does a tile's, by dividing 0 - 1
// by the width. Python rounds that down, and C and Java toward 0, so they give different squares.
func gapOffTheBoard(goal Board, homeRow, homeCol int) formula {
	manhattan := sumOver(goal, stepsHome, false)
	const says = "Your h is Manhattan distance with the gap counted as a tile 0, whose home is off the board. " +
		"Leave the gap out."
	return formula{says, func(tiles []byte) float64 {
		gap := slices.Index(tiles, Gap)
		return manhattan(tiles) + stepsHome(float64(gap/goal.Cols-homeRow), float64(gap%goal.Cols-homeCol), 0)
	}}
}

func towardOtherGoals(goal Board, name string, cost tileCost) (formulas []formula) {
	for named, row := range namedGoals {
		other := namedBoard(named, goal.Shape)
		if other == goal {
			continue
		}
		says := fmt.Sprintf("Your h is %s for the goal %s, not %s. Mend its goal, or give --goal %s.",
			name, other.Spaced(), goal.Spaced(), row.name)
		formulas = append(formulas,
			formula{says, sumOver(other, cost, false)},
			formula{says + " It also counts the gap as a tile.", sumOver(other, cost, true)})
	}
	return formulas
}

// multipleOf takes its factor from the furthest board, where rounding matters least.
func (v *Values) multipleOf(name string, h func([]byte) float64) formula {
	last := v.census.boards.count
	factor := v.at(last) / h(v.census.boards.tiles(last))
	says := fmt.Sprintf("Your h is %.4g times %s.", factor, name)
	return formula{says, func(tiles []byte) float64 { return factor * h(tiles) }}
}

// conflictsByPairs is the usual slip in linear conflicts.
func conflictsByPairs(goal Board) func([]byte) float64 {
	c := linearConflict(goal).(*conflicts)
	return func(tiles []byte) float64 {
		h := c.manhattan.of(tiles)
		for n := range c.lines {
			l := &c.lines[n]
			for i := range l.length {
				for j := range i {
					earlier, later := l.order[tiles[l.first+j*l.stride]], l.order[tiles[l.first+i*l.stride]]
					if later > 0 && earlier > later {
						h += outAndBack
					}
				}
			}
		}
		return float64(h)
	}
}
