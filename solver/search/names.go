package search

import (
	"fmt"
	"strings"

	"boardwalk/solver/text"
)

// Names lists the names in a table.
func Names[T fmt.Stringer](table []T) []string {
	names := make([]string, len(table))
	for i, row := range table {
		names[i] = row.String()
	}
	return names
}

var spelling = strings.NewReplacer("-", "", "_", "", " ", "", "*", "star")

// Pick finds a row of a table by its name, however that is capitalised or
// hyphenated. The error calls the rows by kind and lists them.
func Pick[T fmt.Stringer](kind, name string, table []T) (T, error) {
	wanted := spelling.Replace(strings.ToLower(strings.TrimSpace(name)))
	for _, row := range table {
		if spelling.Replace(strings.ToLower(row.String())) == wanted {
			return row, nil
		}
	}
	var none T
	return none, fmt.Errorf("there is no %s %s; use %s", kind, text.Quote(name), text.List(Names(table), "or"))
}
