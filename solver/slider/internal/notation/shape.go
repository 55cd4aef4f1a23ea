package notation

import (
	"fmt"
	"strconv"
	"strings"

	"boardwalk/solver/text"
)

// The limits of a board's side. Sixteen is the most whose tiles fit in a byte.
const (
	MinSide = 2
	MaxSide = 16
)

// Shape is a board's rows and columns. The zero value means that none was given.
type Shape struct{ Rows, Cols int }

func (s Shape) String() string { return fmt.Sprintf("%dx%d", s.Rows, s.Cols) }

func (s Shape) cells() int { return s.Rows * s.Cols }

func (s Shape) check() error {
	if min(s.Rows, s.Cols) < MinSide || max(s.Rows, s.Cols) > MaxSide {
		return fmt.Errorf("the size %s is outside the limit of %d to %d tiles a side", s, MinSide, MaxSide)
	}
	return nil
}

var shapeText = text.Pattern(`^(\d{1,9})(?:\s*[x*, ]\s*(\d{1,9}))?$`)

// ParseShape reads "RxC", or one number for a square.
func ParseShape(typed string) (Shape, error) {
	shape, ok := readShape(strings.ToLower(strings.TrimSpace(text.Plain(typed))))
	if !ok {
		return Shape{}, fmt.Errorf("%s is not a size; give rows and columns, such as 3x4", text.Quote(typed))
	}
	return shape, shape.check()
}

func readShape(s string) (Shape, bool) {
	match := shapeText().FindStringSubmatch(s)
	if match == nil {
		return Shape{}, false
	}
	rows, _ := strconv.Atoi(match[1])
	cols, err := strconv.Atoi(match[2])
	if err != nil {
		cols = rows
	}
	return Shape{rows, cols}, true
}
