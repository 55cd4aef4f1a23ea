package deck

import (
	"fmt"
	"strings"

	"boardwalk/solver/text"
)

// This file makes a deck's text ready for the Markdown parser. Every line keeps its number.

var (
	colourCode = text.Pattern(`\x1b\[[\d;]*m`)
	// lineOpening is a line's indent, and any mark of a heading, a fence or a list with the spaces after it.
	lineOpening = text.Pattern("(?m)^[\\p{Zs}\t]*(?:(?:#+|```+|~~~+|[-*+]|\\d+[.)])\\p{Zs}+)?")
)

// withPlainMarks undoes what would hide a line's mark or indent: a no-break space, or a terminal's colours.
func withPlainMarks(source string) string {
	return lineOpening().ReplaceAllStringFunc(colourCode().ReplaceAllString(source, ""), text.Plain)
}

var (
	frontMatter = text.Pattern(`(?s)\A\s*(?:---[ \t]*\n(?:#[^\n]*\n)*[\w"-]+ ?:.*?\n(?:---|\.\.\.)|` +
		`\+\+\+[ \t]*\n.*?\n\+\+\+)[ \t]*(?:\n|\z)`)
	namedFormat = text.Pattern(`(?m)^deck-format *[:=] *["']?([^"'\s]+)`)
)

// withoutFrontMatter leaves blank lines in its place, and returns the format that it names, or "".
func withoutFrontMatter(source string) (body, format string, err error) {
	matter := frontMatter().FindString(source)
	if named := namedFormat().FindStringSubmatch(matter); named != nil {
		format = named[1]
	}
	if format != "" && format != firstFormat && format != blocksFormat {
		const refusal = "its deck-format is %s, and this boardwalk reads formats %s and %s"
		return "", "", fmt.Errorf(refusal, text.Quote(format), firstFormat, blocksFormat)
	}
	return strings.Repeat("\n", strings.Count(matter, "\n")) + source[len(matter):], format, nil
}
