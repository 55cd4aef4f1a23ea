package views

// crowns holds a queen for squares of one to four rows. The last is stretched for larger ones.
var crowns = []sprite{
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

// drawQueen fills a square with a crown. Where colours cannot tell a refused
// queen or an attacker from the rest, a sign does.
func drawQueen(a area, queen color, ground ink) {
	body := ink{fg: black, bg: queen, bold: true, marked: true}
	sign := map[color]string{rose: "×", white: "!"}[queen]
	if a.ascii() {
		drawLetterQueen(a, body, sign)
		return
	}
	crown := crowns[min(a.H, len(crowns))-1]
	a.paint(func(x, y int) color {
		if crown.at(x, y, Size{2 * a.W, 2 * a.H}) {
			return queen
		}
		return ground.bg
	})
	if a.mono() && ground.marked {
		sign = "*"
	}
	if sign != "" && (a.mono() || a.H > 1 && queen == rose) {
		a.center(a.H/2, span{sign, body})
	}
}

func drawLetterQueen(a area, body ink, sign string) {
	if a.H < 3 {
		a.fill(" ", body)
		if a.center(a.H-1, span{"Q" + sign, body}); a.H == 2 {
			a.center(0, span{`\^^/`, body})
		}
		return
	}
	a = a.inset(a.W/6, (a.H-1)/4)
	a.fill(" ", body)
	for y, line := range []string{`\^^/`, "Q" + sign, "===="} {
		a.center((a.H-3)/2+y, span{line, body})
	}
}
