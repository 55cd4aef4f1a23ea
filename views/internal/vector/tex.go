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

// escapeTeX writes any text so that pdflatex prints it, and obeys none of it.
func escapeTeX(text string) string {
	var out strings.Builder
	characters := uniseg.NewGraphemes(text)
	for characters.Next() {
		out.WriteString(texCharacter(characters.Runes()))
	}
	return out.String()
}

func texCharacter(runes []rune) string {
	if spelled, known := texRune(runes[0]); known && len(runes) == 1 {
		return spelled
	}
	parts := []rune(norm.NFD.String(string(runes)))
	isMarkedLetter := len(parts) == 2 && parts[0] <= unicode.MaxASCII && unicode.IsLetter(parts[0])
	if !isMarkedLetter || texAccents[parts[1]] == "" {
		return texByCode(runes)
	}
	letter := string(parts[0])
	if letter == "i" || letter == "j" {
		letter = `\` + letter // the accent takes the place of its dot
	}
	return fmt.Sprintf(`\%s{%s}`, texAccents[parts[1]], letter)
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

// texByCode hands a character to \boardwalkchar, with the code points that stand in for it.
func texByCode(runes []rune) string {
	const mostRunes = 16 // a character may pile up marks without end
	var character strings.Builder
	var codes []string
	for _, r := range runes[:min(len(runes), mostRunes)] {
		if spelled, known := texRune(r); known {
			character.WriteString(spelled)
		} else if !unicode.IsControl(r) {
			character.WriteRune(r)
		}
		codes = append(codes, fmt.Sprintf("%04X", r))
	}
	upper := codes[0] // the box has two lines: the first code point and the last
	if len(codes) == 1 {
		upper = "U+"
	}
	return fmt.Sprintf(`\boardwalkchar{%s}{%s\\%s}`, &character, upper, codes[len(codes)-1])
}
