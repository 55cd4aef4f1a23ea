package figure

import "boardwalk/views/internal/canvas"

// crowns holds a queen for squares of one to four rows. The last is stretched for larger ones.
var crowns = []canvas.Sprite{
	{
		"#..#",
		"####",
	},
	{
		"........",
		"#..##..#",
		"########",
		".######.",
	},
	{
		"............",
		".#...##...#.",
		".##.####.##.",
		".##########.",
		"..########..",
		"............",
	},
	{
		"................",
		"..#....##....#..",
		"..##..####..##..",
		"..############..",
		"...##########...",
		"....########....",
		"...##########...",
		"................",
	},
}

// queenSigns marks a refused queen and her attacker.
var queenSigns = map[canvas.Color]string{canvas.Rose: "×", canvas.White: "!"}

// drawQueen fills a square with a crown. Where colours cannot tell a refused
// queen or an attacker from the rest, a sign does.
func drawQueen(a canvas.Area, queen canvas.Color, ground canvas.Ink) {
	body := canvas.Ink{Fg: canvas.Black, Bg: queen, Bold: true, Marked: true}
	sign := queenSigns[queen]
	if a.ASCII() {
		drawLetterQueen(a, body, sign)
		return
	}
	crown := crowns[min(a.H, len(crowns))-1]
	a.Paint(func(x, y int) canvas.Color {
		if crown.At(x, y, canvas.Size{W: 2 * a.W, H: 2 * a.H}) {
			return queen
		}
		return ground.Bg
	})
	if a.Mono() && ground.Marked {
		sign = "*"
	}
	if sign != "" && (a.Mono() || a.H > 1 && queen == canvas.Rose) {
		a.Center(a.H/2, canvas.Span{Text: sign, Ink: body})
	}
}

func drawLetterQueen(a canvas.Area, body canvas.Ink, sign string) {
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
