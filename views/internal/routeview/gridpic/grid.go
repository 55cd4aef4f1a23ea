// Package gridpic draws a maze or a map, and a search's marks on it, in cells and as a figure.
package gridpic

// Wall is the cost of a square that cannot be entered.
const Wall = 255

// None stands for no square.
const None = -1

// Grid is what there is to draw. Squares are counted row by row.
type Grid struct {
	Rows, Cols int
	Costs      []uint8 // 0 to 9, or Wall
	Start      int32
	Goals      []int32
}

// Marks says how a search stands. Square 0 is a square, so begin with NoMarks.
type Marks struct {
	Expanded        []int32 // in order; a later one is brighter
	Scale           int     // the number of expansions that is brightest, if it is more than those in Expanded
	Frontier        []int32
	Way             []int32 // a path from the start, with four moves or eight
	Current, Cursor int32   // or None
	Tags            map[int32]string
}

// NoMarks is a grid before any search.
func NoMarks() Marks { return Marks{Current: None, Cursor: None} }
