package suite

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"boardwalk/solver/text"
)

// What a report shows of a program's text.
const (
	shownLines   = 12
	shownColumns = 120
)

// shown makes one line of a program's text short, and safe for a terminal.
func shown(line string) string {
	const longestRune = 4
	line = strings.TrimRight(line[:min(len(line), longestRune*shownColumns)], " \r\n")
	return ansi.Truncate(text.Safe(strings.ReplaceAll(line, "\t", "    ")), shownColumns, "…")
}

// excerpt numbers the lines of an output, and keeps those round the line that a fault names, or else the first.
func excerpt(output, fault string) (lines []string) {
	var faulty int
	_, _ = fmt.Sscanf(fault, "line %d", &faulty) // a fault need not have a line
	total := strings.Count(strings.TrimRight(output, "\n"), "\n") + 1
	first := max(1, min(faulty-shownLines/3, total-shownLines+1))
	last := min(total, first+shownLines-1)
	if last == total-1 { // it takes no more room than saying that it is left out
		last = total
	}
	number := 0
	for line := range strings.Lines(output) {
		number++
		if number > last {
			break
		}
		if number >= first {
			lines = append(lines, fmt.Sprintf("%*d | %s", len(fmt.Sprint(last)), number, shown(line)))
		}
	}
	if total > last {
		lines = append(lines, "and "+text.Count(total-last, "more line"))
	}
	return lines
}

// lastLines keeps the end of a program's error output.
func lastLines(errors string) (lines []string) {
	for line := range strings.Lines(strings.TrimRight(errors, " \r\n")) {
		lines = append(lines, shown(line))
		lines = lines[max(0, len(lines)-shownLines):]
	}
	return lines
}

var namesAnError = text.Pattern(`(Error|Exception)\b|^panic: |\berror(\[\w+\])?: |No such file`)

// namedErrors finds the first and the last line of some error output that say what went wrong.
// A compiler's first error causes its others, while a crash's report ends with its cause.
func namedErrors(errors string) (first, last string) {
	for line := range strings.Lines(errors) {
		if namesAnError().MatchString(line) {
			first = cmp.Or(first, line)
			last = line
		}
	}
	return first, last
}

// withError adds such a line to a fault, if there is one.
func withError(fault, line string) string {
	if line == "" {
		return fault
	}
	return fault + ": " + shown(strings.TrimSpace(line))
}
