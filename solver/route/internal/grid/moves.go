package grid

import "strconv"

// Direction is one of the eight moves.
type Direction uint8

// The directions, in the order in which a search tries them by default.
const (
	Up Direction = iota
	Down
	Left
	Right
	UpLeft
	UpRight
	DownLeft
	DownRight
)

func (d Direction) String() string {
	return [...]string{"U", "D", "L", "R", "UL", "UR", "DL", "DR"}[d]
}

var offsets = [...]struct{ rows, cols int }{{-1, 0}, {1, 0}, {0, -1}, {0, 1}, {-1, -1}, {-1, 1}, {1, -1}, {1, 1}}

// Offset is how many rows down and columns to the right the move goes.
func (d Direction) Offset() (rows, cols int) { return offsets[d].rows, offsets[d].cols }

// Step is a move to a neighbouring square.
type Step struct {
	To        int32
	Direction Direction
	Cost      int64 // in units
}

// Square is the number of the square in a row and a column.
func (g *Grid) Square(row, col int) int32 { return int32(row*g.Cols + col) }

// RowCol is where a square lies.
func (g *Grid) RowCol(square int32) (row, col int) { return int(square) / g.Cols, int(square) % g.Cols }

// Name writes a square as "row,column".
func (g *Grid) Name(square int32) string {
	row, col := g.RowCol(square)
	return strconv.Itoa(row) + "," + strconv.Itoa(col)
}

// Contains reports whether the grid has a square in a row and a column.
func (g *Grid) Contains(row, col int) bool {
	return row >= 0 && row < g.Rows && col >= 0 && col < g.Cols
}

// IsOpen reports whether there is a square that can be entered in a row and a column.
func (g *Grid) IsOpen(row, col int) bool {
	return g.Contains(row, col) && g.Costs[g.Square(row, col)] != Wall
}

// Neighbours appends the moves from a square, in the order U, D, L, R, UL, UR, DL, DR.
// A diagonal move cuts no corner, and costs √2 times what its square costs to enter.
func (g *Grid) Neighbours(square int32, steps []Step) []Step {
	row, col := g.RowCol(square)
	last := Right
	if g.Diagonal {
		last = DownRight
	}
	for direction := Up; direction <= last; direction++ {
		rows, cols := direction.Offset()
		if !g.IsOpen(row+rows, col+cols) {
			continue
		}
		length := int64(StraightCost)
		if direction >= UpLeft {
			if !g.IsOpen(row+rows, col) || !g.IsOpen(row, col+cols) {
				continue
			}
			length = DiagonalCost
		}
		to := g.Square(row+rows, col+cols)
		steps = append(steps, Step{To: to, Direction: direction, Cost: length * int64(g.Costs[to])})
	}
	return steps
}

// Octile is the cost, in units, of the way between two squares by eight moves over open ground.
func (g *Grid) Octile(a, b int32) int64 {
	rowA, colA := g.RowCol(a)
	rowB, colB := g.RowCol(b)
	return OctileOf(rowA-rowB, colA-colB)
}

// OctileOf is Octile for two squares that lie so many rows and columns apart.
func OctileOf(rows, cols int) int64 {
	rows, cols = max(rows, -rows), max(cols, -cols)
	return StraightCost*int64(max(rows, cols)) + (DiagonalCost-StraightCost)*int64(min(rows, cols))
}
