package permuteview

import (
	"boardwalk/solver/permute"
	"boardwalk/solver/text"
	"boardwalk/solver/tree"
	"boardwalk/views/internal/canvas"
	"boardwalk/views/internal/scene"
	"boardwalk/views/internal/searchview"
	"boardwalk/views/internal/walkview"
)

// permuteTree is a walk whose items are the characters of a text.
type permuteTree struct{ walkview.Subject }

// Tree makes the tree of a walk over some items ready to draw.
func Tree(t *tree.Tree, items permute.Items) *searchview.SearchTree {
	return searchview.NewListingTree(t, permute.Swapping.Title, permuteTree{walkview.Subject{Tree: t, Start: items}})
}

func (w permuteTree) DrawBoard(a canvas.Area, id tree.ID) {
	Letters{Items: w.Items(id), Role: w.PlaceRoles(id)}.Draw(a)
}

func (w permuteTree) SaySolution(m tree.Moment, id tree.ID) scene.Sentence {
	return scene.Say("%s is permutation %s, %s.",
		w.Name(id), text.Number(m.SolutionNumber(id)), searchview.SayArrival(m, id))
}

func (w permuteTree) WhyDeadEnd(tree.ID) string { return "its test fails" }
