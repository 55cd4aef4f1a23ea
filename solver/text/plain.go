package text

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/width"
)

// Plain replaces what word processors and input methods put in place of plain
// characters: odd spaces, dashes, curly quotes and full-width digits.
func Plain(s string) string {
	if !strings.ContainsFunc(s, func(r rune) bool { return r >= utf8.RuneSelf || r == '\r' }) {
		return s
	}
	return strings.Map(plainRune, width.Fold.String(lineEnds.Replace(s)))
}

func plainRune(r rune) rune {
	switch {
	case r < utf8.RuneSelf:
		return r
	case r == '\u2028' || r == '\u2029' || r == '\u0085':
		return '\n'
	case unicode.IsSpace(r):
		return ' '
	case unicode.Is(unicode.Cf, r):
		return -1
	case unicode.Is(unicode.Pd, r) || r == '−':
		return '-'
	case strings.ContainsRune("‘’", r):
		return '\''
	case strings.ContainsRune("“”", r):
		return '"'
	case r == '×':
		return 'x'
	}
	return r
}
