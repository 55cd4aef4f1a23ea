package picture

import (
	"boardwalk/views/internal/canvas"
	"boardwalk/views/internal/role"
)

// TileInk is a tile of one colour, with writing that can be read on it.
func TileInk(face role.Role) canvas.Ink {
	if face.Solid() {
		return canvas.Ink{Fg: role.OnBright, Bg: face, Bold: true, Marked: true}
	}
	return canvas.Ink{Fg: role.OnDark, Bg: face, Bold: true, Marked: true}
}

// PaintTile paints a tile with a picture on it.
func PaintTile(a canvas.Area, face canvas.Ink, picture func(x, y int) bool) {
	if a.Mono() {
		face = canvas.Ink{Fg: role.OnBright, Bg: role.Filled}
	}
	a.Paint(func(x, y int) role.Role {
		if picture(x, y) {
			return face.Fg
		}
		return face.Bg
	})
}
