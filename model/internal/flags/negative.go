package flags

import (
	"strings"

	"boardwalk/solver/text"
)

// escape marks an argument such as -3 as a value, not a flag. No real argument can hold it.
const escape = "\x00"

var negative = text.Pattern(`^-[\d.]`)

// EscapeNegatives keeps negative numbers from being read as flags.
func EscapeNegatives(args []string) []string {
	escaped := make([]string, len(args))
	for i, arg := range args {
		if negative().MatchString(arg) {
			arg = escape + arg
		}
		escaped[i] = arg
	}
	return escaped
}

// Unescape undoes EscapeNegatives, in an argument or in a message that quotes one.
func Unescape(s string) string { return strings.ReplaceAll(s, escape, "") }
