// Package text reads text as people type and save it, and writes the numbers
// and quotations that go into messages.
package text

import (
	"bytes"
	"errors"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	utf "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/width"
)

var errBinary = errors.New("it is not text; save it as plain text, such as a .txt file")

var lineEnds = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n", "\ufeff", "", "\x1a", "")

// Decode turns a file's bytes into UTF-8 with plain line ends. It reads UTF-8,
// UTF-16 with or without a byte-order mark, and Windows-1252.
func Decode(raw []byte) (string, error) {
	if source := guessEncoding(raw); source != nil {
		var err error
		if raw, err = source.NewDecoder().Bytes(raw); err != nil {
			return "", errBinary
		}
	}
	if looksBinary(raw) {
		return "", errBinary
	}
	return lineEnds.Replace(string(raw)), nil
}

// guessEncoding returns nil for UTF-8.
func guessEncoding(raw []byte) encoding.Encoding {
	var zeros [2]int
	head := raw[:min(len(raw), 1024)]
	for i, b := range head {
		if b == 0 {
			zeros[i%2]++
		}
	}
	switch {
	case bytes.HasPrefix(raw, []byte{0xff, 0xfe}), zeros[1] > len(head)/4 && zeros[0] == 0:
		return utf.UTF16(utf.LittleEndian, utf.IgnoreBOM)
	case bytes.HasPrefix(raw, []byte{0xfe, 0xff}), zeros[0] > len(head)/4 && zeros[1] == 0:
		return utf.UTF16(utf.BigEndian, utf.IgnoreBOM)
	case !utf8.Valid(raw):
		return charmap.Windows1252
	}
	return nil
}

func looksBinary(raw []byte) bool {
	odd := 0
	for _, b := range raw {
		if b == 0 {
			return true
		}
		if b < ' ' && !strings.ContainsRune("\a\b\t\n\v\f\r\x1a\x1b", rune(b)) {
			odd++
		}
	}
	return odd*20 > len(raw)
}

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
