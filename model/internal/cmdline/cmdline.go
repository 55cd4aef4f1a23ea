// Package cmdline splits and writes command lines as a POSIX shell does. It runs and expands nothing.
package cmdline

import (
	"errors"
	"fmt"
	"strings"
	"unicode"

	"mvdan.cc/sh/v3/syntax"

	"boardwalk/solver/text"
)

// Split makes words of one line, as it was meant before a word processor curled its quotes and joined its dashes.
func Split(line string) ([]string, error) {
	line = typeset().ReplaceAllStringFunc(line, asTyped)
	parser := syntax.NewParser(syntax.Variant(syntax.LangPOSIX))
	var words []string
	for word, err := range parser.WordsSeq(strings.NewReader(withoutExpansions.Replace(line))) {
		if err != nil {
			return nil, explain(line, err)
		}
		words = append(words, unquote(line, word))
	}
	return words, nil
}

// withoutExpansions hides from the parser what would begin an expansion. Every byte keeps its offset.
var withoutExpansions = strings.NewReplacer("$", "_", "`", "_")

var (
	bareEscape   = text.Pattern(`\\(.)`)
	quotedEscape = text.Pattern("\\\\([$`\"\\\\])") // between double quotes, any other backslash stays
)

// unquote reads a word from the line, since the parser saw only a copy.
func unquote(line string, word *syntax.Word) string {
	var plain strings.Builder
	for _, part := range word.Parts {
		typed := line[part.Pos().Offset():part.End().Offset()]
		switch part.(type) {
		case *syntax.SglQuoted:
			plain.WriteString(typed[1 : len(typed)-1])
		case *syntax.DblQuoted:
			plain.WriteString(quotedEscape().ReplaceAllString(typed[1:len(typed)-1], "$1"))
		default:
			plain.WriteString(bareEscape().ReplaceAllString(typed, "$1"))
		}
	}
	return plain.String()
}

func explain(line string, err error) error {
	failed, _ := errors.AsType[syntax.ParseError](err)
	if failed.Incomplete {
		return errors.New(`a quote is left open; write as in --fixed "b4 d5"`)
	}
	at := min(int(failed.Pos.Offset()), len(line))
	rest := text.Quote(line[strings.LastIndex(line[:at], " ")+1:])
	return fmt.Errorf("%s is for a shell, and none is run here; put input with ; & | < > or brackets in quotes", rest)
}

// typeset matches what a word processor changes. It first matches what is in straight quotes, which must stay.
var typeset = text.Pattern(`'[^']*'|"(?:\\.|[^"\\])*"|\\.|` +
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

var plainWord = text.Pattern(`^[\w,./:+-]+$`)

// Quote writes one word so that it is read back as it is.
func Quote(word string) string {
	if plainWord().MatchString(word) {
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
