package cubeview

import (
	"strconv"
	"strings"
	"testing"

	"github.com/charmbracelet/x/ansi"
	"github.com/muesli/termenv"

	"boardwalk/solver/cube"
	"boardwalk/views/internal/canvas"
	"boardwalk/views/internal/canvas/canvastest"
	"boardwalk/views/internal/picture"
	"boardwalk/views/internal/role"
)

func plainCube(corners cube.Corners) Cube {
	return Cube{Corners: corners, Role: func(int) role.Role { return role.Tile }, Cursor: -1}
}

func TestATurnBeginsAtTheCornersThatItCameFrom(t *testing.T) {
	for turn := cube.Mirror; turn <= cube.TurnAnticlockwise; turn++ {
		for corner := range 8 {
			got := Turning{Turn: turn}.pose(cornerVector(turn.Of(corner)))
			if got.dot(cornerVector(corner)) < 0.7499 { // 0.75 only for the corner itself
				t.Errorf("turn %d starts corner %d at %v", turn, corner, got)
			}
		}
	}
}

func TestNoCornerHidesAnother(t *testing.T) {
	screen := canvas.New(canvas.Size{W: 130, H: 60}, canvas.NewTheme(canvas.Look{})).Whole()
	for _, first := range []int64{10, -10, -1000, -1_000_000, -1_000_000_000_000_000} {
		picture := plainCube(cube.Corners{first, 22, 33, 44, 55, 66, 77, 88})
		for height := 13; height < 60; height++ {
			for width := 34; width < 130; width += 5 {
				a := screen.Part(0, 0, width, height)
				style := picture.style(a)
				if style.namesOnly {
					continue
				}
				corners := frameCube(a.Size, style.size).see(Turning{}).corners
				for i, at := range corners {
					card := cellsUnder(at, style.size)
					if card.X < 0 || card.Y < 0 || card.X+card.W > width || card.Y+card.H > height {
						t.Fatalf("%d in %v: corner %d is clipped", first, a.Size, i)
					}
					for j, other := range corners[:i] {
						wide, tall := float64(style.size.W)/2, float64(style.size.H)
						if max(at.X-other.X, other.X-at.X) < wide && max(at.Y-other.Y, other.Y-at.Y) < tall {
							t.Fatalf("%d in %v: corners %d and %d overlap", first, a.Size, i, j)
						}
					}
				}
			}
		}
	}
}

func TestASmallCubeShowsEveryNumberWhole(t *testing.T) {
	for _, first := range []int64{10, -1000, -1_000_000, -1_000_000_000_000_000} {
		corners := cube.Corners{first, 22, 33, 44, 55, 66, 77, 88}
		frame := ansi.Strip(canvastest.Dark(canvas.Size{W: 36, H: 18}, plainCube(corners).Draw))
		for _, number := range corners {
			if !strings.Contains(frame, strconv.FormatInt(number, 10)) {
				t.Errorf("%d is missing from\n%s", number, frame)
			}
		}
	}
}

func TestASwapRunsFromOneStillToTheOther(t *testing.T) {
	before := cube.Corners{1, 2, 2, 4, 5, 6, 7, 8}
	after := before.Swap(1, 6)
	for _, size := range []canvas.Size{{W: 36, H: 18}, {W: 76, H: 30}, {W: 110, H: 49}} {
		corners := func(share float64) string {
			drawn := plainCube(after)
			drawn.Passing = picture.Pass(before[:], after[:], share)
			return canvastest.Dark(size, drawn.Draw)
		}
		if corners(0) != canvastest.Dark(size, plainCube(before).Draw) || corners(1-1e-6) != corners(1) {
			t.Errorf("%v: the corners jump at an end of their swap", size)
		}
		if corners(0.5) == corners(0) || corners(0.5) == corners(1) {
			t.Errorf("%v: nothing is on its way at half time", size)
		}
	}
}

func BenchmarkTurningCube(b *testing.B) {
	picture := plainCube(cube.Corners{1, 2, 3, 4, 5, 6, 7, 8})
	picture.Turning = Turning{Turn: cube.TurnRight, Share: 0.4}
	theme := canvas.NewTheme(canvas.Look{Background: canvas.Dark, Profile: termenv.TrueColor})
	for b.Loop() {
		c := canvas.New(canvas.Size{W: 94, H: 39}, theme)
		picture.Draw(c.Whole())
		_ = c.String()
	}
}
