package notation

import "strings"

// The counts here may fall short, since the builder has the last word. They spare the wait for it.

// hasTooManyLinks counts the usual arrows and dashes, outside comments and quotes.
func hasTooManyLinks(typed string) bool {
	count := func(s string) int { return strings.Count(s, "->") + strings.Count(s, "→") + strings.Count(s, " - ") }
	if count(typed) <= MostEdges {
		return false
	}
	links := 0
	for _, line := range numbered(typed) {
		for rest := withoutBullet(strings.Trim(line, spaces)); rest != ""; {
			end := strings.IndexAny(rest, `"#/`)
			if end < 0 {
				end = len(rest)
			}
			links += count(rest[:end])
			if rest = rest[end:]; rest != "" {
				rest = rest[lengthToSkip(rest):]
			}
		}
	}
	return links > MostEdges
}

// hasTooManyRows counts the rows of three cells that end in a number, but not those under a header of nodes.
func hasTooManyRows(typed string, separator rune) bool {
	if strings.Count(typed, "\n") < MostEdges {
		return false
	}
	rows, areEdges := 0, true
	for _, line := range numbered(typed) {
		switch {
		case line == "" || isComment(line) || strings.Contains(line, "("):
		case !strings.ContainsAny(line, digits):
			if h, isHeader := headerOf(strings.Split(line, string(separator))); isHeader {
				areEdges = h.has(fromColumn)
			}
		case areEdges && isDigit(line[len(line)-1]) && strings.Count(line, string(separator)) >= 2:
			rows++
		}
	}
	return rows > MostEdges
}
