package mark

import (
	"fmt"
	"strings"

	"boardwalk/solver/mark/internal/read"
	"boardwalk/solver/text"
)

// LongestLine is the most bytes that a line of a marked text may have.
const LongestLine = 1 << 20

// Marker marks the text of one file after another, against one puzzle.
type Marker func(contents string) Report

// newMarker puts the rules that hold for every puzzle round one puzzle's own judge.
func newMarker(judge func(contents string) *findings) Marker {
	return func(contents string) Report {
		if reason := refusalOf(contents); reason != "" {
			return Unread(reason)
		}
		output, reports := read.WithoutReports(contents)
		if line := read.SourceLine(output); line > 0 {
			report := Unread(fmt.Sprintf("line %d: this is source code; run it, and mark what it prints", line))
			report.kind = sourceCode
			return report
		}
		f := judge(output)
		f.setAside = reports
		return f.report()
	}
}

// refusalOf says why a text is not read at all, or returns "".
func refusalOf(contents string) string {
	if strings.TrimSpace(contents) == "" {
		return "it is empty"
	}
	number := 0
	for line := range strings.Lines(contents) {
		number++
		if len(strings.TrimRight(line, "\r\n")) > LongestLine {
			return fmt.Sprintf("line %d is longer than the limit of %s", number, text.Bytes(LongestLine))
		}
	}
	return ""
}
