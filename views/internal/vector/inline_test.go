package vector

import (
	"regexp"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"boardwalk/views/internal/role"
)

// unshared puts each definition back where it is used, and gives each outline a path of its own.
func unshared(definitions, inside string) string {
	for _, group := range regexp.MustCompile(`<g id="(\w+)">(.*)</g>`).FindAllStringSubmatch(definitions, -1) {
		inside = strings.ReplaceAll(inside, `<use href="#`+group[1]+`"/>`, group[2])
	}
	path := regexp.MustCompile(`(<path [^>]* d=")M([^"]*)"/>`)
	return path.ReplaceAllStringFunc(inside, func(whole string) string {
		head := path.FindStringSubmatch(whole)[1]
		return head + "M" + strings.ReplaceAll(whole[len(head)+1:], "M", `"/>`+head+"M")
	})
}

func TestSharingKeepsEveryPicturesShapesInTheirOrder(t *testing.T) {
	shape := rapid.Custom(func(t *rapid.T) Shape {
		at := Point{X: float64(rapid.IntRange(0, 3).Draw(t, "x"))}
		pen := Style{Stroke: role.Line, Width: 1}
		return rapid.SampledFrom([]Shape{
			Line(at, Point{9, 9}, pen), Rect{at, 2, 2, pen}, Circle{at, 1, pen},
			Text{at, "a", End, Font{8, role.Bad, true}},
		}).Draw(t, "shape")
	})
	rapid.Check(t, func(t *rapid.T) {
		var pictures []*Inline
		for _, shapes := range rapid.SliceOfN(rapid.SliceOf(shape), 1, 5).Draw(t, "pictures") {
			pictures = append(pictures, Drawing{Shapes: shapes}.Inline())
		}
		definitions, insides := Share(pictures)
		for i, picture := range pictures {
			var alone string
			for _, e := range picture.elements {
				alone += joined([]element{e})
			}
			if got := unshared(definitions, insides[i]); got != alone {
				t.Fatalf("picture %d is\n%s\nand not\n%s", i, got, alone)
			}
		}
	})
}

func TestEveryRoleHasAColourOnADarkPage(t *testing.T) {
	for r := role.None + 1; r < role.Count; r++ {
		if inkOf(r) < 0 {
			t.Errorf("role %d is printed in %s, which is not among the inks", r, printed[r])
		}
	}
}
