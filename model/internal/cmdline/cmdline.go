// Package cmdline splits and writes command lines as a POSIX shell does. It runs and expands nothing.
package cmdline

import (
	"errors"
	"fmt"
	"regexp"
	"strings"
	"unicode"

	"github.com/mattn/go-shellwords"

	"boardwalk/solver/text"
)

// Split makes words of one line, as it was meant before a word processor curled its quotes and joined its dashes.
func Split(line string) ([]string, error) {
	line = typeset.ReplaceAllStringFunc(line, asTyped)
	parser := shellwords.Parser{ParseComment: true}
	words, err := parser.Parse(line)
	if err != nil {
		return nil, errors.New(`a quote is left open, or a bracket stands outside quotes; write as in --fixed "b4 d5"`)
	}
	if parser.Position >= 0 {
		rest := text.Quote(string([]rune(line)[parser.Position:]))
		return nil, fmt.Errorf("%s is for a shell, and none is run here; put input with ; & | < or > in quotes", rest)
	}
	return words, nil
}

// typeset matches what a word processor changes. It first matches what is in straight quotes, which must stay.
var typeset = regexp.MustCompile(`'[^']*'|"(?:\\.|[^"\\])*"|\\.|` +
	`[“”„][^“”]*[“”]|[‘’][^‘’]*[‘’]|[\pZ\t][–—][a-z]|[\pZ\x{200b}]`)

func asTyped(match string) string {
	runes := []rune(match)
	last := len(runes) - 1
	switch {
	case strings.ContainsRune(`'"\`, runes[0]):
		return match
	case unicode.Is(unicode.Quotation_Mark, runes[0]):
		return Quote(string(runes[1:last]))
	case last > 0:
		return " --" + string(runes[last])
	case runes[0] == '\u200b':
		return ""
	}
	return " "
}

var plainWord = regexp.MustCompile(`^[\w,./:+-]+$`)

// Quote writes one word so that it is read back as it is.
func Quote(word string) string {
	if plainWord.MatchString(word) {
		return word
	}
	return "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
}

// Join is the inverse of Split.
func Join(words []string) string {
	quoted := make([]string, len(words))
	for i, word := range words {
		quoted[i] = Quote(word)
	}
	return strings.Join(quoted, " ")
}
