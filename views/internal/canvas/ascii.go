package canvas

// asciiGlyphs stands in, one cell for one, for every glyph that the screens draw.
var asciiGlyphs = func() map[string]string {
	glyphs := map[string]string{}
	for standIn, originals := range map[string]string{
		"+": "╭╮╰╯┌┐└┘├┤┬┴┼┏┓┗┛", "-": "─–—", "|": "│┃", "=": "━", "/": "╱", `\`: "╲", ":": "⋮╎▒",
		"%": "▓", "*": "◆",
		"#": "█■▅▆▇", ".": "·░╌", "o": "●○▄°◌", `"`: "▀", "_": "␣▁▂▃",
		">": "▸→»", "<": "←«", "^": "↑▲", "v": "↓✓", "x": "×", "~": "…≈", "!": "≠",
		"@": "◎", "$": "⌂",
	} {
		for _, original := range originals {
			glyphs[string(original)] = standIn
		}
	}
	return glyphs
}()

func (t *Theme) glyph(glyph string) string {
	if t.look.ASCII && len(glyph) > 1 {
		if standIn, ok := asciiGlyphs[glyph]; ok {
			return standIn
		}
	}
	return glyph
}
