package queensview

import (
	"slices"
	"testing"

	"github.com/charmbracelet/x/ansi"

	"boardwalk/solver/queens"
	"boardwalk/views/internal/canvas"
	"boardwalk/views/internal/canvas/canvastest"
	"boardwalk/views/internal/role"
)

func TestAQueenIsSymmetricAndCentred(t *testing.T) {
	for rows := 2; rows <= 60; rows++ {
		shape := crownFor(rows)
		var inked []int
		for y := range 2 * rows {
			for x := range 4 * rows {
				if shape.covers(x, y) != shape.covers(4*rows-1-x, y) {
					t.Fatalf("a queen of %d rows is lopsided at %d, %d", rows, x, y)
				}
				if shape.covers(x, y) {
					inked = append(inked, y)
				}
			}
		}
		above, below := inked[0], 2*rows-1-slices.Max(inked)
		if max(above-below, below-above) > rows/4 || above+below > rows*2/3 {
			t.Errorf("a queen of %d rows has %d pixels above her and %d below", rows, above, below)
		}
	}
}

func TestAMotionOfQueensRunsFromOneStillToTheOther(t *testing.T) {
	solution := queens.Board{1, 3, 0, 2}
	from, to := PlainBoard(solution, role.Piece), PlainBoard(queens.Board{2, 0, 3, 1}, role.Piece)
	for rows := 2; rows < 40; rows++ {
		size := canvas.Size{W: 2*rows + 2, H: rows}
		for _, look := range canvastest.Looks[:3] {
			if canvastest.Frame(look, size, to.Since(from, 1).Draw) != canvastest.Frame(look, size, to.Draw) {
				t.Errorf("in %d rows, a glide does not end on the new board", rows)
			}
			if canvastest.Frame(look, size, to.Since(from, 0).Draw) != canvastest.Frame(look, size, from.Draw) {
				t.Errorf("in %d rows, a glide does not start on the old board", rows)
			}
		}
	}
}

// The solver's symmetries are the oracle: a whole turn still to do is the image before.
func TestATurnStartsOnTheImageBefore(t *testing.T) {
	unique := queens.Board{0, 4, 7, 5, 2, 6, 1, 3}
	shapes := func(b Chessboard) string {
		return ansi.Strip(canvastest.Frame(canvas.Look{}, canvas.Size{W: 50, H: 25}, b.Draw))
	}
	before := unique
	for symmetry, image := range unique.Images {
		turn := Turn{Quarter: 1}
		switch {
		case symmetry == queens.Identity:
			continue
		case symmetry.Turns() == 0:
			turn.Flip = 1 // after the fourth quarter turn
		}
		if shapes(PlainBoard(image, role.Piece).Turning(turn)) != shapes(PlainBoard(before, role.Piece)) {
			t.Errorf("the turn to %s starts on another board", symmetry)
		}
		before = image
	}
}
