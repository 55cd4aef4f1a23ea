package cubeview

import (
	"fmt"
	"strconv"

	"boardwalk/solver/cube"
	"boardwalk/solver/permute"
	"boardwalk/solver/text"
	"boardwalk/solver/tree"
	"boardwalk/views/internal/canvas"
	"boardwalk/views/internal/scene"
	"boardwalk/views/internal/searchview"
	"boardwalk/views/internal/walkview"
)

// cubeTree is a walk whose items are the numbers on a cube's corners.
type cubeTree struct {
	walkview.Subject
	numbers cube.Corners
}

// Tree makes the tree of a walk over a cube's numbers ready to draw.
func Tree(t *tree.Tree, numbers cube.Corners) *searchview.SearchTree {
	names := make([]string, len(numbers))
	for corner, number := range numbers {
		names[corner] = strconv.FormatInt(number, 10)
	}
	walk := walkview.Subject{Tree: t, Start: permute.ItemsOf(names), Separator: " "}
	return searchview.NewListingTree(t, cube.Swapping.Title, cubeTree{walk, numbers})
}

func (c cubeTree) DrawBoard(a canvas.Area, id tree.ID) {
	Cube{Corners: c.numbers.InTree(c.Tree, id), Role: c.PlaceRoles(id), Cursor: -1}.Draw(a)
}

func (c cubeTree) SaySolution(m tree.Moment, id tree.ID) scene.Sentence {
	number := text.Number(m.SolutionNumber(id))
	return scene.Say("Every face sums to %d: this is arrangement %s, %s.",
		c.numbers.Total()/2, number, searchview.SayArrival(m, id))
}

func (c cubeTree) WhyDeadEnd(id tree.ID) string {
	pair, _ := c.numbers.InTree(c.Tree, id).Unbalanced()
	const unequal = "the %s face sums to %d, and the %s face to %d"
	return fmt.Sprintf(unequal, pair.Names[0], pair.Sums[0], pair.Names[1], pair.Sums[1])
}
