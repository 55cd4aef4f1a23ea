// Package logline splits what a program printed as it searched into lines that a puzzle can read a state from.
package logline

import (
	"iter"
	"strings"

	"boardwalk/solver/text"
)

var (
	// figures matches a number with its name, such as g=5, h(n) = 3 or "cost: 5".
	figures = text.Pattern(
		`(?i)\b([fgh](\(n\))?|cost|depth|total|frontier|nodes|expanded nodes|nodes expanded)\s*[=:]\s*\d[\d.]*`)
	// count matches the number of a step, at the start of a line that has more to say.
	count = text.Pattern(`^(?i:step|expansion|iteration)?\s*#?\d+[:.)]\s+(\S)`)
)

// All yields each line with its number, from 1, and without the figures that are printed beside a state.
func All(printed string) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		number := 0
		for line := range strings.Lines(text.Plain(printed)) {
			number++
			line = strings.TrimSpace(figures().ReplaceAllString(line, " "))
			if !yield(number, count().ReplaceAllString(line, "$1")) {
				return
			}
		}
	}
}
