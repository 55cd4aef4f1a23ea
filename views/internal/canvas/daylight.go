package canvas

import "boardwalk/views/internal/role"

// A light background has a board of its own: pale squares, and deep inks to stand on them.

// BoardColor is the role that a square of a chessboard takes on this background.
func (a Area) BoardColor(square role.Role) role.Role {
	if a.Canvas.theme.look.Background != Light || a.Mono() {
		return square
	}
	switch square {
	case role.LightSquare:
		return role.PaleLight
	case role.DarkSquare:
		return role.PaleDark
	case role.CursorSquare:
		return role.PaleCursor
	case role.LightThreat:
		return role.PaleLightThreat
	case role.DarkThreat:
		return role.PaleDarkThreat
	}
	return square
}
