package walkview

import (
	"boardwalk/solver/permute"
	"boardwalk/views/internal/role"
)

// Roles is RoleAt for every place of one step.
func Roles(s permute.Snapshot) func(place int) role.Role {
	return func(place int) role.Role { return RoleAt(s, place) }
}

// RoleAt is the role of a place in a walk: settled, in play, or still free.
func RoleAt(s permute.Snapshot, place int) role.Role {
	switch {
	case s.Touches(place) && s.Skipping():
		return role.Conflict
	case s.Touches(place):
		return role.Current
	case place < len(s.Path) || s.AtLeaf():
		return role.Settled
	}
	return role.Tile
}
