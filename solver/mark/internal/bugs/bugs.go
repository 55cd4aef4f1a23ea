// Package bugs is the table of the usual bugs. Each is a small variant of the right program,
// and it explains an output if it would print the same answers.
package bugs

import (
	"iter"
	"slices"
)

// Printed is the answers of a file: how often each key stands in it.
type Printed map[string]int

// Sole returns the cause that an output singles out, given all that explain it. It is "" if they differ.
func Sole(causes []string) string {
	if len(causes) == 0 || slices.ContainsFunc(causes, func(cause string) bool { return cause != causes[0] }) {
		return ""
	}
	return causes[0]
}

// prints reports whether a program's answers are exactly those printed. It stops at the first that is not.
func prints(answers iter.Seq[string], printed Printed) bool {
	seen := Printed{}
	for key := range answers {
		seen[key]++
		if seen[key] > printed[key] {
			return false
		}
	}
	for key, times := range printed {
		if seen[key] != times {
			return false
		}
	}
	return true
}

// Key is how a list of small numbers stands in Printed.
func Key(values []int) string {
	key := make([]rune, len(values))
	for i, value := range values {
		key[i] = rune(value + 1)
	}
	return string(key)
}

// coverOnce reports whether no answer is an image of another, and the images of all come to a total.
// The first image of an answer is the answer itself.
func coverOnce[T any](answers []T, images func(T) []string, total int64) bool {
	seen := map[string]bool{}
	for _, answer := range answers {
		keys := images(answer)
		if seen[keys[0]] {
			return false
		}
		for _, key := range keys {
			seen[key] = true
		}
	}
	return int64(len(seen)) == total
}
