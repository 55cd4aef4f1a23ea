package walkview

import (
	"slices"

	"boardwalk/solver/permute"
	"boardwalk/solver/search"
	"boardwalk/views/internal/role"
)

// RoleInVote is the role of a place while a question is open: one that it is about, or else settled or free.
func RoleInVote(s permute.Snapshot, question search.Question, place int) role.Role {
	switch {
	case slices.Contains(question.About, place):
		return role.Current
	case place < len(s.Path):
		return role.Settled
	}
	return role.Tile
}
