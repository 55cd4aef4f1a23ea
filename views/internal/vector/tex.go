package vector

import (
	"fmt"
	"strings"
	"unicode"

	"github.com/rivo/uniseg"
	"golang.org/x/text/unicode/norm"
)

// texSigns spells what Computer Modern has beyond ASCII, and the ASCII that would not print as itself.
var texSigns = map[rune]string{
	'#': `\#`, '%': `\%`, '&': `\&`, '-': `-{}`, '\'': `'{}`,
	'×': `$\times$`, '°': `$^\circ$`, '·': `$\cdot$`, '≠': `$\neq$`, '≈': `$\approx$`, '≤': `$\leq$`, '≥': `$\geq$`,
	'←': `$\leftarrow$`, '↑': `$\uparrow$`, '→': `$\rightarrow$`, '↓': `$\downarrow$`, '−': `$-$`,
	'○': `$\circ$`, '◌': `$\circ$`, '●': `$\bullet$`, '␣': typewriter(' '), '…': `\ldots{}`,
	'–': `--{}`, '—': `---{}`, '‘': "{}`{}", '’': `'{}`, '“': "{}``{}", '”': `''{}`, '¡': "!`{}", '¿': "?`{}",
	'ß': `\ss{}`, 'æ': `\ae{}`, 'Æ': `\AE{}`, 'œ': `\oe{}`, 'Œ': `\OE{}`, 'ø': `\o{}`, 'Ø': `\O{}`,
	'ł': `\l{}`, 'Ł': `\L{}`, 'ı': `\i{}`,
	'α': `$\alpha$`, 'β': `$\beta$`, 'γ': `$\gamma$`, 'δ': `$\delta$`, 'ε': `$\varepsilon$`, 'ζ': `$\zeta$`,
	'η': `$\eta$`, 'θ': `$\theta$`, 'ι': `$\iota$`, 'κ': `$\kappa$`, 'λ': `$\lambda$`, 'μ': `$\mu$`, 'ν': `$\nu$`,
	'ξ': `$\xi$`, 'ο': `$o$`, 'π': `$\pi$`, 'ρ': `$\rho$`, 'ς': `$\varsigma$`, 'σ': `$\sigma$`, 'τ': `$\tau$`,
	'υ': `$\upsilon$`, 'φ': `$\varphi$`, 'χ': `$\chi$`, 'ψ': `$\psi$`, 'ω': `$\omega$`,
}

// texAccents names the command of each combining mark that Computer Modern has.
var texAccents = map[rune]string{
	0x300: "`", 0x301: `'`, 0x302: `^`, 0x303: `~`, 0x304: `=`, 0x306: `u`,
	0x307: `.`, 0x308: `"`, 0x30A: `r`, 0x30B: `H`, 0x30C: `v`, 0x327: `c`,
}

// typewriter takes a character from the one typeface that has all of ASCII in every font encoding.
func typewriter(r rune) string { return fmt.Sprintf(`{\mdseries\ttfamily\symbol{%d}}`, r) }

// escapeTeX writes any text so that TeX prints it, and obeys none of it.
func escapeTeX(text string) string {
	var out strings.Builder
	for _, run := range texRuns(text) {
		out.WriteString(run.tex())
	}
	return out.String()
}

// texRun is characters in a row that one font sets. They stay together, since many scripts join their letters.
type texRun struct {
	characters []string
	font       texFont // the zero value for Computer Modern
}

func (r texRun) foreign() bool { return r.font != texFont{} }

func texRuns(text string) (runs []texRun) {
	for characters := uniseg.NewGraphemes(text); characters.Next(); {
		character := characters.Str()
		var font texFont
		if _, known := texCharacter(character); !known {
			font = fontFor(characters.Runes()[0])
		}
		// The words of a right-to-left text are one run, so that they too go from right to left.
		if n := len(runs); font.rightToLeft && n >= 2 && runs[n-2].font == font && runs[n-1].isSpace() {
			runs = runs[:n-1]
			runs[n-2].characters = append(runs[n-2].characters, " ")
		}
		if len(runs) == 0 || runs[len(runs)-1].font != font {
			runs = append(runs, texRun{font: font})
		}
		last := &runs[len(runs)-1]
		last.characters = append(last.characters, character)
	}
	return runs
}

func (r texRun) isSpace() bool { return len(r.characters) == 1 && r.characters[0] == " " }

// tex hands a foreign run to \boardwalkchar twice: as it is, and as the figure would set it.
func (r texRun) tex() string {
	var text, codes strings.Builder
	for _, character := range r.characters {
		spelled, known := texCharacter(character)
		text.WriteString(spelled)
		if known {
			codes.WriteString(spelled)
		} else {
			codes.WriteString(codeBox(character))
		}
	}
	if !r.foreign() {
		return text.String()
	}
	return fmt.Sprintf(`\boardwalkchar{%s}{%s}`, &text, r.font.set(text.String(), codes.String()))
}

// texCharacter spells a character, and reports whether Computer Modern has it.
func texCharacter(character string) (spelled string, known bool) {
	runes := []rune(character)
	if spelled, known := texRune(runes[0]); known && len(runes) == 1 {
		return spelled, true
	}
	parts := []rune(norm.NFD.String(character))
	isMarkedLetter := len(parts) == 2 && parts[0] <= unicode.MaxASCII && unicode.IsLetter(parts[0])
	if !isMarkedLetter || texAccents[parts[1]] == "" {
		return texForeign(runes), false
	}
	letter := string(parts[0])
	if letter == "i" || letter == "j" {
		letter = `\` + letter // the accent takes the place of its dot
	}
	return fmt.Sprintf(`\%s{%s}`, texAccents[parts[1]], letter), true
}

func texRune(r rune) (spelled string, known bool) {
	switch {
	case texSigns[r] != "":
		return texSigns[r], true
	case strings.ContainsRune("\\{}$^_~<>|\"`", r):
		return typewriter(r), true
	}
	return string(r), r >= ' ' && r <= '~'
}

// texForeign writes a character as it is, but for any part that TeX would obey.
func texForeign(runes []rune) string {
	const mostRunes = 16 // a character may pile up marks without end
	var character strings.Builder
	for _, r := range runes[:min(len(runes), mostRunes)] {
		if spelled, known := texRune(r); known {
			character.WriteString(spelled)
		} else if !unicode.IsControl(r) {
			character.WriteRune(r)
		}
	}
	return character.String()
}

// codeBox stands in for a character with a box of two lines: its first code point and its last.
func codeBox(character string) string {
	runes := []rune(character)
	upper := fmt.Sprintf("%04X", runes[0])
	if len(runes) == 1 {
		upper = "U+"
	}
	const box = `\resizebox{1.1em}{!}{\fboxsep=1pt\fbox{\mdseries\shortstack{%s\\%04X}}}`
	return fmt.Sprintf(box, upper, runes[len(runes)-1])
}
