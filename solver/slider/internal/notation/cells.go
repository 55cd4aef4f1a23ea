package notation

import (
	"strconv"
	"strings"

	"boardwalk/solver/text"
)

var (
	exponentForm = text.Pattern(`\b\d(?:\.\d+)?e\+\d\d\b`) // as NumPy saves a number
	errorCell    = text.Pattern(`#(n/a|div/0|value|ref|name|num|null)(?:[!?]|[,;\t]|$)`)
)

// plainCells rewrites, in a lower-case line, what a program that saves tables may put in a cell.
// An error such as "#ref!" becomes a word, since it would hide its row as a comment.
func plainCells(line string) string {
	if !strings.ContainsAny(line, "+#") {
		return line
	}
	line = errorCell().ReplaceAllStringFunc(line, strings.NewReplacer("#", "", "/0", "").Replace)
	return exponentForm().ReplaceAllStringFunc(line, func(cell string) string {
		number, err := strconv.ParseFloat(cell, 64)
		if err != nil {
			return cell
		}
		return strconv.FormatFloat(number, 'f', -1, 64)
	})
}
