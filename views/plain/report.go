package plain

import (
	"fmt"
	"strings"

	"boardwalk/solver/mark"
	"boardwalk/solver/text"
)

// ReportHeading is what goes before the first report, in text, csv or json.
func ReportHeading(format string) string {
	if format == "csv" {
		return csvRow("file", "verdict", "faults", "notes")
	}
	return ""
}

// Report writes the mark for one file.
func Report(file string, r mark.Report, format string) string {
	switch format {
	case "csv":
		return csvRow(file, string(r.Verdict), strings.Join(r.Faults, "; "), strings.Join(r.Notes, "; "))
	case "json":
		o := new(object).text("file", file).text("verdict", string(r.Verdict))
		encoded(o, "faults", r.Faults)
		encoded(o, "notes", r.Notes)
		return o.String()
	}
	out := fmt.Sprintf("%s: %s\n", text.Safe(file), r.Verdict)
	for _, fault := range r.Faults {
		out += "  " + text.Safe(fault) + "\n"
	}
	for _, note := range r.Notes {
		out += "  note: " + text.Safe(note) + "\n"
	}
	return out
}
