package text

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

const longestQuote = 32

// Unsafe reports whether a terminal would act on r instead of showing it.
func Unsafe(r rune) bool {
	return unicode.IsControl(r) || unicode.In(r, unicode.Bidi_Control, unicode.Zl, unicode.Zp)
}

// Safe spells out the characters of s that a terminal would act on.
func Safe(s string) string {
	var out strings.Builder
	for _, r := range s {
		if Unsafe(r) {
			out.WriteString(strings.Trim(strconv.QuoteRuneToASCII(r), "'"))
		} else {
			out.WriteRune(r)
		}
	}
	return out.String()
}

// Shorten cuts s to a length that suits a message.
func Shorten(s string) string {
	count := 0
	for at := range s {
		count++
		if count > longestQuote {
			return s[:at] + "…"
		}
	}
	return s
}

// Quote puts a user's text into a message: short, safe and in quotes.
func Quote(s string) string { return `"` + Safe(Shorten(s)) + `"` }

// List joins items as a sentence does: "a, b or c".
func List(items []string, conjunction string) string {
	if len(items) < 2 {
		return strings.Join(items, "")
	}
	last := len(items) - 1
	return strings.Join(items[:last], ", ") + " " + conjunction + " " + items[last]
}

// Capital raises the first letter of s.
func Capital(s string) string {
	first, size := utf8.DecodeRuneInString(s)
	if size == 0 {
		return s
	}
	return string(unicode.ToUpper(first)) + s[size:]
}

// Sentence turns an error's wording into a sentence.
func Sentence(s string) string { return Capital(strings.TrimSuffix(s, ".")) + "." }
