package sliderview

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/charmbracelet/x/ansi"

	"boardwalk/solver/search"
	"boardwalk/solver/slider"
	"boardwalk/views/internal/canvas"
	"boardwalk/views/internal/canvas/canvastest"
	"boardwalk/views/internal/role"
)

func TestTilesFitWhatTheyMeasureAndSlideFromTheBoardBefore(t *testing.T) {
	random := search.NewRandom(1)
	for range 300 {
		shape := slider.Shape{Rows: 2 + random.Below(10), Cols: 2 + random.Below(10)}
		least := CardSize(shape)
		room := canvas.Size{W: least.W + random.Below(60), H: least.H + random.Below(30)}
		look := canvastest.Looks[random.Below(len(canvastest.Looks))]
		before := Tiles{Board: slider.Random(shape, random), color: role.Next}
		after := before
		after.Board, _ = before.Board.Slide(slider.Move(random.Below(4)))
		size := after.Measure(room)
		if size.W > room.W || size.H > room.H || after.Measure(size) != size {
			t.Fatalf("%v in %v measures %v, and then %v", shape, room, size, after.Measure(size))
		}
		start := canvastest.Frame(look, room, after.Since(before.Board, 0).Draw)
		if size.H > least.H && start != canvastest.Frame(look, room, before.Draw) { // a card marks the new gap at once
			t.Fatalf("%v in %v does not slide from the board before:\n%s", shape, room, start)
		}
		if after.pitch(room) > 0 {
			continue
		}
		isNoDigit := func(r rune) bool { return r < '0' || r > '9' }
		read := strings.FieldsFunc(ansi.Strip(canvastest.Frame(look, room, after.Draw)), isNoDigit)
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
