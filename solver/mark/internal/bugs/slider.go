package bugs

import (
	"slices"

	"boardwalk/solver/slider"
)

// Wraps is the cause of a move that leaves one row and enters the next.
const Wraps = "the gap wraps round the end of a row; test its column before it moves left or right"

// Wrapped reports whether a board follows from another by such a move, or by one to the other end of the same row.
func Wrapped(from, to slider.Board) bool {
	if from.Shape != to.Shape || from == (slider.Board{}) {
		return false
	}
	a, b := from.Find(slider.Gap), to.Find(slider.Gap)
	tiles := from.Tiles()
	tiles[a], tiles[b] = tiles[b], tiles[a]
	if !slices.Equal(tiles, to.Tiles()) {
		return false
	}
	apart := max(a, b) - min(a, b)
	if a/from.Cols != b/from.Cols {
		return apart == 1
	}
	return apart == from.Cols-1 && from.Cols > 2
}

// mover is the right way to follow directions, but for what its fields change.
type mover struct {
	cause      string
	wraps      bool // past the end of a row is the next row
	circles    bool // past the end of a row is its other end
	backwards  bool
	transposed bool
}

var movers = []mover{
	{cause: Wraps, wraps: true},
	{cause: Wraps, circles: true},
	{cause: "the moves are listed from the goal back to the start; reverse the list", backwards: true},
	{cause: "rows and columns are exchanged, so up is called left and down is called right", transposed: true},
}

var transposed = [...]slider.Move{
	slider.Up: slider.Left, slider.Down: slider.Right, slider.Left: slider.Up, slider.Right: slider.Down,
}

func (m mover) solves(problem slider.Problem, moves []slider.Move) bool {
	tiles := problem.Start.Tiles()
	cols := problem.Start.Cols
	offsets := [...]int{slider.Up: -cols, slider.Down: cols, slider.Left: -1, slider.Right: 1}
	gap := problem.Start.Find(slider.Gap)
	for i, move := range moves {
		if m.backwards {
			move = moves[len(moves)-1-i]
		}
		if m.transposed {
			move = transposed[move]
		}
		to := gap + offsets[move]
		leavesRow := move >= slider.Left && (to < 0 || to/cols != gap/cols)
		if leavesRow && m.circles {
			to = gap/cols*cols + (to+cols)%cols
		}
		if to < 0 || to >= len(tiles) || leavesRow && !m.wraps && !m.circles {
			return false
		}
		tiles[gap], tiles[to] = tiles[to], tiles[gap]
		gap = to
	}
	return slices.Equal(tiles, problem.Goal.Tiles())
}

// Directions lists the bugs under which some directions, the gap's or the tile's, would reach the goal.
func Directions(problem slider.Problem, moves []slider.Move) (causes []string) {
	opposite := make([]slider.Move, len(moves))
	for i, move := range moves {
		opposite[i] = move.Opposite()
	}
	for _, m := range movers {
		if m.solves(problem, moves) || !m.backwards && m.solves(problem, opposite) {
			causes = append(causes, m.cause)
		}
	}
	for first := range slider.Right + 1 {
		if (mover{}).solves(problem, slices.Insert(slices.Clone(moves), 0, first)) {
			causes = append(causes, "the first move is left out; the loop that collects the path stops one short")
		}
	}
	return causes
}

// Tiles lists the bugs under which moving some tiles, one of them illegally, would reach the goal.
func Tiles(problem slider.Problem, moved []int) []string {
	tiles := problem.Start.Tiles()
	gap := problem.Start.Find(slider.Gap)
	for _, tile := range moved {
		to := slices.Index(tiles, tile)
		if apart := max(gap, to) - min(gap, to); to < 0 || apart != 1 && apart != problem.Start.Cols {
			return nil
		}
		tiles[gap], tiles[to] = tiles[to], tiles[gap]
		gap = to
	}
	if !slices.Equal(tiles, problem.Goal.Tiles()) {
		return nil
	}
	return []string{Wraps}
}

// Ending lists the bugs of a legal path that ends on a board other than the goal.
func Ending(problem slider.Problem, end slider.Board) (causes []string) {
	for _, name := range []string{"last", "first", "spiral"} {
		goal, _ := slider.ParseGoal(name, end.Shape)
		if board, _ := goal.For(end.Shape); board == end {
			causes = append(causes, "it solves for another goal, the one that --goal "+name+" sets")
			break // on a narrow board, two names may stand for one goal
		}
	}
	for move := range slider.Right + 1 {
		if next, ok := end.Slide(move); ok && next == problem.Goal {
			causes = append(causes, "the last move is left out; the loop that prints the path stops one short")
		}
	}
	return causes
}
