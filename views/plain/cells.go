package plain

import (
	"encoding/csv"
	"strings"

	"boardwalk/solver/text"
)

// CSV writes a table whose first row is its heading, so that a spreadsheet takes no cell for a formula.
func CSV(rows [][]string) string {
	out := csvHeading(rows[0]...)
	for _, row := range rows[1:] {
		out += csvRow(row...)
	}
	return out
}

// csvHeading starts every CSV file. Its byte-order mark makes Excel read the file as UTF-8.
func csvHeading(names ...string) string { return "\ufeff" + csvRow(names...) }

// csvRow writes one row. A cell that a spreadsheet would run as a formula gets an
// apostrophe in front, which makes it text.
func csvRow(cells ...string) string {
	safe := make([]string, len(cells))
	for i, cell := range cells {
		safe[i] = text.Safe(cell)
		if strings.IndexAny(strings.TrimSpace(text.Plain(safe[i])), "=+-@") == 0 {
			safe[i] = "'" + safe[i]
		}
	}
	var out strings.Builder
	_ = csv.NewWriter(&out).WriteAll([][]string{safe}) // a Builder cannot fail
	return out.String()
}

var markup = strings.NewReplacer(`\`, `\\`, "|", `\|`, "*", `\*`, "_", `\_`, "`", "\\`", "[", `\[`, "]", `\]`,
	"~", `\~`, "$", `\$`, "<", "&lt;", ">", "&gt;", "&", "&amp;")

// markdownRow writes one row of a table, in which no cell is read as markup.
func markdownRow(cells ...string) string {
	row := "|"
	for _, cell := range cells {
		row += " " + markup.Replace(text.Safe(cell)) + " |"
	}
	return row + "\n"
}
