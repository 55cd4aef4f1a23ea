package gridpic

import (
	"boardwalk/views/internal/canvas"
	"boardwalk/views/internal/role"
)

// looks gives each kind a colour, and a glyph for a screen that has no colours or no blocks.
var looks = [...]struct {
	color role.Role
	glyph string
}{
	floor:    {role.None, " "},
	rough:    {role.Rough, " "},
	expanded: {role.Wave1, "·"},
	wall:     {role.Wall, "⣿"},
	frontier: {role.Link, "○"},
	way:      {role.Path, "█"},
	terminus: {role.Terminus, "◆"},
	current:  {role.Conflict, "▸"},
	cursor:   {role.Cursor, "×"},
}

// frontierSign stands in a square that has a cell of its own.
const frontierSign = "■"

func inGlyphs(a canvas.Area) bool { return a.Mono() || a.ASCII() }

func (p patch) color() role.Role {
	if p.kind == expanded {
		return role.Wave1 + role.Role(p.wave-1)
	}
	return looks[p.kind].color
}

// glyph draws a whole cell without the help of colours, though it takes them if there are any.
func (p patch) glyph(a canvas.Area) canvas.Span {
	span := canvas.Tinted(p.color(), looks[p.kind].glyph)
	switch p.kind {
	case wall:
		if a.ASCII() {
			span.Text = "#"
		}
	case way:
		span.Ink = canvas.Ink{Fg: role.Accent, Bold: true}
		if a.ASCII() {
			span.Text = "*"
		}
	case rough:
		span.Ink = canvas.Ink{Bg: role.Rough}
	case expanded:
		span.Ink = canvas.Ink{Fg: role.OnFace, Bg: p.color()}
		if p.wave > waves/2 {
			span.Text = ":"
		}
	}
	return span
}

// writing is the ink of a character on a patch.
func (p patch) writing() canvas.Ink {
	switch p.kind {
	case floor:
		return canvas.Ink{}
	case way, terminus, current:
		return canvas.Ink{Fg: role.OnBright, Bg: p.color(), Bold: true, Marked: true}
	case cursor:
		return canvas.Ink{Fg: role.OnDark, Bg: p.color(), Bold: true, Marked: true}
	case frontier:
		return canvas.Ink{Fg: role.Link, Bold: true}
	}
	return canvas.Ink{Fg: role.OnFace, Bg: p.color()}
}

// Legend explains the marks of a search on one line.
func Legend(a canvas.Area) []canvas.Span {
	swatch := func(p patch) canvas.Span {
		if inGlyphs(a) {
			return p.glyph(a)
		}
		return canvas.Span{Text: " ", Ink: canvas.Ink{Bg: p.color()}}
	}
	waiting := canvas.Tinted(role.Link, frontierSign)
	if inGlyphs(a) {
		waiting = swatch(patch{kind: frontier})
	}
	const roomy = 48
	early, gap := "expanded early ", "  "
	if a.W < roomy {
		early, gap = "early ", " "
	}
	return []canvas.Span{
		canvas.Dim(early),
		swatch(patch{expanded, 1}), swatch(patch{expanded, 3}),
		swatch(patch{expanded, 6}), swatch(patch{expanded, waves}),
		canvas.Dim(" late" + gap),
		waiting, canvas.Dim(" frontier" + gap),
		swatch(patch{kind: way}), canvas.Dim(" path"),
	}
}
