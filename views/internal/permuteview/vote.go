package permuteview

import (
	"boardwalk/views/internal/role"
	"boardwalk/views/internal/scene"
	"boardwalk/views/internal/vector"
	"boardwalk/views/internal/walkview"
)

// VotePictures is the text, with its settled places apart from the free ones.
func (p permuteTrace) VotePictures() scene.VotePictures {
	letters := Letters{Items: p.State.Items, Numbered: true}
	letters.Role = func(place int) role.Role { return walkview.RoleInVote(p.State, p.Quiz.Question, place) }
	figure := func() vector.Drawing { return lettersFigure(letters) }
	return scene.VotePictures{Evidence: letters.Draw, EvidenceFigure: figure}
}
