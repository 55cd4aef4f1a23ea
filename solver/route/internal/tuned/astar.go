// Package tuned is A* for many scenarios on one grid with eight moves, on which every open square costs 1.
// It expands the very squares that graph.AStar does with the octile heuristic and the default rules.
package tuned

import (
	"math"
	"math/bits"

	"boardwalk/solver/route/internal/grid"
)

// Result is what one search found. Its cost is in the units of package grid.
type Result struct {
	Found                     bool
	Cost, Expanded, Generated int64
}

// Solver keeps its memory from one search to the next, so it serves one goroutine at a time.
type Solver struct {
	cols  int
	moves []uint8 // by square: a bit for each direction that is open
	steps [8]step // by direction
	// best is the least g of each square, plus base. It is never cleared: each search lowers base by
	// more than any way can cost, so that whatever earlier searches left looks dearer than any new way.
	best     []int64
	base     int64
	frontier frontier
}

type step struct {
	rows, cols int
	cost       int64
}

const (
	neverReached = math.MaxInt64 / 2
	// margin is how many rows of best lie before the first square and after the last, for neighbours to be read
	// unasked.
	margin = 2
)

// Suits reports whether a grid is one that a Solver can search.
func Suits(g *grid.Grid) bool {
	for _, cost := range g.Costs {
		if cost != 1 && cost != grid.Wall {
			return false
		}
	}
	return g.Diagonal
}

// New prepares to search a grid that Suits.
func New(g *grid.Grid) *Solver {
	s := &Solver{cols: g.Cols, moves: make([]uint8, len(g.Costs)), best: make([]int64, (g.Rows+2*margin)*g.Cols)}
	var neighbours []grid.Step
	for square := range s.moves {
		neighbours = g.Neighbours(int32(square), neighbours[:0])
		for _, neighbour := range neighbours {
			s.moves[square] |= 1 << neighbour.Direction
		}
	}
	for direction := range s.steps {
		rows, cols := grid.Direction(direction).Offset()
		s.steps[direction] = step{rows, cols, grid.OctileOf(rows, cols)}
	}
	return s
}

// forget makes every square look as if it had not been reached.
func (s *Solver) forget() {
	dearestWay := int64(len(s.moves)+1) * grid.DiagonalCost
	if s.base < dearestWay {
		for i := range s.best {
			s.best[i] = neverReached
		}
		s.base = neverReached
	}
	s.base -= dearestWay
}

// Solve searches from one open square to another.
func (s *Solver) Solve(start, goal int32) Result {
	s.forget()
	var result Result
	cols, best := s.cols, s.best
	goalRow, goalCol := int(goal)/cols, int(goal)%cols
	row, col := int(start)/cols, int(start)%cols
	h := grid.OctileOf(row-goalRow, col-goalCol)
	first := entry{rankOf(h, h), start + int32(margin*cols), int16(row), int16(col)}
	best[first.place] = s.base
	s.frontier.reset(h)
	s.frontier.push(first, h)

	for len(s.frontier.current) > 0 || s.openNextBand() {
		node := s.frontier.pop()
		at := int(node.place)
		square := at - margin*cols
		g := s.base + s.frontier.g(node)
		if g != best[at] { // a cheaper way has replaced it
			continue
		}
		if square == int(goal) {
			result.Found, result.Cost = true, g-s.base
			break
		}
		moves := s.moves[square]
		result.Expanded++
		result.Generated += int64(bits.OnesCount8(moves))
		for moves &= cheaperWays(best, at, cols, g); moves != 0; moves &= moves - 1 {
			move := &s.steps[bits.TrailingZeros8(moves)%8]
			childG := g + move.cost
			place := at + move.rows*cols + move.cols
			best[place] = childG
			childRow, childCol := int(node.row)+move.rows, int(node.col)+move.cols
			h := grid.OctileOf(childRow-goalRow, childCol-goalCol)
			f := childG - s.base + h
			s.frontier.push(entry{rankOf(f, h), int32(place), int16(childRow), int16(childCol)}, f)
		}
	}
	return result
}

// openNextBand drops the nodes that cheaper ways have replaced before it sorts the others.
func (s *Solver) openNextBand() bool {
	q := &s.frontier
	for q.advance() {
		entries, kept := q.current, 0
		for _, e := range entries {
			entries[kept] = e
			kept += int(1 - isLess(s.best[e.place], s.base+q.g(e)))
		}
		q.current = entries[:kept]
		if kept > 0 {
			q.sortBand()
			return true
		}
	}
	return false
}

// cheaperWays has a bit for each direction in which a square with this g is the best way yet to its neighbour.
// It takes no branch, since a processor cannot guess these.
func cheaperWays(best []int64, at, cols int, g int64) uint8 {
	above, beside, below := (*[3]int64)(best[at-cols-1:]), (*[3]int64)(best[at-1:]), (*[3]int64)(best[at+cols-1:])
	straight, diagonal := g+grid.StraightCost, g+grid.DiagonalCost
	return isLess(straight, above[1])<<grid.Up |
		isLess(straight, below[1])<<grid.Down |
		isLess(straight, beside[0])<<grid.Left |
		isLess(straight, beside[2])<<grid.Right |
		isLess(diagonal, above[0])<<grid.UpLeft |
		isLess(diagonal, above[2])<<grid.UpRight |
		isLess(diagonal, below[0])<<grid.DownLeft |
		isLess(diagonal, below[2])<<grid.DownRight
}

// isLess is 1 or 0.
func isLess(a, b int64) uint8 { return uint8(uint64(a-b) >> 63) }
