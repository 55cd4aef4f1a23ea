package cmdline

import (
	"strings"

	"boardwalk/solver/text"
)

// loosePart matches what format 1 may read otherwise than a shell. It first matches single quotes, which must stay.
var loosePart = text.Pattern(`'[^']*'|"(?:\\.|[^"\\])*"|\\.|\$\([^()]*\)`)

// FromFormat1 spells a line for Split as the first release read it: outside single quotes \n is a line break,
// \t is a tab and any other backslash is dropped, and $(…) is text. Stored decks rely on it, as in "123\n456\n780".
func FromFormat1(line string) string {
	return loosePart().ReplaceAllStringFunc(typeset().ReplaceAllStringFunc(line, asTyped), func(part string) string {
		switch part[0] {
		case '\'':
			return part
		case '"':
			part = part[1 : len(part)-1]
		}
		return Quote(bareEscape().ReplaceAllStringFunc(part, func(escape string) string {
			return controls.Replace(escape[1:])
		}))
	})
}

var controls = strings.NewReplacer("n", "\n", "t", "\t")
