package vector

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
)

// texFont is an installed font, in which LuaLaTeX sets a script that pdflatex lacks.
type texFont struct {
	name        string
	rightToLeft bool
}

var (
	europeanScripts  = []*unicode.RangeTable{unicode.Latin, unicode.Greek, unicode.Cyrillic}
	eastAsianScripts = []*unicode.RangeTable{
		unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Hangul, unicode.Bopomofo,
		// Their punctuation and wide forms.
		{R16: []unicode.Range16{{Lo: 0x3000, Hi: 0x30FF, Stride: 1}, {Lo: 0xFF00, Hi: 0xFFEF, Stride: 1}}},
	}
	rightToLeftScripts = []*unicode.RangeTable{unicode.Arabic, unicode.Hebrew, unicode.Syriac, unicode.Thaana}
)

// fontFor picks a font by a character's script. Noto has one for nearly every script, under that script's name.
func fontFor(r rune) texFont {
	const firstEmoji, lastEmoji = 0x1F000, 0x1FAFF
	switch {
	case unicode.In(r, europeanScripts...):
		return texFont{name: "Noto Sans"}
	case unicode.In(r, eastAsianScripts...):
		return texFont{name: "Noto Sans CJK SC"}
	case r >= firstEmoji && r <= lastEmoji:
		return texFont{name: "Noto Color Emoji"}
	}
	for script, runes := range unicode.Scripts {
		if unicode.Is(runes, r) && runes != unicode.Common && runes != unicode.Inherited {
			return texFont{"Noto Sans " + strings.ReplaceAll(script, "_", " "), unicode.In(r, rightToLeftScripts...)}
		}
	}
	return texFont{name: "DejaVu Sans"} // which has the most symbols
}

func (f texFont) command() string { return `\boardwalk` + strings.ReplaceAll(f.name, " ", "") }

// declaration leaves the command as \nullfont, unless the engine is LuaLaTeX and the font is installed.
// The font's options make it join and order letters by the rules of their script.
func (f texFont) declaration() string {
	const format = `\let%[1]s\nullfont
\ifdefined\directlua\suppressfontnotfounderror=1 \font%[1]s={name:%[2]s:mode=harf;multiscript=auto} at 10pt\fi
`
	return fmt.Sprintf(format, f.command(), f.name)
}

// set writes some text in the font if it is there, and otherwise a stand-in.
func (f texFont) set(text, standIn string) string {
	direction := ""
	if f.rightToLeft {
		direction = `\textdir TRT`
	}
	return fmt.Sprintf(`\ifx%[1]s\nullfont%[2]s\else{%[3]s%[1]s %[4]s}\fi`, f.command(), standIn, direction, text)
}

// foreignFonts lists the fonts that the drawing needs, with the first character that needs one.
func (d Drawing) foreignFonts() (fonts []texFont, example string) {
	for _, shape := range d.Shapes {
		text, _ := shape.(Text)
		for _, run := range texRuns(text.Text) {
			if !run.foreign() || slices.Contains(fonts, run.font) {
				continue
			}
			if fonts == nil {
				example = run.characters[0]
			}
			fonts = append(fonts, run.font)
		}
	}
	return fonts, example
}

// BeyondPdflatex gives a character of the drawing that pdflatex lacks, and the fonts with which LuaLaTeX prints
// every such character. There are no fonts if pdflatex has them all.
func (d Drawing) BeyondPdflatex() (example string, fontNames []string) {
	fonts, example := d.foreignFonts()
	for _, font := range fonts {
		fontNames = append(fontNames, font.name)
	}
	return example, fontNames
}
