package suite

import (
	"fmt"
	"slices"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"boardwalk/solver/mark"
	"boardwalk/solver/text"
	"boardwalk/views/plain"
)

// verdicts is in the order in which reports count them.
var verdicts = []mark.Verdict{mark.Pass, mark.Fail, Timeout, Crash, mark.Unreadable}

// Reporter writes the reports on one suite.
type Reporter struct {
	Cases    []Case
	Untested string                // as in Suite
	Points   int                   // for passing every case
	Quote    func([]string) string // writes a command as the user's shell needs it
}

// name is the case in a few characters.
func (c Case) name() string { return text.Safe(text.Shorten(c.Spelling.Input)) }

func padded(s string, width int) string {
	return s + strings.Repeat(" ", max(0, width-ansi.StringWidth(s)))
}

// Line is the line of progress for a case that has ended.
func (w Reporter) Line(r Result) string {
	width := 0
	for _, each := range w.Cases {
		width = max(width, ansi.StringWidth(each.name()))
	}
	line := fmt.Sprintf("%-*s  %s  %s", len(mark.Unreadable), r.Verdict, padded(r.name(), width), text.Safe(r.About))
	return strings.TrimRight(line, " ") + "\n"
}

// Summary follows the lines of one program: the counts, the first failure in full, and the likely cause.
func (w Reporter) Summary(o Outcome) string {
	out := "\n" + tally(o.Results) + "\n"
	if r, found := o.firstToMend(); found {
		heading := "The first failure"
		if !r.Failed() {
			heading = "The first output that could not be read"
		}
		out += fmt.Sprintf("\n%s is on %s:\n%s", heading, r.name(), indented(w.details(r)))
	}
	if advice := advice(o); advice != nil {
		out += "\n" + strings.Join(advice, "\n") + "\n"
	} else if o.Passed() && w.Untested != "" {
		out += "\n" + w.Untested + "\n"
	}
	return out
}

func tally(rs Results) string {
	var counts []string
	for _, verdict := range verdicts {
		if count := len(rs.With(verdict)); count > 0 || verdict == mark.Pass {
			counts = append(counts, fmt.Sprintf("%d %s", count, verdict))
		}
	}
	return text.Count(len(rs), "case") + ": " + strings.Join(counts, ", ")
}

func advice(o Outcome) (lines []string) {
	if o.Cause != "" {
		lines = append(lines, "Likely cause: "+text.Safe(o.Cause)+".")
	}
	for _, note := range o.Notes {
		lines = append(lines, "Note: "+text.Safe(note)+".")
	}
	return lines
}

func indented(lines []string) string { return "  " + strings.Join(lines, "\n  ") + "\n" }

// details tells a case in the order in which it happened, so that it can be followed by hand.
func (w Reporter) details(r Result) (lines []string) {
	add := func(label string, values ...string) {
		for _, value := range values {
			if value != "" {
				lines = append(lines, label+text.Safe(value))
			}
		}
	}
	block := func(label string, inner []string) {
		if len(inner) > 0 {
			add("", label)
			add("    ", inner...)
		}
	}
	if r.ran != nil {
		block("the case:", firstLines(r.Spelling.Rows))
		add("ran: ", w.Quote(r.ran))
		if r.stdin != "" {
			add("its input: ", shown(strings.TrimSuffix(r.stdin, "\n")))
		}
	}
	block("it printed:", r.output)
	block("the end of its error output:", r.errors)
	add("read: ", strings.Join(r.Read, "; "))
	label := "wrong: "
	if r.Verdict != mark.Fail {
		label = string(r.Verdict) + ": "
	}
	add(label, r.Faults...)
	add("note: ", r.Notes...)
	add("a right answer: ", r.Answer)
	add("see it: ", r.Command)
	return lines
}

func firstLines(s string) (lines []string) {
	for line := range strings.Lines(s) {
		if len(lines) == 2*shownLines {
			return append(lines, "…")
		}
		lines = append(lines, shown(line))
	}
	return lines
}

// JSON writes a line for each case. The last has the notes on the whole program.
func JSON(o Outcome) string {
	var out strings.Builder
	for i, r := range o.Results {
		if i == len(o.Results)-1 {
			r.Notes = append(slices.Clone(r.Notes), o.Notes...)
		}
		out.WriteString(plain.CaseJSON(o.Program, r.Spelling.Input, r.Report))
	}
	return out.String()
}
