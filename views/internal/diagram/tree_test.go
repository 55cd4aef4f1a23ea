package diagram

import (
	"testing"

	"pgregory.net/rapid"

	"boardwalk/views/internal/vector"
)

func TestNoTwoNodesOverlapAndAllAreOnThePaper(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var nodes []*Node
		for i := range rapid.IntRange(1, 60).Draw(t, "nodes") {
			width := rapid.Float64Range(5, 60).Draw(t, "width")
			box := vector.Drawing{W: width, H: 10, Shapes: []vector.Shape{Rect(Pt(0, 0), width, 10, Outline)}}
			node := &Node{Picture: box}
			if i > 0 {
				parent := rapid.SampledFrom(nodes).Draw(t, "parent")
				parent.Children = append(parent.Children, node)
			}
			nodes = append(nodes, node)
		}
		drawing := Tree(nodes[:1], "")
		var boxes []vector.Rect
		for _, shape := range drawing.Shapes {
			if box, ok := shape.(vector.Rect); ok {
				boxes = append(boxes, box)
			}
		}
		if len(boxes) != len(nodes) {
			t.Fatalf("%d of %d nodes are drawn", len(boxes), len(nodes))
		}
		const rounding = 1e-6
		for i, a := range boxes {
			if a.At.X < -rounding || a.At.X+a.W > drawing.W+rounding || a.At.Y+a.H > drawing.H {
				t.Fatalf("%v is off a paper of %v × %v", a, drawing.W, drawing.H)
			}
			for _, b := range boxes[:i] {
				if a.At.Y == b.At.Y && a.At.X < b.At.X+b.W && b.At.X < a.At.X+a.W {
					t.Fatalf("%v overlaps %v", a, b)
				}
			}
		}
	})
}
