package notation

import (
	"fmt"
	"strings"

	"boardwalk/solver/text"
)

// ParseSize reads a board size from 1 to most. "8x8" and "n=8" are 8.
func ParseSize(typed string, most int) (int, error) {
	number := strings.TrimSpace(strings.ToLower(text.Plain(typed)))
	if name, value, ok := strings.Cut(number, "="); ok && strings.TrimSpace(name) == "n" {
		number = value
	}
	rows, cols, crossed := strings.Cut(number, "x")
	if crossed && rows != "" && strings.TrimSpace(rows) == strings.TrimSpace(cols) {
		number = rows
	}
	size, err := text.ParseWhole(number, 1, int64(most))
	if err != nil {
		return 0, fmt.Errorf("%w; a board size is from 1 to %s, such as 8", err, text.Number(most))
	}
	return int(size), nil
}
