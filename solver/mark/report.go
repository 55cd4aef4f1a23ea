// Package mark marks what students' programs printed. It reads text, and runs nothing.
package mark

import (
	"cmp"
	"fmt"
	"slices"

	"boardwalk/solver/text"
)

// Verdict is the mark for one file.
type Verdict string

// The verdicts.
const (
	Pass       Verdict = "pass"
	Fail       Verdict = "fail"
	Unreadable Verdict = "unreadable"
)

// Report is a verdict with its reasons, the earliest in the file first.
type Report struct {
	Verdict       Verdict
	Faults, Notes []string
}

// Marker marks the text of one file after another, against one puzzle.
type Marker func(contents string) Report

// Unread is the report on a file that could not be marked.
func Unread(reason string) Report { return Report{Unreadable, []string{reason}, []string{}} }

const (
	mostFaults = 10
	wholeFile  = 1 << 30 // the line of a fault that has none, which sorts last
)

type fault struct {
	line int
	text string
}

// findings gathers a report.
type findings struct {
	faults []fault
	count  int
	notes  []string
}

func (f *findings) fault(line int, message string) {
	f.count++
	at, _ := slices.BinarySearchFunc(f.faults, line+1, func(known fault, line int) int {
		return cmp.Compare(known.line, line)
	})
	if at < mostFaults {
		f.faults = slices.Insert(f.faults, at, fault{line, message})
		f.faults = f.faults[:min(mostFaults, len(f.faults))]
	}
}

func (f *findings) note(message string) {
	if len(f.notes) < mostFaults && !slices.Contains(f.notes, message) {
		f.notes = append(f.notes, message)
	}
}

func (f *findings) report() Report {
	report := Report{Pass, []string{}, append([]string{}, f.notes...)}
	for _, fault := range f.faults {
		if fault.line != wholeFile {
			fault.text = fmt.Sprintf("line %d: %s", fault.line, fault.text)
		}
		report.Verdict = Fail
		report.Faults = append(report.Faults, fault.text)
	}
	if more := f.count - len(f.faults); more > 0 {
		report.Faults = append(report.Faults, "and "+text.Number(more)+" more")
	}
	return report
}
