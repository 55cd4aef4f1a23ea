package cubeview

import (
	"boardwalk/solver/search"
	"boardwalk/views/internal/role"
	"boardwalk/views/internal/scene"
	"boardwalk/views/internal/vector"
	"boardwalk/views/internal/walkview"
)

// VotePictures is the cube. An answer about its sums shades the faces that balance.
func (c cubeTrace) VotePictures() scene.VotePictures {
	question := c.Quiz.Question
	drawn := Cube{Corners: c.State.Corners, Cursor: -1}
	drawn.Role = func(corner int) role.Role {
		if question.Kind == search.AskSums {
			return role.Tile
		}
		return walkview.RoleInVote(c.State.Snapshot, question, corner)
	}
	for _, pair := range c.State.Corners.Pairs() {
		if question.Kind == search.AskSums && c.Quiz.Answered && pair.Equal() {
			drawn.Summed = &pair
		}
	}
	return scene.VotePictures{Evidence: drawn.Draw, EvidenceFigure: func() vector.Drawing { return cubeFigure(drawn) }}
}
