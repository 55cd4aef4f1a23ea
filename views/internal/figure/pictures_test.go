package figure

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/charmbracelet/x/ansi"
	"github.com/muesli/termenv"

	"boardwalk/solver/queens"
	"boardwalk/solver/search"
	"boardwalk/solver/slider"
	"boardwalk/views/internal/canvas"
)

var pictureLooks = []canvas.Look{
	{Background: canvas.Dark}, {Background: canvas.Light}, {ASCII: true},
	{Profile: termenv.Ascii}, {Profile: termenv.Ascii, ASCII: true},
}

func picture(look canvas.Look, size canvas.Size, draw func(canvas.Area)) string {
	c := canvas.New(size, canvas.NewTheme(look))
	draw(c.Whole())
	return c.String()
}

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
	from, to := PlainBoard(solution, canvas.Gold), PlainBoard(queens.Board{2, 0, 3, 1}, canvas.Gold)
	for rows := 2; rows < 40; rows++ {
		size := canvas.Size{W: 2*rows + 2, H: rows}
		for _, look := range pictureLooks[:3] {
			if picture(look, size, to.Since(from, 1).Draw) != picture(look, size, to.Draw) {
				t.Errorf("in %d rows, a glide does not end on the new board", rows)
			}
			if picture(look, size, to.Since(from, 0).Draw) != picture(look, size, from.Draw) {
				t.Errorf("in %d rows, a glide does not start on the old board", rows)
			}
		}
	}
}

// The solver's symmetries are the oracle: a whole turn still to do is the image before.
func TestATurnStartsOnTheImageBefore(t *testing.T) {
	unique := queens.Board{0, 4, 7, 5, 2, 6, 1, 3}
	shapes := func(b Chessboard) string {
		return ansi.Strip(picture(canvas.Look{}, canvas.Size{W: 50, H: 25}, b.Draw))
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
		if shapes(PlainBoard(image, canvas.Gold).Turning(turn)) != shapes(PlainBoard(before, canvas.Gold)) {
			t.Errorf("the turn to %s starts on another board", symmetry)
		}
		before = image
	}
}

func TestTilesFitWhatTheyMeasureAndSlideFromTheBoardBefore(t *testing.T) {
	random := search.NewRandom(1)
	for range 300 {
		shape := slider.Shape{Rows: 2 + random.Below(10), Cols: 2 + random.Below(10)}
		least := CardSize(shape)
		room := canvas.Size{W: least.W + random.Below(60), H: least.H + random.Below(30)}
		look := pictureLooks[random.Below(len(pictureLooks))]
		before := Tiles{Board: slider.Random(shape, random), color: canvas.Sky}
		after := before
		after.Board, _ = before.Board.Slide(slider.Move(random.Below(4)))
		size := after.Measure(room)
		if size.W > room.W || size.H > room.H || after.Measure(size) != size {
			t.Fatalf("%v in %v measures %v, and then %v", shape, room, size, after.Measure(size))
		}
		start := picture(look, room, after.Since(before.Board, 0).Draw)
		if size.H > least.H && start != picture(look, room, before.Draw) { // a card marks the new gap at once
			t.Fatalf("%v in %v does not slide from the board before:\n%s", shape, room, start)
		}
		if after.pitch(room) > 0 {
			continue
		}
		isNoDigit := func(r rune) bool { return r < '0' || r > '9' }
		read := strings.FieldsFunc(ansi.Strip(picture(look, room, after.Draw)), isNoDigit)
		var wanted []string
		for _, number := range after.Board.Tiles() {
			if number != slider.Gap {
				wanted = append(wanted, strconv.Itoa(number))
			}
		}
		if !slices.Equal(read, wanted) {
			t.Fatalf("%v in %v reads %v", after.Board, room, read)
		}
	}
}
