package deck

import (
	"fmt"
	"regexp"
	"strings"

	"boardwalk/solver/text"
)

// This file makes a deck's text ready for the Markdown parser. Every line keeps its number.

var (
	colourCode = regexp.MustCompile(`\x1b\[[\d;]*m`)
	// lineOpening is a line's indent, and any mark of a heading, a fence or a list with the spaces after it.
	lineOpening = regexp.MustCompile("(?m)^[\\p{Zs}\t]*(?:(?:#+|```+|~~~+|[-*+]|\\d+[.)])\\p{Zs}+)?")
)

// withPlainMarks undoes what would hide a line's mark or indent: a no-break space, or a terminal's colours.
func withPlainMarks(source string) string {
	return lineOpening.ReplaceAllStringFunc(colourCode.ReplaceAllString(source, ""), text.Plain)
}

var (
	frontMatter = regexp.MustCompile(`(?s)\A\s*(?:---[ \t]*\n(?:#[^\n]*\n)*[\w"-]+ ?:.*?\n(?:---|\.\.\.)|` +
		`\+\+\+[ \t]*\n.*?\n\+\+\+)[ \t]*(?:\n|\z)`)
	namedFormat = regexp.MustCompile(`(?m)^deck-format *[:=] *["']?([^"'\s]+)`)
)

// withoutFrontMatter leaves blank lines in its place.
func withoutFrontMatter(source string) (string, error) {
	matter := frontMatter.FindString(source)
	if named := namedFormat.FindStringSubmatch(matter); named != nil && named[1] != format {
		return "", fmt.Errorf("its deck-format is %s, and this boardwalk reads format %s", text.Quote(named[1]), format)
	}
	return strings.Repeat("\n", strings.Count(matter, "\n")) + source[len(matter):], nil
}
