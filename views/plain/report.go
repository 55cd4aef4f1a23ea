package plain

import (
	"cmp"
	"fmt"
	"strings"

	"boardwalk/solver/mark"
	"boardwalk/solver/text"
)

// ReportHeading is what goes before the first report, in text, csv or json.
func ReportHeading(format string) string {
	if format == "csv" {
		return csvHeading("file", "verdict", "faults", "notes", "read", "cause", "command")
	}
	return ""
}

// Report writes the mark for one file.
func Report(file string, r mark.Report, format string) string {
	joined := func(parts []string) string { return strings.Join(parts, "; ") }
	switch format {
	case "csv":
		return csvRow(file, string(r.Verdict), joined(r.Faults), joined(r.Notes), joined(r.Read), r.Cause, r.Command)
	case "json":
		return new(object).text("file", file).report(r).String()
	}
	out := fmt.Sprintf("%s: %s\n", text.Safe(file), r.Verdict)
	add := func(label string, lines ...string) {
		for _, line := range lines {
			if line != "" {
				out += "  " + label + text.Safe(line) + "\n"
			}
		}
	}
	add("read: ", cmp.Or(joined(r.Read), "nothing"))
	add("cause: ", r.Cause)
	add("", r.Faults...)
	add("note: ", r.Notes...)
	add("see it: ", r.Command)
	return out
}

// CaseJSON writes the mark for one run of a program, which has no file.
func CaseJSON(program, input string, r mark.Report) string {
	return new(object).text("program", program).text("case", input).null("file").report(r).String()
}

func (o *object) report(r mark.Report) *object {
	o.text("verdict", string(r.Verdict))
	encoded(o, "faults", r.Faults)
	encoded(o, "notes", r.Notes)
	encoded(o, "read", r.Read)
	return o.text("cause", r.Cause).text("command", r.Command)
}

// ClassSummary ends the text report on several files.
func ClassSummary(c mark.Class) string {
	out := fmt.Sprintf("\n%s: %s pass, %s fail, %s unreadable\n",
		text.Count(c.Files(), "file"), text.Number(c.Passed), text.Number(c.Failed), text.Number(c.Unreadable))
	for cause, files := range c.Causes {
		out += fmt.Sprintf("  %s: %s\n", text.Count(files, "file"), cause)
	}
	return out
}
