package plain

import (
	"fmt"
	"strconv"
	"strings"

	"boardwalk/solver/search"
)

// Step is one row of a trace.
type Step struct {
	Number       int64
	Action, Text string
	Counters     []search.Counter
}

// Heading is what goes before a trace's first row, in text, markdown, csv or json.
func (s Step) Heading(format string) string {
	names := []string{"step", "action", "text"}
	for _, counter := range s.Counters {
		names = append(names, counter.Name)
	}
	switch format {
	case "csv":
		return csvHeading(names...)
	case "markdown":
		return markdownRow(names...) + "|--:|---|---|" + strings.Repeat("--:|", len(s.Counters)) + "\n"
	case "text":
		return alignedStep(names)
	}
	return ""
}

// Row writes the step.
func (s Step) Row(format string) string {
	if format == "json" {
		o := new(object).int("step", s.Number).text("action", s.Action).text("text", s.Text)
		return o.counters(s.Counters).String()
	}
	cells := []string{strconv.FormatInt(s.Number, 10), s.Action, s.Text}
	for _, counter := range s.Counters {
		cells = append(cells, strconv.FormatInt(counter.Value, 10))
	}
	switch format {
	case "csv":
		return csvRow(cells...)
	case "markdown":
		return markdownRow(cells...)
	}
	return alignedStep(cells)
}

// alignedStep puts the sentence last, where its length disturbs no column.
func alignedStep(cells []string) string {
	line := fmt.Sprintf("%6s  %-9s", cells[0], cells[1])
	for _, counter := range cells[3:] {
		line += fmt.Sprintf(" %10s", counter)
	}
	return line + "  " + cells[2] + "\n"
}
