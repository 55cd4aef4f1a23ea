package notation

import (
	"iter"
	"strings"
)

// numbered yields each line of a text with its number, and without its end.
func numbered(typed string) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		number := 0
		for line := range strings.Lines(typed) {
			number++
			if !yield(number, strings.TrimSuffix(line, "\n")) {
				return
			}
		}
	}
}

// opening returns the first lines that are not blank, which are enough to tell a text's form.
func opening(typed string) []string {
	const enough = 50
	var lines []string
	for _, line := range numbered(typed) {
		if line = strings.TrimSpace(line); line != "" && !isFence(line) {
			lines = append(lines, line)
		}
		if len(lines) == enough {
			break
		}
	}
	return lines
}

func isOneLine(typed string) bool { return !strings.Contains(strings.TrimSpace(typed), "\n") }

// isFence is true of the lines round a block of Markdown, which are often copied with it.
func isFence(line string) bool { return strings.HasPrefix(line, "```") }

func isComment(line string) bool {
	return strings.HasPrefix(line, "#") || strings.HasPrefix(line, "//")
}

func isDigit(c byte) bool { return '0' <= c && c <= '9' }

const digits = "0123456789"

func isDigits(s string) bool { return s != "" && strings.TrimLeft(s, digits) == "" }
