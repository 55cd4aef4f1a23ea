package read

import (
	"regexp"
	"slices"
	"strings"

	"boardwalk/solver/text"
)

// Passage is some lines that a program did not print as its answer.
type Passage struct {
	Span
	What string // such as "a crash report"
}

// reportShape is how one kind of report starts and goes on.
type reportShape struct {
	what           string
	opens, goesOn  func() *regexp.Regexp
	endsWithReason bool // the first line that does not go on is its last
}

const (
	crashReport     = "a crash report"
	compilerMessage = "a compiler's message"
	stackFrames     = `^\s+(at |from |\.\.\. \d+ more|#\d+ 0x|what\(\):|\d+: \w+::|\^)|` +
		`^(Caused by|note|stack backtrace):`
)

// A report may start after a prompt, since a prompt has no line end.
var reportShapes = []reportShape{
	{
		crashReport, text.Pattern(`Traceback \(most recent call last\)|^\s+File ".+", line \d+`),
		text.Pattern(`^\s`), true,
	},
	{crashReport, text.Pattern(`thread '.*' .*panicked at .*\d:$`), text.Pattern(`^note: `), true},
	{crashReport, text.Pattern(`^\S+\.[cm]?js:\d+$`), text.Pattern(`^\s+\^`), true},
	{
		crashReport, text.Pattern(`\bpanic: |^fatal error: |^goroutine \d+ \[`),
		text.Pattern(`^(\t|$|goroutine |\[signal |exit status |created by |[\w./*()\[\]]+\(.*\)$)`), false,
	},
	{
		crashReport,
		text.Pattern(`Exception in thread "|Unhandled [Ee]xception|terminate called |panicked at |` +
			`ERROR: \w+Sanitizer|` +
			`^(Uncaught )?[\w.]*([a-z]Error|Exception)(:|$)|^\s+at .*:(line )?\d+\)?$|\.rb:\d+:in |` +
			`Segmentation fault|\(core dumped\)|Assertion .* failed|stack smashing detected|` +
			`^(Killed|Aborted|Bus error|Abort trap|Floating point exception)(: \d+)?$`),
		text.Pattern(stackFrames), false,
	},
	{
		compilerMessage, text.Pattern(`^\S+\.\w+:\d+(:\d+)?: (fatal error|error|warning|note|\w+Warning):`),
		text.Pattern(`^ +\d* \||^\s+\^|^\s+[A-Za-z_].*[=(;]`), false,
	},
}

// reportWords spares most lines the patterns: the first line of every report has one of them.
var reportWords = []string{
	"Traceback", `File "`, "panic", "js:", "rror", "xception", "goroutine", "terminate", "ERROR", "  at ", "\tat ",
	".rb:", "fault", "dumped", "Assertion", "smashing", "Killed", "Abort", "arning", "note:",
}

// WithoutReports blanks the lines of crash reports and of compilers' messages, and says where the first few stood.
func WithoutReports(contents string) (rest string, reports []Passage) {
	isAbsent := func(word string) bool { return !strings.Contains(contents, word) }
	words := slices.DeleteFunc(slices.Clone(reportWords), isAbsent)
	if len(words) == 0 {
		return contents, nil
	}
	var kept strings.Builder
	kept.Grow(len(contents))
	var open *reportShape
	number := 0
	for text := range strings.Lines(contents) {
		number++
		plain := withoutColours(strings.TrimRight(text, "\r\n"))
		var shape *reportShape
		switch {
		case open != nil && open.goesOn().MatchString(plain):
			shape = open
		case open != nil && open.endsWithReason:
			shape, open = open, nil
		default:
			open = reportOpenedBy(plain, words)
			shape = open
		}
		if shape == nil {
			kept.WriteString(text)
			continue
		}
		kept.WriteByte('\n')
		reports = withReportLine(reports, shape.what, number)
	}
	return kept.String(), reports
}

func hasAny(text string, words []string) bool {
	return slices.ContainsFunc(words, func(word string) bool { return strings.Contains(text, word) })
}

func reportOpenedBy(text string, words []string) *reportShape {
	if !hasAny(text, words) {
		return nil
	}
	for i, shape := range reportShapes {
		if shape.opens().MatchString(text) {
			return &reportShapes[i]
		}
	}
	return nil
}

func withReportLine(reports []Passage, what string, number int) []Passage {
	const widestBreak = 2 // within one report
	if n := len(reports); n > 0 && reports[n-1].What == what && number-reports[n-1].Last <= widestBreak {
		reports[n-1].Last = number
		return reports
	}
	if len(reports) == mostDoubts {
		return reports
	}
	return append(reports, Passage{Span{number, number}, what})
}

// IsCrash reports whether the program ended there, and may have had more to print.
func (p Passage) IsCrash() bool { return p.What == crashReport }
