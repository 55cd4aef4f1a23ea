package queensview

import (
	"boardwalk/views/internal/canvas"
	"boardwalk/views/internal/picture"
	"boardwalk/views/internal/role"
)

// queenGlyph stands for a queen where a square is too small for a drawing.
const queenGlyph = "♛"

// crowns holds the left half of a queen for squares of two to six rows. The right half mirrors it.
var crowns = map[int]canvas.Sprite{
	2: {
		"#..#",
		".#.#",
		"..##",
		".###",
	},
	3: {
		".....#",
		".#...#",
		"..#.##",
		"..####",
		"...###",
		"..####",
	},
	4: {
		".......#",
		".#..#..#",
		"..#.##.#",
		"..######",
		"...#####",
		"....####",
		"..######",
		"........",
	},
	5: {
		"..........",
		".....#...#",
		"..#..#...#",
		"..##.##..#",
		"...#######",
		"....######",
		".....#####",
		"....######",
		"...#######",
		"..........",
	},
	6: {
		"............",
		"...........#",
		"......##...#",
		"..##...#...#",
		"...##..##.##",
		"....########",
		".....#######",
		"......######",
		"......######",
		".....#######",
		"....########",
		"............",
	},
}

// crown is the queen for one size of square: a drawing that is magnified by a whole number, so never distorted.
type crown struct {
	half   canvas.Sprite
	zoom   int
	margin canvas.Size // in pixels
}

// crownFor picks the drawing that fills most of a square of so many rows, and of those the finest.
func crownFor(rows int) crown {
	best := 2
	for drawn := 3; crowns[drawn] != nil; drawn++ {
		if drawn <= rows && rows%drawn <= max(rows%best, rows/7) {
			best = drawn
		}
	}
	spare := rows % best
	return crown{half: crowns[best], zoom: rows / best, margin: canvas.Size{W: 2 * spare, H: spare}}
}

// covers reports whether a pixel of the square is part of the queen.
func (c crown) covers(x, y int) bool {
	half := canvas.Size{W: c.zoom * len(c.half[0]), H: c.zoom * len(c.half)}
	x -= c.margin.W
	return c.half.At(min(x, 2*half.W-1-x), y-c.margin.H, half)
}

// queenSigns marks a refused queen and her attacker.
var queenSigns = map[role.Role]string{role.Conflict: "×", role.Attacker: "!", role.OtherPiece: "!"}

// drawQueen draws a queen on her square. Where colours cannot tell a refused
// queen or an attacker from the rest, a sign does.
func drawQueen(a canvas.Area, queen role.Role, ground canvas.Ink) {
	sign := queenSigns[queen]
	if a.ASCII() {
		drawLetterQueen(a, queen, sign)
		return
	}
	if a.Mono() && ground.Marked {
		sign = "*"
	}
	if !a.Mono() && queen != role.Conflict {
		sign = ""
	}
	if a.H == 1 {
		drawGlyphQueen(a, queen, sign)
		return
	}
	queen = a.InkOn(queen, ground.Bg)
	a.Stamp(0, 0, canvas.Size{W: 2 * a.W, H: 2 * a.H}, queen, crownFor(a.H).covers)
	if sign != "" {
		a.Put(a.W-1, a.H-1, sign, canvas.Ink{Fg: queen, Bg: ground.Bg, Bold: true})
	}
}

// drawGlyphQueen fills the square with the queen's colour, since the glyph alone is lost at a distance.
func drawGlyphQueen(a canvas.Area, queen role.Role, sign string) {
	a.Fill(" ", picture.TileInk(queen))
	a.Write(0, 0, canvas.Span{Text: queenGlyph + sign, Ink: picture.TileInk(queen)})
}

func drawLetterQueen(a canvas.Area, queen role.Role, sign string) {
	body := picture.TileInk(queen)
	if a.H < 3 {
		a.Fill(" ", body)
		a.Center(a.H-1, canvas.Span{Text: "Q" + sign, Ink: body})
		if a.H == 2 {
			a.Center(0, canvas.Span{Text: `\^^/`, Ink: body})
		}
		return
	}
	a = a.Inset(a.W/6, (a.H-1)/4)
	a.Fill(" ", body)
	for y, line := range []string{`\^^/`, "Q" + sign, "===="} {
		a.Center((a.H-3)/2+y, canvas.Span{Text: line, Ink: body})
	}
}
