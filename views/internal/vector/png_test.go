package vector

import (
	"bytes"
	"image"
	"image/png"
	"math"
	"testing"

	"boardwalk/views/internal/role"
)

func painted(t *testing.T, d Drawing) image.Image {
	t.Helper()
	picture, err := png.Decode(bytes.NewReader(d.PNG()))
	if err != nil {
		t.Fatal(err)
	}
	return picture
}

func TestAPNGHasAsMuchInkAsItsShapeHasArea(t *testing.T) {
	pen := Style{Stroke: role.Line, Width: 2}
	dashed := Style{Stroke: role.Line, Width: 2, Dashed: true}
	const roundedCorner = 1 - math.Pi/4 // what a corner of this pen lacks
	for name, c := range map[string]struct {
		shape Shape
		area  float64
	}{
		"a disc":           {Circle{Point{50, 10}, 8, Style{Fill: role.Line}}, math.Pi * 64},
		"a ring":           {Circle{Point{50, 10}, 8, pen}, math.Pi * (81 - 49)},
		"a frame":          {Rect{Point{5, 5}, 30, 10, pen}, 32*12 - 28*8 - 4*roundedCorner},
		"a slant":          {Line(Point{10, 4}, Point{26, 16}, pen), 20 * 2},
		"a line and back":  {Path{[]Point{{10, 9}, {40, 9}, {10, 9}}, pen}, 30*2 + math.Pi/2},
		"dashes":           {Path{[]Point{{10, 9}, {21, 9}, {34, 9}, {60, 9}}, dashed}, 30 * 2},
		"half off the top": {Rect{Point{-5, -5}, 20, 10, Style{Fill: role.Line}}, 15 * 5},
	} {
		picture := painted(t, Drawing{W: 200, H: 20, Shapes: []Shape{c.shape}})
		size := picture.Bounds().Size()
		ink := 0.0
		for at := range size.X * size.Y {
			red, _, _, _ := picture.At(at%size.X, at/size.X).RGBA()
			ink += 1 - float64(red)/0xFFFF
		}
		if area := ink * 200 * 20 / float64(size.X*size.Y); math.Abs(area/c.area-1) > 0.03 {
			t.Errorf("%s covers %.1f square points, not %.1f", name, area, c.area)
		}
	}
}

func TestAPNGFillsASlideAndHasABound(t *testing.T) {
	if size := painted(t, Drawing{W: 100, H: 10}).Bounds().Size(); size != image.Pt(1920, 192) {
		t.Errorf("a small figure has %v pixels", size)
	}
	size, err := png.DecodeConfig(bytes.NewReader(Drawing{W: 8000, H: 8000}.PNG()))
	if err != nil || size.Width != 4000 || size.Height != 4000 {
		t.Errorf("the largest figure has %d by %d pixels: %v", size.Width, size.Height, err)
	}
}

func TestAPNGNamesTheCharactersThatItLacks(t *testing.T) {
	if lacking := Label("e\u0301жλ≠→×␣猫猫犬", Font{}).BeyondPNG(); string(lacking) != "猫犬" {
		t.Errorf("it lacks %q", string(lacking))
	}
}
